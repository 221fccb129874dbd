//! The page on which a teacher goes through a class, one student at a time.

use gridlab_classroom::{Adjustment, Folder, Graded, Grades, SourceLine, Student, Task};
use gridlab_judge::Verdict;
use minijinja::{Value, context};

use super::feedback::describe;
use super::text::label;
use crate::report::words;
use crate::{html, svg};

/// The page's script, which its server gives as `review.js`.
pub fn review_script() -> &'static str {
    html::find("review.js").expect("the file is embedded")
}

/// The page for the student with this `index`. `version` is that of the adjustments.
pub fn review(grades: &Grades, index: usize, folder: &Folder, version: &str) -> String {
    let student = &grades.students[index];
    let listed = |student: &Student| {
        let needs_look = student.score.is_none() || !student.remarks().is_empty();
        context! { label => label(student), score => student.score, needs_look }
    };
    let row = |row: &Adjustment| context! { line => row.line, text => describe(row) };
    let exercises = grades.exercises.iter().map(|task| exercise(task, student, grades, folder));
    let data = context! {
        title => format!("Review: {}", label(student)),
        index,
        version,
        student => context! {
            id => student.id,
            name => student.name,
            label => label(student),
            score => student.score,
            automatic => student.automatic_score,
            reason => student.reason,
            remarks => student.remarks(),
            files => student.files,
            folder => student.folder,
        },
        max_score => grades.max_score,
        students => Value::from_iter(grades.students.iter().map(listed)),
        adjustments => Value::from_iter(student.adjustments.iter().map(row)),
        exercises => Value::from_iter(exercises),
    };
    html::render("review.html", "review.css", &[], data)
}

fn exercise(task: &Task, student: &Student, grades: &Grades, folder: &Folder) -> Value {
    let is_for_it = |graded: &&Graded| graded.report.exercise.as_ref() == Some(&task.name);
    let programs = student.results.iter().filter(is_for_it);
    let manual = task.manual.iter().map(|part| {
        let target = task.name_of(part);
        context! { name => part.name, points => part.points, given => student.given(&target), target }
    });
    let failures = grades.shared_failures(&task.name);
    let mut groups = failures.iter().map(|failure| &failure.students);
    let sharing = groups.find(|group| group.iter().any(|(other, _)| std::ptr::eq(*other, student)));
    let sharing = sharing
        .into_iter()
        .flatten()
        .map(|(other, _)| context! { id => other.id, name => other.name });
    let is_adjusted =
        student.adjustments.iter().any(|row| row.exercise == task.name && row.add.is_some());
    context! {
        name => task.name,
        score => student.score_for(task),
        max_score => task.max_score,
        is_adjusted,
        manual => Value::from_iter(manual),
        sharing => Value::from_iter(sharing),
        programs => Value::from_iter(programs.map(|graded| program(graded, &folder.listing(student, graded)))),
    }
}

fn program(graded: &Graded, listing: &[SourceLine]) -> Value {
    let report = &graded.report;
    let failure = report.failure.as_ref();
    let blamed_file = failure.and_then(|failure| failure.file.as_ref()).unwrap_or(&graded.file);
    let blamed_line = failure.and_then(|failure| failure.line);
    let line = |line: &SourceLine| {
        let is_blamed = line.file == *blamed_file && Some(line.number as u32) == blamed_line;
        context! { number => line.number, text => line.text, is_blamed }
    };
    let file = |lines: &[SourceLine]| context! { name => lines[0].file, lines => Value::from_iter(lines.iter().map(line)) };
    let claim_points = report.points.iter().find(|part| part.name == "claim");
    context! {
        file => graded.file,
        score => report.score,
        verdict => report.verdict.to_string(),
        accepted => report.verdict == Verdict::Accepted,
        failure => failure.map(words::failure),
        detail => failure.map(|failure| &failure.detail),
        picture => graded.picture.as_ref().map(|picture| Value::from_safe_string(svg::element(picture))),
        cost => report.cost.as_ref().map(words::cost),
        claim => words::claim(report),
        doubtful_claim => graded.unreadable_claim().and(claim_points).map(|part| part.possible - part.earned),
        points => report.points,
        files => Value::from_iter(listing.chunk_by(|one, next| one.file == next.file).map(file)),
    }
}
