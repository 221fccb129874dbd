//! Which rows of a worksheet a submission belongs to.

use std::collections::{BTreeMap, BTreeSet};

use gridlab_messages::message;
use unicode_normalization::UnicodeNormalization;

use super::status::Lateness;
use super::{Column, Worksheet, columns, dates, status};
use crate::download::Site;
use crate::grades::{Internal, Times};
use crate::text::{listed, sounds_like_team, squashed, words};
use crate::{Grades, Student, Team};

/// A student's row.
struct Person<'a> {
    row: usize,
    id: &'a str,
    name: String,
    squashed: String,
    /// Of the name, in alphabetical order.
    words: Vec<String>,
    /// Squashed.
    group: String,
    /// What a teacher may have named a folder after: ids, logins and mail addresses.
    handles: Vec<String>,
}

enum Found<'a> {
    Person(&'a Person<'a>),
    Team(Vec<&'a Person<'a>>),
}

impl<'a> Found<'a> {
    fn people(&self) -> &[&'a Person<'a>] {
        match self {
            Self::Person(person) => std::slice::from_ref(person),
            Self::Team(members) => members,
        }
    }
}

impl Worksheet {
    /// Finds each student's row. Teams become their members, and those who handed in nothing
    /// are added. A submission that has no row, or shares one, is noted and gets no grade there.
    pub(crate) fn enrol(&self, grades: &mut Grades) {
        let people: Vec<Person> = (0..self.rows.len()).filter_map(|row| self.person(row)).collect();
        let found: Vec<_> =
            grades.students.iter().map(|student| self.find(student, &people)).collect();
        let mut claims = BTreeMap::<usize, usize>::new();
        for person in found.iter().flatten().flat_map(Found::people) {
            *claims.entry(person.row).or_default() += 1;
        }

        let (mut students, mut lost) = (Vec::new(), Vec::new());
        for (mut student, found) in grades.students.drain(..).zip(found) {
            let is_shared =
                found.iter().flat_map(Found::people).any(|person| claims[&person.row] > 1);
            match found.filter(|_| !is_shared) {
                Some(Found::Person(person)) => students.push(self.seat(student, person)),
                Some(Found::Team(members)) => {
                    student.team =
                        Some(Team { id: student.id.clone(), name: student.name.clone() });
                    students
                        .extend(members.iter().map(|member| self.seat(student.clone(), member)));
                }
                None => {
                    student.notes.push(match is_shared {
                        true => message!("worksheet-row-shared"),
                        false => message!("worksheet-no-row"),
                    });
                    // Its id may be a group's, so no feedback file may go by it.
                    student.internal.site = Site::Plain;
                    lost.push(student.name.clone());
                    students.push(student);
                }
            }
        }
        for person in people.iter().filter(|person| !claims.contains_key(&person.row)) {
            let name = self.cell(person.row, Column::Id).into();
            let reason = Some(message!("worksheet-no-submission"));
            let absent = self.seat(Student { name, reason, ..Student::default() }, person);
            let internal = Internal { is_absent: true, ..absent.internal };
            let times = Times { extension: absent.times.extension, ..Times::default() };
            students.push(Student { late: false, days_late: Some(0), times, internal, ..absent });
        }
        grades.students = students;
        grades.sort();
        grades.notes.extend(self.notes.iter().cloned());
        self.note(grades, &lost);
    }

    fn note(&self, grades: &mut Grades, lost: &[String]) {
        if !lost.is_empty() {
            let has_work = |student: &Student| student.row.is_some() && student.folder.is_some();
            let sound_like_teams = lost.iter().any(|name| sounds_like_team(&squashed(name)));
            let is_strange = !sound_like_teams && !grades.students.iter().any(has_work);
            let lacks_groups =
                self.site == Site::Moodle && !self.columns.contains_key(&Column::Group);
            let names = listed(lost.iter().map(|name| &**name));
            grades.notes.push(match (is_strange, lacks_groups) {
                (true, _) => message!("worksheet-lost-all", names),
                (false, true) => message!("worksheet-lost-teams", names),
                (false, false) => message!("worksheet-lost", names),
            });
        }
        if self.site == Site::Moodle && grades.students.iter().any(|student| student.team.is_some())
        {
            grades.notes.push(message!("worksheet-team-feedback"));
        }
    }

