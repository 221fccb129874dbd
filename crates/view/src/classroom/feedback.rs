//! What a student is told of the final grade.

use gridlab_classroom::{Adjustment, Grades, Student, Task};
use gridlab_text::shorten;
use minijinja::context;

use crate::html;
use crate::markup::stopped;
use crate::report::words::{self, points};
use crate::terminal::counted;

/// One line for the student, as plain text: each exercise's score, what cost points, and the
/// teacher's word.
pub fn feedback(student: &Student, grades: &Grades) -> String {
    let mut sentences: Vec<_> = grades.exercises.iter().map(|task| judged(student, task)).collect();
    let changes = changes(student, grades);
    sentences.extend(changes.iter().map(|change| stopped(change)));
    if let Some(score) = student.score.filter(|_| !changes.is_empty()) {
        sentences.push(format!("Final score: {} of {}.", points(score), points(grades.max_score)));
    }
    sentences.join(" ").replace('\n', " ")
}

/// The HTML that goes above a student's report, if there is more to say than the judge did.
pub fn preface(student: &Student, grades: &Grades) -> Option<String> {
    let changes = changes(student, grades);
    let data = context! { changes, score => student.score, max_score => grades.max_score };
    (!changes.is_empty()).then(|| html::fill("preface.html", data))
}

fn judged(student: &Student, task: &Task) -> String {
    let name = &task.name;
    let Some(report) = student.result(name).map(|graded| &graded.report) else {
        return format!("{name}: no program was found.");
    };
    let outcome = match (&report.failure, &report.cost) {
        (Some(failure), _) => stopped(&shorten(&words::failure(failure), 300)),
        (None, Some(cost)) => format!("{}; {}.", report.verdict, words::cost(cost)),
        (None, None) => format!("{}.", report.verdict),
    };
    let claim = words::claim(report).map(|claim| format!(" {}", shorten(&claim.to_string(), 200)));
    let score = words::score(report).map(|score| score.to_string()).unwrap_or_default();
    format!("{name}: {score}. {outcome}{}", claim.unwrap_or_default())
}

/// What leads from the judge's score to the final one, in the order that it applies.
fn changes(student: &Student, grades: &Grades) -> Vec<String> {
    let (of_total, of_parts): (Vec<_>, Vec<_>) =
        student.adjustments.iter().partition(|row| row.exercise.is_empty());
    let mut changes: Vec<String> = of_parts.into_iter().map(describe).collect();
    for task in grades.exercises.iter().filter(|task| student.result(&task.name).is_some()) {
        let waiting =
            task.manual.iter().filter(|part| student.given(&task.name_of(part)).is_none());
        changes.extend(waiting.map(|part| {
            format!("Not marked yet: {}, of {} points", task.name_of(part), points(part.points))
        }));
    }
    if student.late_penalty > 0.0 {
        let days = counted(student.days_late.unwrap_or(0), "day");
        changes.push(format!("{days} late: {} taken", amount(student.late_penalty)));
    }
    changes.extend(of_total.into_iter().map(describe));
    changes.retain(|change| !change.is_empty());
    changes
}

fn amount(number: f64) -> String {
    format!("{} point{}", points(number), if number == 1.0 { "" } else { "s" })
}

/// Such as `5 points added for robot-maze. Clear comments!`
pub(super) fn describe(row: &Adjustment) -> String {
    let target =
        if row.exercise.is_empty() { String::new() } else { format!(" for {}", row.exercise) };
    let set = row.set.map(|set| format!("Your teacher gives {}{target}.", amount(set)));
    let add = row.add.map(|add| {
        let verb = if add < 0.0 { "taken" } else { "added" };
        format!("{} {verb}{target}.", amount(add.abs()))
    });
    let comment = (!row.comment.is_empty()).then(|| row.comment.clone());
    [set, add, comment].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
