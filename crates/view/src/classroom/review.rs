//! The page on which a teacher goes through a class, one student at a time.

use gridlab_classroom::{Adjustment, Class, Folder, Graded, Grades, Student, Task, points};
use gridlab_judge::{Cause, Language, Verdict};
use gridlab_messages::message;
use minijinja::{Value, context};

use super::answers::{is_answer, markings, other_documents};
use super::feedback::{describe, is_claim_settled};
use super::text::label;
use crate::report::words;
use crate::{html, rules, svg};

/// The most lines that are shown of a file that was not judged.
const UNJUDGED_LINES: usize = 2000;

/// The page's script, which its server gives as `review.js`.
pub fn review_script() -> String {
    html::script(&["review.js"])
}

/// The page for the student with this `index` in the final `grades` of `class`.
pub fn review(class: &Class, grades: &Grades, index: usize, folder: &Folder) -> String {
    let student = &grades.students[index];
    let row = |row: &Adjustment| context! { key => row.key, text => describe(row) };
    let exercises = grades.exercises.iter().map(|task| exercise(task, student, grades, folder));
    let data = context! {
        index,
        student => context! {
            label => label(&student.name, &student.id),
            team => student.team.as_ref().map(|team| &team.name),
            section => student.section,
            score => student.score,
            automatic => student.automatic_score,
            reason => student.reason,
            remarks => student.remarks(),
            files => student.files,
            folder => student.folder,
        },
        max_score => grades.max_score,
        days_late => class.options.penalty().map(|_| Adjustment::DAYS_LATE),
        students => Value::from_iter(grades.students.iter().map(|student| listed(student, grades))),
        adjustments => Value::from_iter(student.adjustments.iter().map(row)),
        exercises => Value::from_iter(exercises),
        markings => markings(student, grades, &class.options.terms, folder),
        documents => other_documents(student, folder),
        unjudged => unjudged(student, folder),
    };
    html::render("review.html", &["review.css"], &[], data)
}

fn listed(student: &Student, grades: &Grades) -> Value {
    let needs_look = student.score.is_none()
        || !student.remarks().is_empty()
        || !student.unmarked(grades).is_empty();
    let label = label(&student.name, &student.id);
    let text = match student.score {
        Some(score) => message!("review-listed", label, score = points(score), needs_look),
        None => message!("review-listed-ungraded", label),
    };
    context! { id => student.id, name => student.name, version => student.version(), label, text, needs_look }
}

fn exercise(task: &Task, student: &Student, grades: &Grades, folder: &Folder) -> Value {
    let is_for_it = |graded: &&Graded| graded.report.exercise.as_ref() == Some(&task.name);
    let programs = student.results.iter().filter(is_for_it);
    let shared = grades.failure_of(student, &task.name);
    let has_cause = shared.as_ref().is_some_and(|shared| shared.cause.is_some());
    let sharing = shared.into_iter().flat_map(|shared| shared.students);
    context! {
        name => task.name,
        title => task.title.to_string(),
        claim => Task::name_of_claim(&task.name),
        score => student.score_for(task),
        max_score => task.max_score,
        has_cause,
        sharing => Value::from_iter(sharing.map(|(other, _)| other.name.clone())),
        programs => Value::from_iter(programs.map(|graded| program(graded, student, folder))),
    }
}

fn program(graded: &Graded, student: &Student, folder: &Folder) -> Value {
    let report = &graded.report;
    let failure = graded.hidden_failure().or(report.failure.as_ref());
    let of_cause = graded.causes().iter().find_map(|cause| cause.file.as_ref().zip(cause.line));
    let of_failure = failure
        .and_then(|failure| Some((failure.file.as_ref().unwrap_or(&graded.file), failure.line?)));
    let files = [&graded.file].into_iter().chain(&graded.other_files).map(|name| {
        let blamed =
            of_cause.or(of_failure).filter(|(file, _)| *file == name).map(|(_, line)| line);
        file(name, student, folder, blamed, usize::MAX)
    });
    let is_passed_over = student.is_passed_over(graded);
    let is_claim_open = student.has_open_claim(graded) && !is_passed_over;
    let mut parts = report.points.clone();
    if let Some(claim) = parts.iter_mut().rfind(|part| part.name == "claim") {
        claim.earned += student.given_for_claim(graded).unwrap_or(0.0);
    }
    let earned = report.score.unwrap_or(0.0) + student.given_for_claim(graded).unwrap_or(0.0);
    let claim = match graded.unreadable_claim().filter(|_| is_claim_settled(student, graded)) {
        Some(claim) => Some(message!("review-claim-settled", claim)),
        None => words::claim(report),
    };
    context! {
        file => graded.file,
        score => report.score,
        result => message!("review-result", verdict = report.verdict.title(), points = points(earned)),
        accepted => report.verdict == Verdict::Accepted,
        is_passed_over,
        failure => failure.map(words::failure),
        is_hidden => graded.hidden_failure().is_some(),
        input => graded.failing_input(),
        causes => Value::from_iter(graded.causes().iter().map(|own| cause(own, &graded.file))),
        is_near => graded.is_one_edit_from_right(),
        detail => failure.map(|failure| &failure.detail),
        picture => graded.picture.as_ref().map(|picture| Value::from_safe_string(svg::element(picture))),
        cost => report.cost.as_ref().map(words::cost),
        claim,
        open_claim => graded.points_for_unread_claim().filter(|_| is_claim_open),
        points => parts,
        files => Value::from_iter(files),
    }
}

fn cause(cause: &Cause, main_file: &str) -> Value {
    context! {
        summary => rules::summary(cause),
        sentence => cause.sentence(Some(main_file)),
        repair => cause.repair,
        tried => cause.repair.as_ref().map(words::repair),
    }
}

/// The sources that are part of no judged program. A question to the teacher may be about them.
fn unjudged(student: &Student, folder: &Folder) -> Vec<Value> {
    let is_judged = |name: &String| {
        student
            .results
            .iter()
            .any(|graded| graded.file == *name || graded.other_files.contains(name))
    };
    let is_text = |name: &String| {
        Language::of_name(name).is_some()
            || [".txt", ".h", ".hpp"].iter().any(|end| name.ends_with(end))
    };
    let names = student
        .files
        .iter()
        .filter(|name| is_text(name) && !is_judged(name) && !is_answer(name, student));
    names.map(|name| file(name, student, folder, None, UNJUDGED_LINES)).collect()
}

fn file(name: &str, student: &Student, folder: &Folder, blamed: Option<u32>, most: usize) -> Value {
    let all = folder.lines(student, name);
    let lines = all.iter().take(most).map(|line| {
        context! { number => line.number, text => line.text, is_blamed => Some(line.number as u32) == blamed }
    });
    context! { name, lines => Value::from_iter(lines), more => all.len().saturating_sub(most) }
}
