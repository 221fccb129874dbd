//! A course's terms, applied to its students: languages, marks, sections and extensions.

use gridlab_course::Time;
use gridlab_messages::{Message, message};

use super::directory::Directory;
use crate::grades::rounded;
use crate::text::listed;
use crate::{Extension, Grades, ManualPart, Student, StudentTerms, Terms};

/// Makes each ask that has points a part that a person marks.
pub(super) fn add_marks(grades: &mut Grades, terms: &Terms) {
    for ask in &terms.asks {
        let points = ask.points.unwrap_or(0.0);
        let task =
            grades.exercises.iter_mut().find(|task| Some(&task.name) == ask.exercise.as_ref());
        let (parts, own_max) = match task {
            Some(task) => (&mut task.manual, Some(&mut task.max_score)),
            None => (&mut grades.manual, None),
        };
        let declared: f64 =
            parts.extract_if(.., |part| part.name == ask.name).map(|part| part.points).sum();
        parts.extend((points > 0.0).then(|| ManualPart { name: ask.name.clone(), points }));
        for max_score in own_max.into_iter().chain([&mut grades.max_score]) {
            *max_score = rounded(*max_score + points - declared);
        }
    }
}

/// Leaves to the teacher each program in a language that the course does not allow.
pub(super) fn doubt_languages(grades: &mut Grades, terms: &Terms) {
    if terms.languages.is_empty() {
        return;
    }
    for student in &mut grades.students {
        let mut doubts = Vec::new();
        for graded in &student.results {
            if !terms.languages.contains(&graded.report.language) {
                let language = graded.report.language.to_string();
                doubts.push(message!("terms-language", file = &graded.file, language));
                student.internal.undecided.extend(graded.report.exercise.clone());
            }
        }
        if !doubts.is_empty() {
            student.reason =
                Some(Message::joined(student.reason.take().into_iter().chain(doubts), " "));
            student.automatic_score = None;
        }
    }
}

/// Gives each student their section, extension and time.
pub(super) fn hand_out(grades: &mut Grades, terms: &Terms) {
    let directory = Directory::of(&grades.students);
    let mut lost = Vec::new();
    let mut unclear = Vec::new();
    for row in &terms.students {
        let label = if row.name.is_empty() { &row.id } else { &row.name };
        match meant_by(row, &directory)[..] {
            [only] => apply(row, only, grades, terms.due),
            // One who has only a section may just have handed in nothing.
            [] if row.extension.is_none() && row.handed_in.is_none() => {}
            [] => lost.push(label.as_str()),
            _ => unclear.push(label.as_str()),
        }
    }
    if !lost.is_empty() {
        grades.notes.push(message!("terms-rows-lost", names = listed(lost)));
    }
    if !unclear.is_empty() {
        grades.notes.push(message!("terms-rows-unclear", names = listed(unclear)));
    }
    if !grades.sections().is_empty() {
        let is_left = |student: &&Student| student.section.is_none() && student.folder.is_some();
        let names: Vec<&str> =
            grades.students.iter().filter(is_left).map(|student| &*student.name).collect();
        if !names.is_empty() {
            grades.notes.push(message!("terms-no-section", names = listed(names)));
        }
    }
}

/// Moodle numbers a class anew for each assignment, so an id counts only if the name agrees.
fn meant_by(row: &StudentTerms, directory: &Directory) -> Vec<usize> {
    let agrees = |&index: &usize| row.name.is_empty() || directory.fit(&row.name, index).is_some();
    let mut with_id = directory.with_id(&row.id);
    if with_id.iter().any(agrees) {
        return with_id;
    }
    let named = directory.best_fits(&row.name);
    with_id.retain(|&index| directory.is_nameless(index));
    if named.is_empty() { with_id } else { named }
}

fn apply(row: &StudentTerms, index: usize, grades: &mut Grades, due: Option<Time>) {
    let student = &mut grades.students[index];
    student.section = row.section.clone().or(student.section.take());
    let extension = row.extension.and_then(|extension| match extension {
        Extension::Until(time) => Some(time),
        Extension::Days(days) => student.times.due.or(due)?.later_by((days * 86_400.0) as i64),
    });
    if row.extension.is_some() && extension.is_none() {
        student.notes.push(message!("terms-extension-without-date"));
    }
    student.times.extension =
        student.times.extension.into_iter().chain(extension).reduce(Time::max);

    // The time is that of the work, which a pair or a team shares.
    let Some((time, folder)) = row.handed_in.zip(student.folder.clone()) else { return };
    for author in grades.students.iter_mut().filter(|other| other.folder.as_ref() == Some(&folder))
    {
        let given = author.times.handed_in.filter(|_| author.times.is_given);
        author.times.handed_in = Some(given.map_or(time, |given| given.min(time)));
        author.times.is_given = true;
    }
}
