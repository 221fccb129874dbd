//! What the static site's editor asks of an exercise, a file and a judgement.

use crate::quiz;
use crate::sheet::{Sheet, program as view};
use gridlab_judge::{Exercise, Judgement, Language, Source};
use gridlab_messages::message;
use serde_json::{Value, json};

use crate::pages::judged;
use crate::pages::problem::Problem;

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
        "hasRobot": exercise.family().is_some(),
        "starters": Language::EVERY.iter().map(starter).collect::<Vec<_>>(),
    })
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

/// The type `Mark` of `site/page/marks.js`: the failure, the compiler's later errors, and the notes
/// that name a line.
fn marks(Judgement { report, source, .. }: &Judgement) -> Vec<Value> {
    let mark = |line: u32, severity: &str, message: &str| json!({ "file": source.name(), "span": { "line": line }, "severity": severity, "message": message.replace('`', "") });
    let mut marks = Vec::new();
    if let Some(failure) = &report.failure {
        let message = [Some(&failure.message), failure.help.as_ref()].into_iter().flatten();
        let message = message.map(ToString::to_string).collect::<Vec<_>>().join("\n");
        marks.extend(failure.line.map(|line| mark(line, "error", &message)));
        for text in failure.detail.iter().flat_map(|detail| detail.lines()) {
            let error = line_in(text, source).zip(text.split_once("error: "));
            let later = error.filter(|(line, _)| Some(*line) != failure.line);
            marks.extend(later.map(|(line, (_, cause))| mark(line, "error", cause)));
        }
    }
    for note in &Vec::from_iter(report.notes.iter().map(ToString::to_string)) {
        marks.extend(line_in(note, source).map(|line| mark(line, "warning", note)));
    }
    marks
}

/// The line that `text` names, as `main.cpp:12` or as `Line 12`.
fn line_in(text: &str, source: &Source) -> Option<u32> {
    let after_name = text.split_once(&format!("{}:", source.name())).map(|(_, after)| after);
    let after = after_name.or(text.strip_prefix("Line "))?;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
