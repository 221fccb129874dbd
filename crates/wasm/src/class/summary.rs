//! What the teacher's page says of the class that is kept. `site/teach/result.js` shows it.

use gridlab_classroom::{Adjustments, Class, Folder, Grades, Student, points};
use gridlab_messages::{Message, message};
use serde_json::{Value, json};

use crate::problem::Problem;

/// Null unless a run has finished.
pub(super) fn of(folder: &Folder) -> Value {
    let Ok(class) = Class::kept_in(folder.storage()) else { return Value::Null };
    let finished = Adjustments::read(folder).and_then(|rows| class.finish(&rows, folder));
    let (grades, problem) = match finished {
        Ok(grades) => (grades, None),
        Err(error) => (class.grades.clone(), Some(Problem::from(error))),
    };
    let columns = class.options.layout.columns.iter();
    json!({
        "exercises": grades.exercises,
        "figures": figures(&grades),
        "undecided": Value::from_iter(grades.students.iter().enumerate().filter_map(undecided)),
        "sections": grades.sections(),
        "downloads": downloads(folder),
        "moodle": super::moodle::source_of(&class, folder),
        "problem": problem,
        "options": {
            "seed": grades.seed.to_string(),
            "latePenalty": class.options.late_penalty,
            "partial": class.options.partial,
            "maxGrade": class.options.layout.maximum,
            "columns": Vec::from_iter(columns.map(|(column, title)| (column.to_string(), title))),
        },
    })
}

fn figures(grades: &Grades) -> Vec<Message> {
    let graded = grades.scores().len();
    let count = grades.students.len();
    let mut figures = vec![message!("class-graded", graded, count, seed = grades.seed)];
    if let Some((median, mean)) = grades.median().zip(grades.mean()) {
        let [median, mean, most] = [median, mean, grades.max_score].map(points);
        figures.push(message!("class-averages", median, mean, most));
    }
    figures
}

fn undecided((index, student): (usize, &Student)) -> Option<Value> {
    Some(json!({ "index": index, "name": student.name, "reason": student.reason.as_ref()? }))
}

/// In the order in which a teacher needs them.
fn downloads(folder: &Folder) -> Vec<Value> {
    let files = [
        (Folder::WORKSHEET, message!("folder-purpose-worksheet")),
        (Folder::CHANGES, message!("folder-purpose-changes")),
        (Folder::FEEDBACK[0], message!("folder-purpose-feedback")),
        (Folder::FEEDBACK[1], message!("folder-purpose-feedback")),
        (Folder::TABLE, message!("folder-purpose-table")),
        (Folder::ADJUSTMENTS, message!("teach-purpose-adjustments")),
    ];
    let present = files.into_iter().filter(|(name, _)| folder.storage().open(name).is_ok());
    present.map(|(name, purpose)| json!({ "name": name, "purpose": purpose })).collect()
}