    fn person(&self, row: usize) -> Option<Person<'_>> {
        let cells = &self.rows[row].cells;
        let column = |title| {
            columns::position(&self.header.cells, &[title]).filter(|_| self.site == Site::Canvas)
        };
        let name = match column("LastName").zip(column("FirstName")) {
            Some((last, first)) => format!("{}, {}", cells[last], cells[first]),
            None => self.cell(row, Column::Name).into(),
        };
        let mut handles = vec![self.id(row)?.to_owned()];
        for (title, cell) in self.header.cells.iter().zip(cells) {
            if cell.contains('@') || pattern!(r"(?i)^SIS |^(ID number|Username)$").is_match(title) {
                let cell = cell.trim().to_lowercase();
                handles.extend([cell.split('@').next()?.to_owned(), cell]);
            }
        }
        let group = without_entities(self.cell(row, Column::Group));
        let (words, squashed) = (sorted_words(&name), squashed(&name));
        Some(Person { row, id: self.id(row)?, name, squashed, words, group, handles })
    }

    fn seat(&self, mut student: Student, person: &Person) -> Student {
        let name = if person.name.is_empty() { student.name.clone() } else { person.name.clone() };
        student.internal.site = self.site;
        if self.tells_lateness() && !student.late {
            let status = self.cell(person.row, Column::Status);
            let lateness = status::lateness(status);
            student.late = lateness == Lateness::Late;
            student.days_late = None;
            student.times.reported = lateness.seconds();
            student.draft = status::is_draft(status);
        }
        self.read_times(&mut student.times, person.row);
        let section = self.cell_under(person.row, columns::SECTION).map(String::from);
        let handles = person.handles.clone();
        Student { id: person.id.into(), name, section, handles, row: Some(person.row), ..student }
    }

    /// Beside an extension whose date cannot be read, only the status can tell what is late.
    fn read_times(&self, times: &mut Times, row: usize) {
        let extension = status::extension(self.cell(row, Column::Status)).map(dates::read);
        if extension != Some(None) {
            times.extension = extension.flatten();
            times.handed_in = self.cell_under(row, columns::HANDED_IN).and_then(dates::read);
        }
    }

    fn find<'a>(&self, student: &Student, people: &'a [Person]) -> Option<Found<'a>> {
        let team = self.team(&student.name, people);
        if !team.is_empty() {
            return Some(Found::Team(team));
        }
        if student.internal.site == self.site {
            let person = people.iter().find(|person| person.id == student.id)?;
            // A Moodle group's id can equal a participant's, so there an id never decides alone.
            let is_theirs = self.site == Site::Canvas || self.goes_by(person, &student.name);
            return is_theirs.then_some(Found::Person(person));
        }
        let (handle, name) = (student.name.to_lowercase(), squashed(&student.name));
        let words = sorted_words(&student.name);
        let mut alike = people.iter().filter(|person| {
            let is_spelled = person.words == words || person.squashed == name;
            person.handles.contains(&handle) || (!name.is_empty() && is_spelled)
        });
        alike.next().filter(|_| alike.next().is_none()).map(Found::Person)
    }

    /// Whether `name`, from Moodle's download, is that of `person` rather than of some team.
    fn goes_by(&self, person: &Person, name: &str) -> bool {
        let (joined, words) = (without_entities(name), sorted_words(name));
        let is_blind =
            squashed(self.cell(person.row, Column::Id)) == format!("{joined}{}", person.id);
        // Older Moodles give each member a copy, with the group's name before the member's.
        let is_member = joined == format!("{}{}", person.group, person.squashed);
        // A short file in a rare code page is decoded wrongly, but only beyond ASCII.
        let ascii = |name: &str| name.nfc().filter(char::is_ascii_alphabetic).collect::<String>();
        let is_latin = 2 * ascii(name).len() > joined.chars().count();
        let is_garbled = is_latin && !name.is_ascii() && ascii(name) == ascii(&person.name);
        if is_blind || is_member || is_garbled || words == person.words {
            return true;
        }

        let is_word = |word: &&String| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
        // A spreadsheet turns the letters that its code page lacks into `?`.
        let may_be_theirs = person.words.is_empty()
            || person.name.contains('?')
            || person.words.iter().filter(is_word).any(|word| words.contains(word));
        may_be_theirs && !sounds_like_team(&joined) && !self.columns.contains_key(&Column::Group)
    }

    /// The members of the group that Moodle would have called `name` in a file's name.
    fn team<'a>(&self, name: &str, people: &'a [Person]) -> Vec<&'a Person<'a>> {
        let squashed = without_entities(name);
        let title = |person: &Person| self.cell(person.row, Column::Group);
        let mut members: Vec<_> = people
            .iter()
            .filter(|person| person.group == squashed && !title(person).is_empty())
            .collect();
        // `Team 1.1` and `Team 11` are alike once squashed.
        if members.iter().map(|person| title(person)).collect::<BTreeSet<_>>().len() > 1 {
            members.retain(|member| title(member).replace('&', "amp;") == name);
        }
        members
    }
}

fn sorted_words(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.sort();
    words
}

/// Squashed. In a file's name, Moodle leaves `amp;` of an `&`, and the like.
fn without_entities(name: &str) -> String {
    squashed(&pattern!(r"(amp|lt|gt|quot|#0?39);").replace_all(name, ""))
}
