//! Applies a course site's own list of students, which needs no guessing by names.

use gridlab_messages::message;

use super::lateness::deadline;
use crate::grades::{Internal, Times};
use crate::text::listed;
use crate::{Grades, Member, Roster, Student};

/// No time zone is further than this from UTC, in seconds.
const WIDEST_OFFSET: i64 = 14 * 3600;

/// Teams become their members, and those who handed in nothing are added.
pub(super) fn enrol(grades: &mut Grades, roster: &Roster) {
    let works = std::mem::take(&mut grades.students);
    let seat = |member: &Member| {
        let work = works.iter().find(|work| Some(&work.id) == member.work.as_ref());
        let Member { due, extension, handed_in, draft, .. } = *member;
        Student {
            id: member.id.clone(),
            name: member.name.clone(),
            team: member.team.clone().filter(|_| work.is_some()),
            handles: member.handles.iter().map(|handle| handle.to_lowercase()).collect(),
            times: Times { due, extension, handed_in, ..Times::default() },
            days_late: Some(0),
            draft,
            ..work.cloned().unwrap_or_else(absent)
        }
    };
    grades.students = roster.members.iter().map(seat).collect();
    grades.notes.extend(roster.notes.iter().cloned());
    grades.sort();
}

fn absent() -> Student {
    Student {
        reason: Some(message!("worksheet-no-submission")),
        internal: Internal { is_absent: true, ..Internal::default() },
        ..Student::default()
    }
}

/// Leaves lateness to the teacher where it depends on a date that is not exactly known.
pub(super) fn doubt_dates(grades: &mut Grades, roster: &Roster) {
    let mut unknown = Vec::new();
    let mut zoneless = Vec::new();
    for student in &mut grades.students {
        let Some((handed_in, deadline)) = student.times.handed_in.zip(deadline(student)) else {
            continue;
        };
        let is_unknown = |member: &Member| member.id == student.id && !member.is_due_known;
        if handed_in.has_offset()
            && !deadline.has_offset()
            && handed_in.seconds_after(deadline) > -WIDEST_OFFSET
        {
            zoneless.push(student.name.clone());
        } else if student.late && roster.members.iter().any(is_unknown) {
            unknown.push(student.name.clone());
        } else {
            continue;
        }
        student.days_late = None;
    }
    let names = |names: Vec<String>| listed(names.iter().map(String::as_str));
    if !zoneless.is_empty() {
        grades.notes.push(message!("moodle-no-zone", names = names(zoneless)));
    }
    if !unknown.is_empty() {
        grades.notes.push(message!("moodle-due-unknown", names = names(unknown)));
    }
}
