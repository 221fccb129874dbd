use gridlab_classroom::{Copies, Graded, Grades, SharedFailure, Standing, Student, Task};
use gridlab_judge::Verdict;
use gridlab_messages::{Message, message};
use minijinja::{Value, context};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::feedback::describe;
use super::text::label;
use crate::report::words;
use crate::terminal::grouped;
use crate::{html, rules, svg};

const IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
/// How many of an exercise's failures are drawn.
const PICTURED: usize = 12;

/// The teacher's page. Its links are relative to the output folder.
pub fn overview(grades: &Grades) -> String {
    let bands = grades.distribution();
    let tallest = bands.iter().map(|band| band.students).max().unwrap_or(0).max(1);
    let bands = bands.iter().map(|band| {
        context! { from => band.from, to => band.to, students => band.students, height => band.students * 100 / tallest }
    });
    let is_right = |student: &&Student| {
        let is_accepted = |task: &Task| {
            student
                .result(&task.name)
                .is_some_and(|graded| graded.report.verdict == Verdict::Accepted)
        };
        student.score.is_some() && grades.exercises.iter().all(is_accepted)
    };
    let attention = grades
        .students
        .iter()
        .filter(|student| student.reason.is_some() || !student.remarks().is_empty());
    let mut attention: Vec<&Student> = attention.collect();
    attention.sort_by_key(|student| student.reason.is_none());
    let names: Vec<&str> = grades.exercises.iter().map(|exercise| &*exercise.name).collect();
    let data = context! {
        title => message!("class-title", exercises = names.join(", ")),
        heading => if let [only] = &grades.exercises[..] { Message::verbatim(&only.title) } else { message!("class-exercises", count = names.len()) },
        seed => grades.seed,
        max_score => grades.max_score,
        notes => grades.notes,
        graded => grades.scores().len(),
        right => grades.students.iter().filter(is_right).count(),
        median => grades.median(),
        mean => grades.mean(),
        copies => Value::from_iter(grades.copies.iter().map(copies)),
        bands => bands.collect::<Vec<_>>(),
        attention => attention.into_iter().map(flagged).collect::<Vec<_>>(),
        exercises => grades.exercises.iter().map(|task| exercise(task, grades)).collect::<Vec<_>>(),
        students => grades.students.iter().map(|student| row(student, grades)).collect::<Vec<_>>(),
    };
    html::render("overview.html", &["overview.css"], &["overview.js"], data)
}

fn address(path: &str) -> String {
    utf8_percent_encode(path, IN_PATH).to_string()
}

/// A name that links the report, or else the files.
fn link(student: &Student) -> Value {
    let target = student.report.as_deref().or(student.folder.as_deref());
    context! { name => student.name, label => label(&student.name, &student.id), href => target.map(address) }
}

fn links(students: &[(&Student, &Graded)]) -> Vec<Value> {
    students.iter().map(|(student, _)| link(student)).collect()
}

fn flagged(student: &Student) -> Value {
    context! { link => link(student), reason => student.reason, remarks => student.remarks() }
}

fn copies(copies: &Copies) -> Value {
    context! { names => copies.names, exercise => copies.exercise, evidence => copies.evidence, sides => copies.sides }
}

fn exercise(task: &Task, grades: &Grades) -> Value {
    let (failures, ranking) = (grades.shared_failures(&task.name), grades.ranking(&task.name));
    let most = ranking.last().map_or(1, |last| last.moves.max(1));
    let failures = failures.iter().enumerate().map(|(at, shared)| failure(shared, at < PICTURED));
    context! {
        title => task.title.to_string(),
        failures => failures.collect::<Vec<_>>(),
        near => Value::from_iter(grades.one_edit_from_right(&task.name).into_iter().map(near)),
        ranking => ranking.iter().map(|shared| standing(shared, most)).collect::<Vec<_>>(),
    }
}

fn failure(shared: &SharedFailure, is_drawn: bool) -> Value {
    let (student, example) = shared.students[0];
    let picture = example.picture.as_ref().filter(|_| is_drawn && shared.cause.is_none());
    context! {
        verdict => shared.verdict.title(),
        case => shared.case,
        mistake => shared.cause.map(rules::summary),
        near => shared.students.iter().filter(|(_, graded)| graded.is_one_edit_from_right()).count(),
        example => student.name,
        message => shared.cause.map(|cause| &cause.message).or(example.report.failure.as_ref().map(|failure| &failure.message)),
        picture => picture.map(|picture| Value::from_safe_string(svg::element(picture))),
        students => links(&shared.students),
    }
}

/// A student who is one edit from right.
fn near((student, graded): (&Student, &Graded)) -> Value {
    let cause = graded.causes().iter().find(|cause| cause.repair.is_some());
    context! {
        link => link(student),
        cause => cause.map(|cause| cause.sentence(Some(&graded.file))),
        repair => cause.map(|cause| &cause.repair),
    }
}

fn standing(standing: &Standing, most: u64) -> Value {
    let cost = standing.students[0].1.report.cost.as_ref();
    let formula = |graded: &Graded| graded.report.cost.as_ref()?.formula.clone();
    let shared = formula(standing.students[0].1).filter(|first| {
        standing.students.iter().all(|(_, graded)| formula(graded).as_ref() == Some(first))
    });
    context! {
        rank => standing.rank,
        moves => grouped(standing.moves),
        width => standing.moves * 100 / most,
        formula => shared.as_deref().map(words::formula),
        optimal => cost.is_some_and(|cost| cost.optimal),
        students => links(&standing.students),
    }
}

fn row(student: &Student, grades: &Grades) -> Value {
    let result = |graded: &Graded| {
        context! {
            verdict => graded.report.verdict.title(),
            accepted => graded.report.verdict == Verdict::Accepted,
            score => graded.report.score,
            moves => graded.moves(),
            is_near => graded.is_one_edit_from_right(),
            file => graded.file,
            header => graded.header,
            unreadable => student.has_open_claim(graded),
        }
    };
    let folder = student.folder.as_deref().unwrap_or_default();
    let file = |name: &String| context! { name, href => address(&format!("{folder}/{name}")) };
    let results = grades.exercises.iter().map(|task| student.result(&task.name).map(result));
    context! {
        link => link(student),
        id => (student.id != student.name).then_some(&student.id),
        team => student.team.as_ref().map(|team| &team.name),
        late => student.late,
        draft => student.draft,
        automatic => student.automatic_score.filter(|_| student.automatic_score != student.score),
        adjustments => student.adjustments.iter().map(describe).collect::<Vec<_>>(),
        score => student.score,
        reason => student.reason,
        results => results.collect::<Vec<_>>(),
        folder => student.folder.as_deref().map(address),
        files => student.files.iter().map(file).collect::<Vec<_>>(),
    }
}
