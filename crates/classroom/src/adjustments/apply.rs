//! Which students and which part of their score each row is for.

use std::collections::BTreeMap;

use gridlab_engine::{ParseError, Place};
use gridlab_judge::Error;
use unicode_normalization::UnicodeNormalization;

use super::{Adjustment, Adjustments, Entry};
use crate::text::{listed, words};
use crate::{Grades, Student};

/// The indexes of the students who go by each id or name.
#[derive(Default)]
struct Directory {
    ids: BTreeMap<String, Vec<usize>>,
    names: BTreeMap<Vec<String>, Vec<usize>>,
    teams: BTreeMap<Vec<String>, Vec<usize>>,
}

/// An id as it is after a spreadsheet has made `7` or `7.0` of `007`.
pub(super) fn bare_id(id: &str) -> String {
    let number = pattern!(r"(?i)^(?:participant ?)?0*(\d+)([.,]0+)?$").captures(id);
    number.map_or_else(|| id.to_lowercase().nfc().collect(), |found| found[1].into())
}

/// A name in any case and order.
fn bare_name(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.sort();
    words
}

impl Directory {
    fn of(students: &[Student]) -> Self {
        let mut directory = Self::default();
        for (index, student) in students.iter().enumerate() {
            directory.ids.entry(bare_id(&student.id)).or_default().push(index);
            directory.names.entry(bare_name(&student.name)).or_default().push(index);
            if let Some(team) = &student.team {
                directory.teams.entry(words(&team.name)).or_default().push(index);
            }
        }
        directory
    }

    fn find(&self, entry: &Entry, students: &[Student]) -> Result<Vec<usize>, String> {
        let Entry { id, name, .. } = entry;
        let named = self.names.get(&bare_name(name)).filter(|_| !name.is_empty());
        let mut found = match (id.is_empty(), named, self.teams.get(&words(name))) {
            (true, Some(named), _) => named.clone(),
            (true, None, Some(members)) => return Ok(members.clone()),
            (true, None, None) if name.is_empty() => {
                return Err("this row has no id and no name".into());
            }
            (true, None, None) => return Err(format!("no student is called `{name}`")),
            (false, ..) => self
                .ids
                .get(&bare_id(id))
                .cloned()
                .ok_or_else(|| format!("no student has the id `{id}`"))?,
        };
        if let Some(named) = named {
            found.retain(|index| named.contains(index));
        }
        if found.len() > 1 && found.iter().any(|&index| students[index].id == *id) {
            found.retain(|&index| students[index].id == *id);
        }
        match found.len() {
            0 => {
                Err(format!("the id `{id}` and the name `{name}` are those of different students"))
            }
            1 => Ok(found),
            _ => Err("this row fits several students".into()),
        }
    }
}

impl Adjustments {
    /// Gives each student the rows that are for them.
    pub(crate) fn hand_out(&self, grades: &mut Grades) -> Result<(), Error> {
        let directory = Directory::of(&grades.students);
        for entry in &self.entries {
            let line = entry.adjustment.line;
            let at_line = |error: ParseError| self.error(error.at(Place::line(line)));
            let exercise = target(&entry.adjustment, grades).map_err(at_line)?;
            let found = directory.find(entry, &grades.students).map_err(|cause| {
                let help = "take the id and the name from grades.csv, or remove the row";
                at_line(ParseError::new(cause).help(help))
            })?;
            let adjustment = Adjustment { exercise, ..entry.adjustment.clone() };
            for index in found {
                let own = &mut grades.students[index].adjustments;
                if let Some(other) = own.iter().find(|other| conflict(other, &adjustment)) {
                    let cause = format!("line {} sets the same score differently", other.line);
                    return Err(at_line(ParseError::new(cause).help("remove one of the two")));
                }
                own.push(adjustment.clone());
            }
        }
        Ok(())
    }
}

fn conflict(one: &Adjustment, other: &Adjustment) -> bool {
    one.exercise == other.exercise
        && one.set.zip(other.set).is_some_and(|(one, other)| one != other)
}

/// The exercise or the part that a row names, in gridlab's spelling.
fn target(adjustment: &Adjustment, grades: &Grades) -> Result<String, ParseError> {
    let mut names = vec![String::new()];
    for task in &grades.exercises {
        names.push(task.name.clone());
        names.extend(task.manual.iter().map(|part| task.name_of(part)));
    }
    let typed = &adjustment.exercise;
    let exact = names.iter().find(|name| *name == typed);
    let found = exact.or_else(|| names.iter().find(|name| words(name) == words(typed)));
    found.cloned().ok_or_else(|| {
        let known = listed(names[1..].iter().map(|name| &**name));
        ParseError::new(format!("`{typed}` is not an exercise of this class"))
            .help(format!("leave the cell empty for the total; the exercises are {known}"))
    })
}
