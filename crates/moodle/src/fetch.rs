//! Reads an assignment, and copies the files that are new since the last time.

use std::collections::{BTreeMap, BTreeSet};

use gridlab_classroom::{Folder, Member, Roster, Team, writing};
use gridlab_course::Time;
use gridlab_judge::{Error, fingerprint};
use gridlab_messages::message;

use crate::assignment::Assignment;
use crate::failure::unless_fatal;
use crate::files::MAX_BYTES;
use crate::marks::{Mark, Marks};
use crate::reading::{Fetched, Seat, copy_path};
use crate::replies::{Dates, Participant, Submission, Submissions, Text};
use crate::{Moodle, Reading};

/// Of all who are in no group. A grade is kept under its name, so no locale changes that.
const DEFAULT_TEAM: &str = "Default group";

/// As Moodle's own download calls what was typed into the site.
const TYPED: &str = "onlinetext.html";

/// Reads the assignment into `inbox`. What an earlier try got there, finished or not, is used again.
pub async fn fetch(moodle: &Moodle, inbox: &Folder) -> Result<Reading, Error> {
    let assignment = Assignment::open(moodle).await?;
    let table: Option<Submissions> = assignment.table("mod_assign_get_submissions").await?;
    let participants = assignment.participants().await?;
    let last = Reading::fetched_into(inbox).filter(|last| last.address == moodle.address);
    let mut fetcher = Fetcher {
        assignment: &assignment,
        inbox,
        marks: Marks::new(&assignment),
        submissions: table.map_or(Vec::new(), |table| table.submissions),
        last_seats: last.map(|last| last.seats).unwrap_or_default(),
        works: BTreeMap::new(),
    };
    let mut members = Vec::new();
    let mut seats = BTreeMap::new();
    for (index, participant) in participants.iter().enumerate() {
        moodle.line.tell_progress(index, participants.len());
        let (member, seat) = fetcher.student(participant).await?;
        seats.insert(member.id.clone(), seat);
        members.push(member);
    }
    let count = fetcher.strays(&participants);
    let mut notes = moodle.take_warnings();
    notes.extend((count > 0).then(|| message!("moodle-strays", count)));
    let reading = Reading {
        address: moodle.address.clone(),
        title: assignment.settings.name.clone(),
        roster: Roster { due: time(assignment.settings.duedate), members, notes },
        seats,
        works: fetcher.works.into_values().collect(),
    };
    reading.keep(inbox)?;
    remove_old_copies(&reading, inbox)?;
    Ok(reading)
}

fn time(seconds: i64) -> Option<Time> {
    Time::from_unix(seconds).filter(|_| seconds > 0)
}

struct Fetcher<'a> {
    assignment: &'a Assignment<'a>,
    inbox: &'a Folder,
    marks: Marks<'a>,
    submissions: Vec<Submission>,
    last_seats: BTreeMap<String, Seat>,
    works: BTreeMap<String, Fetched>,
}

