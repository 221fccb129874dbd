use gridlab_classroom::{Grades, Student};
use gridlab_text::{printable, shorten};

use crate::report::words::points;
use crate::terminal::style::{ACCENT, NOTE, STRONG, paint};
use crate::terminal::{counted, grouped};

/// The longest list in a terminal. The overview has the rest.
const LISTED: usize = 20;

/// The summary for a terminal. `written` are the files made, each with what it is for.
pub fn text(grades: &Grades, written: &[(String, &str)]) -> String {
    let (graded, all) = (grades.scores().len(), grades.students.len());
    let headline = format!("Graded {} of {}", grouped(graded), counted(all, "student"));
    let mut text = format!("{}, with seed {}.\n", paint(STRONG, headline), grades.seed);
    if let Some((median, mean)) = grades.median().zip(grades.mean()) {
        let [median, mean, most] = [median, mean, grades.max_score].map(points);
        text += &format!("Median {median}, mean {mean}, out of {most}.\n");
    }

    let mut failures = Vec::new();
    for exercise in &grades.exercises {
        for failure in grades.shared_failures(&exercise.name).iter().take(3) {
            let case = failure.case.map(|case| format!(" in case {case}")).unwrap_or_default();
            let students = counted(failure.students.len(), "student");
            failures.push(format!("{}: {}{case}, {students}", exercise.name, failure.verdict));
        }
    }
    text += &section("The commonest failures:", &failures);
    text += &section(
        "Without a grade, for you to decide:",
        &by_student(grades, |student| student.reason.clone()),
    );
    text += &section(
        "Worth a look:",
        &by_student(grades, |student| student.remarks().into_iter().reduce(|a, b| a + " " + &b)),
    );
    let copies = grades
        .copies
        .iter()
        .map(|copies| format!("{}: {}", copies.names.join(", "), copies.evidence));
    text += &section("Possible copies, side by side in the overview:", &copies.collect::<Vec<_>>());

    if !grades.notes.is_empty() {
        text.push('\n');
    }
    for note in &grades.notes {
        text += &format!("{} {}\n", paint(NOTE, "note:"), printable(note));
    }
    text.push('\n');
    let widest = written.iter().map(|file| file.0.chars().count()).max().unwrap_or(0);
    for (path, purpose) in written {
        text += &format!("{}  {purpose}\n", paint(ACCENT, format!("{:widest$}", printable(path))));
    }
    text
}

fn by_student(grades: &Grades, say: impl Fn(&Student) -> Option<String>) -> Vec<String> {
    let line = |student: &Student| Some(format!("{}: {}", label(student), say(student)?));
    grades.students.iter().filter_map(line).collect()
}

fn section(heading: &str, lines: &[String]) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let line = |line: &String| format!("  {}\n", printable(&shorten(line, 700)).replace('\n', " "));
    let mut text = format!("\n{}\n", paint(STRONG, heading));
    text.extend(lines.iter().take(LISTED).map(line));
    if lines.len() > LISTED {
        text += &format!("  and {} more, in the overview\n", grouped(lines.len() - LISTED));
    }
    text
}

/// The name, and the id where that says more: under blind marking all names are alike.
pub(super) fn label(student: &Student) -> String {
    match student.name.ends_with(&student.id) {
        true => student.name.clone(),
        false => format!("{} ({})", student.name, student.id),
    }
}
