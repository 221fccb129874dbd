use gridlab_classroom::{Grades, SharedFailure, Student, Task, points};
use gridlab_messages::{Message, message};
use gridlab_text::{printable, shorten};

use crate::rules;
use crate::terminal::style::{ACCENT, NOTE, STRONG, paint};

/// The longest list in a terminal. The overview has the rest.
const LISTED: usize = 20;

/// The summary for a terminal. `written` are the files made, each with what it is for.
pub fn text(grades: &Grades, written: &[(String, Message)]) -> String {
    let (graded, count) = (grades.scores().len(), grades.students.len());
    let headline = message!("class-graded", graded, count, seed = grades.seed);
    let mut text = paint(STRONG, headline) + "\n";
    if let Some((median, mean)) = grades.median().zip(grades.mean()) {
        let [median, mean, most] = [median, mean, grades.max_score].map(points);
        text += &format!("{}\n", message!("class-averages", median, mean, most));
    }

    text += &commonest(grades, message!("class-failures"));
    let reasons = by_student(grades, |student| student.reason.iter().cloned().collect());
    text += &section(message!("class-undecided"), reasons);
    text += &section(message!("class-worth-a-look"), by_student(grades, Student::remarks));
    let copies = grades.copies.iter().map(|copies| {
        message!("class-about", whom = copies.names.join(", "), what = &copies.evidence)
    });
    text += &section(message!("class-copies"), copies);

    if !grades.notes.is_empty() {
        text.push('\n');
    }
    for note in &grades.notes {
        text +=
            &format!("{} {}\n", paint(NOTE, message!("label-note")), printable(&note.to_string()));
    }
    text.push('\n');
    let widest = written.iter().map(|file| file.0.chars().count()).max().unwrap_or(0);
    for (path, purpose) in written {
        text += &format!("{}  {purpose}\n", paint(ACCENT, format!("{:widest$}", printable(path))));
    }
    text
}

/// What the second pass adds to [`text`].
pub fn diagnosis_text(grades: &Grades) -> String {
    let near = grades.exercises.iter().filter_map(|task| {
        let count = grades.one_edit_from_right(&task.name).len();
        (count > 0).then(|| message!("advice-class-near", exercise = &task.name, count))
    });
    commonest(grades, message!("advice-class-causes"))
        + &section(message!("advice-class-near-heading"), near)
}

fn commonest(grades: &Grades, heading: Message) -> String {
    let of_task = |task: &Task| {
        let failures = grades.shared_failures(&task.name);
        failures.iter().take(3).map(|shared| failure(task, shared)).collect::<Vec<_>>()
    };
    section(heading, grades.exercises.iter().flat_map(of_task))
}

fn failure(task: &Task, shared: &SharedFailure) -> Message {
    let exercise = &task.name;
    let verdict = shared.verdict.title();
    let count = shared.students.len();
    match (shared.cause.map(rules::summary), shared.case) {
        (Some(mistake), _) => message!("advice-class-cause", exercise, mistake, count),
        (None, Some(case)) => message!("class-failure-in-case", exercise, verdict, case, count),
        (None, None) => message!("class-failure", exercise, verdict, count),
    }
}

fn by_student(grades: &Grades, say: fn(&Student) -> Vec<Message>) -> impl Iterator<Item = Message> {
    grades.students.iter().filter_map(move |student| {
        let said = Some(say(student)).filter(|said| !said.is_empty())?;
        Some(message!(
            "class-about",
            whom = label(&student.name, &student.id),
            what = Message::joined(said, " ")
        ))
    })
}

fn section(heading: Message, lines: impl Iterator<Item = Message>) -> String {
    let mut lines: Vec<Message> = lines.collect();
    if lines.is_empty() {
        return String::new();
    }
    if lines.len() > LISTED {
        let count = lines.split_off(LISTED).len();
        lines.push(message!("class-more", count));
    }
    let line = |line: &Message| {
        format!("  {}\n", printable(&shorten(&line.to_string(), 700)).replace('\n', " "))
    };
    format!("\n{}\n", paint(STRONG, heading)) + &lines.iter().map(line).collect::<String>()
}

/// The name, and the id where that says more: under blind marking all names are alike.
pub fn label(name: &str, id: &str) -> String {
    match name.ends_with(id) {
        true => name.into(),
        false => format!("{name} ({id})"),
    }
}