impl Fetcher<'_> {
    async fn student(&mut self, participant: &Participant) -> Result<(Member, Seat), Error> {
        let user = participant.id;
        let mut member = self.member(participant);
        let dates = self.assignment.about("mod_assign_get_participant", user).await;
        if let Ok(Dates { duedate }) = unless_fatal(dates)? {
            member.due = time(duedate);
            member.is_due_known = true;
        }
        let flags = self.marks.flags().await?.iter().find(|flags| flags.userid == user);
        member.extension = flags.and_then(|flags| time(flags.extensionduedate?));

        let submission = self.submission(participant).await?;
        let attempt = submission.as_ref().map_or(0, |submission| submission.attemptnumber);
        let work = submission.as_ref().and_then(Submission::stamp);
        if let Some(submission) = submission.filter(|_| work.is_some()) {
            let (id, name) = match &member.team {
                Some(team) => (format!("team-{}", team.id), team.name.clone()),
                None => (member.id.clone(), member.name.clone()),
            };
            if !self.works.contains_key(&id) {
                let fetched = self.copy(&submission, id.clone(), name).await?;
                self.works.insert(id.clone(), fetched);
            }
            member.work = Some(id);
            member.handed_in = time(submission.timemodified);
            member.draft = submission.status != "submitted";
        }
        let mark = self.mark(participant, attempt).await?;
        Ok((member, Seat { attempt, work, mark }))
    }

    fn member(&self, participant: &Participant) -> Member {
        let Participant { fullname, email, username, idnumber, groupid, groupname, .. } =
            participant;
        // A manager is given the real name too, in brackets after the number.
        let name = match fullname.split_once(" (") {
            Some((number, _)) if self.assignment.is_blind() => number,
            _ => fullname,
        };
        // Moodle makes one team of all who are in no group, or in several.
        let team = || {
            let name = groupname.clone().unwrap_or_else(|| DEFAULT_TEAM.into());
            Team::new(groupid.unwrap_or(0).to_string(), name)
        };
        let handles = [email, username, idnumber].into_iter().flatten();
        Member {
            id: participant.key(),
            name: name.into(),
            handles: handles.filter(|_| !self.assignment.is_blind()).cloned().collect(),
            team: self.assignment.has_teams().then(team),
            due: time(self.assignment.settings.duedate),
            ..Member::default()
        }
    }

    fn is_theirs(&self, submission: &Submission, participant: &Participant) -> bool {
        match self.assignment.has_teams() {
            true => {
                submission.userid == 0 && submission.groupid == participant.groupid.unwrap_or(0)
            }
            false => submission.userid == participant.id,
        }
    }

    /// The latest attempt; or the one before, while a newer one is open and still empty.
    async fn submission(&self, participant: &Participant) -> Result<Option<Submission>, Error> {
        let latest = self.submissions.iter().find(|own| self.is_theirs(own, participant)).cloned();
        if latest.as_ref().is_some_and(|own| own.attemptnumber > 0 && own.stamp().is_none())
            && let Ok(status) = unless_fatal(self.assignment.status(participant.id).await)?
        {
            let earlier = status.previousattempts.into_iter().filter_map(|own| own.submission);
            let with_work = earlier.filter(|own| own.stamp().is_some());
            return Ok(with_work.max_by_key(|own| own.attemptnumber).or(latest));
        }
        Ok(latest)
    }

    /// How many submissions are from nobody in the class.
    fn strays(&self, participants: &[Participant]) -> usize {
        let is_stray = |submission: &&Submission| {
            submission.stamp().is_some()
                && !participants.iter().any(|participant| self.is_theirs(submission, participant))
        };
        self.submissions.iter().filter(is_stray).count()
    }

    /// Asks after one student only if the class's list of grades shows that something is new.
    async fn mark(&mut self, participant: &Participant, attempt: u32) -> Result<Mark, Error> {
        let listed = Mark::of(self.marks.listed(participant.id, attempt).await?, None);
        let last =
            self.last_seats.remove(&participant.key()).filter(|last| last.attempt == attempt);
        match last.map(|last| last.mark) {
            Some(last) if listed.saved.is_some() && listed.saved == last.saved => Ok(last),
            _ if listed.saved.is_none() && !self.assignment.has_teams() => Ok(listed),
            _ => {
                let standing = unless_fatal(self.marks.standing(participant.id, attempt).await)?;
                Ok(standing.map_or(listed, |standing| standing.mark))
            }
        }
    }

    async fn copy(
        &self,
        submission: &Submission,
        id: String,
        name: String,
    ) -> Result<Fetched, Error> {
        let total =
            submission.files().fold(0, |total: u64, file| total.saturating_add(file.filesize));
        let mut files = Vec::new();
        for file in submission.files() {
            // A file keeps its own time when it is replaced by one from a student's private files.
            let time = submission.timemodified.to_le_bytes();
            let name = fingerprint([file.stamp().as_bytes(), &time]);
            let copy = if total > MAX_BYTES {
                Err(message!("moodle-too-much", megabytes = MAX_BYTES >> 20))
            } else if self.has_copy(&name) {
                Ok(name)
            } else {
                match unless_fatal(self.assignment.moodle.download(file).await)? {
                    Ok(contents) => Ok(self.keep_copy(name, &contents)?),
                    Err(why) => Err(why),
                }
            };
            files.push((file.path(), copy));
        }
        if let Some(Text { text, format }) = submission.typed() {
            let html = match *format {
                Text::HTML => text.clone(),
                _ => format!("<pre>{}</pre>", html_escape::encode_text(text)),
            };
            let name = self.keep_copy(fingerprint([html.as_bytes()]), html.as_bytes())?;
            files.push((TYPED.into(), Ok(name)));
        }
        Ok(Fetched { id, name, files })
    }

    fn has_copy(&self, name: &str) -> bool {
        self.inbox.storage().open(&copy_path(name)).is_ok()
    }

    fn keep_copy(&self, name: String, contents: &[u8]) -> Result<String, Error> {
        self.inbox.save(&copy_path(&name), contents).map(|()| name)
    }
}

fn remove_old_copies(reading: &Reading, inbox: &Folder) -> Result<(), Error> {
    let files = reading.works.iter().flat_map(|work| &work.files);
    let used: BTreeSet<&String> = files.filter_map(|(_, copy)| copy.as_ref().ok()).collect();
    let names = inbox.storage().list(&copy_path("")).unwrap_or_default();
    for path in names.iter().filter(|name| !used.contains(name)).map(|name| copy_path(name)) {
        inbox.storage().remove(&path).map_err(writing(&inbox.path().join(&path)))?;
    }
    Ok(())
}
