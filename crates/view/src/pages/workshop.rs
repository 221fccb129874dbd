//! What the static site's editor asks of an exercise, a file and a judgement.

use std::fmt::Display;

use gridlab_judge::{Cause, Exercise, Help, Judgement, Language, Source};
use gridlab_messages::{Message, message};
use serde_json::{Value, json};

use crate::pages::judged;
use crate::pages::problem::Problem;
use crate::quiz;
use crate::report::{ShownCase, is_folded, words};
use crate::sheet::{Sheet, program as view};

/// The type `Exercise` of `site/page/exercise.js`. `runs` says which languages can be judged.
pub fn exercise(exercise: &Exercise, runs: impl Fn(Language) -> bool) -> Value {
    let starter = |&language: &Language| {
        let starter = exercise.labelled_starter(language);
        let file = file_name(exercise, language, starter.as_ref());
        let install =
            Sheet::new("install", json!({ "language": language.to_string(), "file": file }));
        json!({
            "language": language,
            "title": language.to_string(),
            "file": file,
        "install": install.fragment(),
            "text": starter.map(|starter| starter.text().to_owned()).unwrap_or_default(),
            "runs": runs(language),
        })
    };
    json!({
        "name": exercise.name(),
        "title": exercise.title(),
        "task": view::task(exercise),
        "quiz": exercise.quiz().ok().flatten().as_ref().map_or(String::new(), quiz::forms),
        "example": exercise.example().as_ref().map(ShownCase::unrun),
        "hasRobot": exercise.family().is_some(),
        "starters": Language::EVERY.iter().map(starter).collect::<Vec<_>>(),
    })
}

/// The case with this id, as it stands before a run.
pub fn unrun_case(exercise: &Exercise, id: &str) -> Result<Value, Problem> {
    Ok(json!(ShownCase::unrun(&exercise.unrun_case(id)?)))
}

/// The `mark` of an answer to the quiz's question with this index, and what to say of it as `html`.
pub fn quiz_answer(exercise: &Exercise, index: usize, given: &str) -> Result<Value, Problem> {
    let quiz = exercise.quiz()?;
    let question = quiz.as_ref().and_then(|quiz| quiz.questions.get(index));
    let question = question.ok_or_else(|| Problem::new(message!("site-quiz-no-such-question")))?;
    let mark = question.key.mark(given);
    Ok(json!({ "mark": mark, "html": quiz::feedback_html(question, mark) }))
}

/// `grade` tells a file's exercise by its name. Only a file that is named for its class keeps that.
fn file_name(exercise: &Exercise, language: Language, starter: Option<&Source>) -> String {
    match starter {
        Some(starter) if starter.name().starts_with(char::is_uppercase) => {
            starter.name().to_owned()
        }
        _ => format!("{}.{}", exercise.name(), language.extension()),
    }
}

/// The report as `html`, the same in a line as `summary`, and the `marks` for the editor's lines.
pub fn report(judgement: &Judgement, exercise: Option<&Exercise>) -> Value {
    json!({
        "html": view::report(judgement, exercise),
        "summary": judged::result(&judgement.report),
        "marks": marks(judgement),
    })
}

/// The type `Mark` of `site/page/marks.js`: the causes, the failure, the compiler's later errors,
/// and the remarks.
fn marks(judgement: &Judgement) -> Vec<Value> {
    let Judgement { report, source, remarks, .. } = judgement;
    let mark = |file: &str, span: Value, severity: &str, message: &dyn Display| {
        let message = message.to_string().replace('`', "");
        json!({ "file": file, "span": span, "severity": severity, "message": message })
    };
    let of_cause = |cause: &Cause, severity: &str| {
        let mut mark = mark(cause.file.as_ref()?, json!(cause.span?), severity, &cause.message);
        mark["rule"] = json!(cause.rule);
        mark["step"] = json!(is_folded(judgement).then_some(Help::Cause));
        Some(mark)
    };
    let causes = report.diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes);
    let mut marks: Vec<Value> =
        causes.clone().filter_map(|cause| of_cause(cause, "error")).collect();
    if let Some(failure) = &report.failure {
        let is_marked = !is_folded(judgement)
            && causes.clone().any(|cause| cause.location(source) == failure.location());
        let help = failure.help.clone().filter(|_| causes.clone().count() == 0);
        let message = Message::joined([failure.message.clone()].into_iter().chain(help), "\n");
        let file = failure.file.as_deref().unwrap_or(source.name());
        let line = words::broken_line(failure, judgement.featured());
        let line = line.map(|at| at.line).filter(|_| !is_marked);
        marks.extend(line.map(|line| mark(file, json!({ "line": line }), "error", &message)));
        for text in failure.detail.iter().flat_map(|detail| detail.lines()) {
            let error = line_in(text, source).zip(text.split_once("error: "));
            let later = error.filter(|(place, _)| (place.0, Some(place.1)) != (file, failure.line));
            marks.extend(later.map(|((file, line), (_, cause))| {
                mark(file, json!({ "line": line }), "error", &cause)
            }));
        }
    }
    marks.extend(remarks.iter().filter_map(|remark| of_cause(remark, "warning")));
    marks
}

/// The file and the line with which a compiler's message begins, as in `main.cpp:12`.
fn line_in<'a>(text: &str, source: &'a Source) -> Option<(&'a str, u32)> {
    source.files().iter().find_map(|file| {
        let after = text.strip_prefix(file.name())?.strip_prefix(':')?;
        Some((file.name(), after.split(':').next()?.parse().ok()?))
    })
}
