//! Which students and which part of their score each row is for.

use std::collections::BTreeMap;

use gridlab_engine::{ParseError, Place};
use gridlab_judge::Error;
use gridlab_messages::{Message, message};

use super::Adjustments;
use super::entry::{Entry, bare_id};
use crate::grades::rounded;
use crate::text::{listed, points, words};
use crate::{Adjustment, Grades, Student, Target, Task};

/// The indexes of the students who go by each id or name.
#[derive(Default)]
struct Directory {
    ids: BTreeMap<String, Vec<usize>>,
    names: BTreeMap<Vec<String>, Vec<usize>>,
    teams: BTreeMap<Vec<String>, Vec<usize>>,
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

    fn find(&self, entry: &Entry, students: &[Student]) -> Result<Vec<usize>, Message> {
        let Entry { id, name, .. } = entry;
        let named = self.names.get(&bare_name(name)).filter(|_| !name.is_empty());
        let mut found = match (id.is_empty(), named, self.teams.get(&words(name))) {
            (true, Some(named), _) => named.clone(),
            (true, None, Some(members)) => return Ok(members.clone()),
            (true, None, None) if name.is_empty() => {
                return Err(message!("adjustments-nobody"));
            }
            (true, None, None) => return Err(message!("adjustments-no-such-name", name)),
            (false, ..) => self
                .ids
                .get(&bare_id(id))
                .cloned()
                .ok_or_else(|| message!("adjustments-no-such-id", id))?,
        };
        if let Some(named) = named {
            found.retain(|index| named.contains(index));
        }
        if found.len() > 1 && found.iter().any(|&index| students[index].id == *id) {
            found.retain(|&index| students[index].id == *id);
        }
        match found.len() {
            0 => Err(message!("adjustments-different-students", id, name)),
            1 => Ok(found),
            _ => Err(message!("adjustments-several-students")),
        }
    }
}

impl Adjustments {
    /// Gives each student the rows that are for them.
    pub(crate) fn hand_out(&self, grades: &mut Grades) -> Result<(), Error> {
        let directory = Directory::of(&grades.students);
        let mut marks = Vec::new();
        for entry in &self.entries {
            let row = &entry.adjustment;
            let at_line = |cause, help| self.error_at(row.line, cause, help);
            let found = target(&row.exercise, grades).ok_or_else(|| {
                let targets = targets(grades);
                let names = listed(targets[1..].iter().map(|target| &*target.name));
                let cause = message!("adjustments-no-such-exercise", exercise = &row.exercise);
                at_line(cause, message!("adjustments-no-such-exercise-help", names))
            })?;
            found.admit(row).map_err(|(cause, help)| at_line(cause, help))?;
            let students = directory.find(entry, &grades.students);
            let students =
                students.map_err(|cause| at_line(cause, message!("adjustments-whom-help")))?;
            let row = Adjustment {
                exercise: found.name.clone(),
                target: found.kind,
                key: entry.key(),
                ..row.clone()
            };
            for index in students {
                let own = &mut grades.students[index].adjustments;
                if let Some(other) = own.iter().find(|other| conflict(other, &row)) {
                    let cause = message!("adjustments-set-twice", line = other.line);
                    return Err(at_line(cause, message!("adjustments-set-twice-help")));
                }
                own.push(row.clone());
                if found.kind == Target::Part && row.add.is_some_and(|add| add > 0.0) {
                    marks.push((index, row.line, found.clone()));
                }
            }
        }
        // Several rows may add up to a part's mark.
        for (index, line, part) in marks.into_iter().rev() {
            let set = grades.students[index].given(&part.name);
            let sum = Adjustment { set, ..Adjustment::default() };
            part.admit(&sum).map_err(|(cause, help)| self.error_at(line, cause, help))?;
        }
        Ok(())
    }

    fn error_at(&self, line: usize, cause: Message, help: Message) -> Error {
        self.error(ParseError::new(cause).help(help).at(Place::line(line)))
    }
}

fn conflict(one: &Adjustment, other: &Adjustment) -> bool {
    one.exercise == other.exercise
        && one.set.zip(other.set).is_some_and(|(one, other)| one != other)
}

/// Something of a class that a row can change.
#[derive(Clone)]
pub(super) struct Adjustable {
    /// In gridlab's spelling.
    pub name: String,
    pub kind: Target,
    /// The most that it can be set to.
    most: f64,
}

impl Adjustable {
    /// Refuses a `row` that asks too much, with the cause and what would work.
    fn admit(&self, row: &Adjustment) -> Result<(), (Message, Message)> {
        let name = &self.name;
        if self.kind == Target::DaysLate && row.add.is_some() {
            return Err((
                message!("adjustments-add-days", name),
                message!("adjustments-add-days-help"),
            ));
        }
        let Some(set) = row.set.filter(|&set| set > self.most) else { return Ok(()) };
        let (set, most) = (points(set), points(self.most));
        let cause = match self.kind {
            Target::Total => message!("adjustments-total-too-high", set, most),
            Target::Exercise => message!("adjustments-exercise-too-high", set, most, name),
            _ => message!("adjustments-part-too-high", set, most, name),
        };
        Err((cause, message!("adjustments-too-high-help")))
    }
}

/// A name that stands twice means the first.
fn targets(grades: &Grades) -> Vec<Adjustable> {
    let new = |name: &str, kind, most| Adjustable { name: name.into(), kind, most };
    let mut all = vec![new("", Target::Total, rounded(grades.max_score))];
    for task in &grades.exercises {
        all.push(new(&task.name, Target::Exercise, task.max_judged_score()));
        all.extend(
            task.manual.iter().map(|part| new(&task.name_of(part), Target::Part, part.points)),
        );
    }
    all.extend(grades.manual.iter().map(|part| new(&part.name, Target::Part, part.points)));
    all.push(new(Adjustment::DAYS_LATE, Target::DaysLate, f64::from(u32::MAX)));
    for task in &grades.exercises {
        let results = grades.students.iter().filter_map(|student| student.result(&task.name));
        let mut parts = results.flat_map(|graded| &graded.report.points);
        let most =
            parts.find(|part| part.name == "claim").map_or(task.max_score, |part| part.possible);
        all.push(new(&Task::name_of_claim(&task.name), Target::Claim, most));
    }
    all
}

/// What a row's cell `exercise` names.
pub(super) fn target(typed: &str, grades: &Grades) -> Option<Adjustable> {
    let all = targets(grades);
    let exact = all.iter().find(|target| target.name == typed);
    exact.or_else(|| all.iter().find(|target| words(&target.name) == words(typed))).cloned()
}
