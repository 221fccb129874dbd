//! What a student is told of the final grade.

use gridlab_classroom::{Adjustment, Graded, Grades, Student, Target, Task, points};
use gridlab_messages::{Message, message};
use gridlab_text::{printable, shorten};
use minijinja::{Value, context};

use crate::html;
use crate::markup::stopped;
use crate::report::words;

/// The most that one sentence of a line of feedback takes, since it may quote a program's output.
const SENTENCE_CHARACTERS: usize = 300;

/// One line for the student, as plain text: each exercise's score, what cost points, and the
/// teacher's word.
pub fn feedback(student: &Student, grades: &Grades) -> String {
    sentences(student, grades).join(" ").replace('\n', " ")
}

/// The whole report as plain text, for where a page cannot go.
pub fn letter(student: &Student, grades: &Grades) -> String {
    let mut lines = vec![message!("feedback-letter").to_string()];
    lines.extend(sentences(student, grades));
    for report in grades
        .exercises
        .iter()
        .filter_map(|task| Some(student.result(&task.name)?.report.for_student()))
    {
        let causes = report.diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes);
        lines.extend(causes.clone().map(|cause| cause.sentence(None).to_string()));
        let Some(failure) = &report.failure else { continue };
        lines
            .extend(failure.help.as_ref().filter(|_| causes.count() == 0).map(ToString::to_string));
        lines.extend(failure.detail.as_ref().map(ToString::to_string));
    }
    printable(&lines.join("\n"))
}

/// The HTML that goes above a student's report, if there is more to say than the judge did. It
/// holds the page's only total.
pub fn preface(student: &Student, grades: &Grades) -> Option<String> {
    let changes = changes(student, grades);
    let has_several = grades.exercises.len() > 1 && student.report.is_some();
    if changes.is_empty() && !has_several {
        return None;
    }
    let row = |task: &Task| {
        let score = student.score_for(task);
        let is_missing = student.result(&task.name).is_none() && score == Some(0.0);
        context! { name => task.name, title => task.title, score, max_score => task.max_score, is_missing }
    };
    let reports = || {
        grades.exercises.iter().filter_map(|task| Some((task, &student.result(&task.name)?.report)))
    };
    let judged: f64 = reports().filter_map(|(_, report)| report.score).sum();
    let has_other_score = reports().any(|(task, _)| {
        !task.manual.is_empty()
            || student.score.is_some_and(|score| points(score) != points(judged))
    });
    let data = context! {
        changes,
        has_other_score,
        score => student.score,
        max_score => grades.max_score,
        exercises => Value::from_iter(grades.exercises.iter().map(row)),
    };
    Some(html::fill("preface.html", data))
}

fn sentences(student: &Student, grades: &Grades) -> Vec<String> {
    // The exercise's name marks where gridlab's words begin in a course site's comment.
    let judged = |task: &Task| format!("{}: {}", task.name, judged(student, task).join(" "));
    let mut sentences: Vec<String> = grades.exercises.iter().map(judged).collect();
    let changes = changes(student, grades);
    sentences.extend(changes.iter().map(|change| stopped(&change.to_string())));
    if let Some(score) = student.score.filter(|_| !changes.is_empty()) {
        let (earned, possible) = (points(score), points(grades.max_score));
        sentences.push(message!("feedback-final-score", earned, possible).to_string());
    }
    sentences
}

fn judged(student: &Student, task: &Task) -> Vec<String> {
    let Some(graded) = student.result(&task.name) else {
        return vec![message!("feedback-no-program").to_string()];
    };
    let report = &graded.report.for_student();
    let verdict = report.verdict.title();
    let outcome = match (&report.failure, &report.cost) {
        (Some(failure), _) => words::failure(failure).to_string(),
        (None, Some(cost)) => {
            message!("feedback-cost", verdict, cost = words::cost(cost)).to_string()
        }
        (None, None) => verdict.to_string(),
    };
    let score = words::score(report).map(|score| score.to_string());
    let claim = words::claim(report).filter(|_| !is_claim_settled(student, graded));
    let all = [score, Some(outcome), claim.map(|claim| claim.to_string())].into_iter().flatten();
    all.map(|sentence| stopped(&shorten(&sentence, SENTENCE_CHARACTERS))).collect()
}

/// Whether the teacher has read a claim that gridlab could not.
pub(super) fn is_claim_settled(student: &Student, graded: &Graded) -> bool {
    graded.unreadable_claim().is_some() && !student.has_open_claim(graded)
}

/// What leads from the judge's score to the final one, in the order that it applies.
fn changes(student: &Student, grades: &Grades) -> Vec<Message> {
    let rows = |is_total: bool| {
        let rows = student.adjustments.iter();
        rows.filter(move |row| (row.target == Target::Total) == is_total).flat_map(|row| {
            let counts_points = row.target != Target::DaysLate;
            let set = setting(row).filter(|_| counts_points);
            let add = adding(row).filter(|_| !student.has_set_total());
            [set, add, comment(row)]
                .into_iter()
                .flatten()
                .reduce(|one, next| Message::joined([one, next], " "))
        })
    };
    let mut changes: Vec<Message> = rows(false).collect();
    for (part, most) in student.unmarked(grades) {
        changes.push(message!("feedback-not-marked", part, points = points(most)));
    }
    if student.late_penalty > 0.0 {
        let days = student.days_late.unwrap_or(0);
        changes.push(message!("feedback-late", days, points = points(student.late_penalty)));
    }
    changes.extend(rows(true));
    changes
}

/// Such as `5 points added for robot-maze. Clear comments!`
pub(super) fn describe(row: &Adjustment) -> Message {
    Message::joined([setting(row), adding(row), comment(row)].into_iter().flatten(), " ")
}

fn setting(row: &Adjustment) -> Option<Message> {
    let points = points(row.set?);
    Some(match row.target {
        Target::Total => message!("feedback-set", points),
        Target::Claim => message!("feedback-claim", points),
        Target::DaysLate => message!("score-late", days = points),
        Target::Exercise | Target::Part => {
            message!("feedback-set-for", points, target = &row.exercise)
        }
    })
}

fn adding(row: &Adjustment) -> Option<Message> {
    let add = row.add?;
    let (points, target) = (points(add.abs()), &row.exercise);
    Some(match (row.target, add < 0.0) {
        (Target::Total, false) => message!("feedback-added", points),
        (Target::Total, true) => message!("feedback-taken", points),
        (_, false) => message!("feedback-added-for", points, target),
        (_, true) => message!("feedback-taken-for", points, target),
    })
}

fn comment(row: &Adjustment) -> Option<Message> {
    (!row.comment.is_empty()).then(|| Message::verbatim(&row.comment))
}
