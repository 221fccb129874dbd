//! A quiz: for the terminal, for a page and for Moodle.

use gridlab_judge::{Exercise, Key, Language, Question, Quiz, Source};
use gridlab_messages::{Message, message};
use gridlab_text::{pattern, printable};
use minijinja::{Value, context};

use crate::markup::marked;
use crate::sheet::markdown;
use crate::terminal::style::{ACCENT, BAD, FAINT, GOOD, STRONG, paint};
use crate::terminal::{draw, indent};
use crate::{html, svg};

/// The question with this index, up to where its answer is typed.
pub fn question_text(quiz: &Quiz, index: usize, language: Option<Language>) -> String {
    let question = &quiz.questions[index];
    let heading = message!("quiz-heading", number = index + 1, total = quiz.questions.len());
    let mut blocks = vec![paint(STRONG, heading), markdown::for_terminal(&question.text)];
    if let Some(program) = question.program(language) {
        let caption = paint(FAINT, caption(program, language));
        blocks.push(format!("{caption}\n{}", indent(&printable(program.text()))));
    }
    if let Some(input) = &question.input {
        blocks.push(format!(
            "{}\n{}",
            paint(FAINT, message!("quiz-input")),
            indent(&printable(input))
        ));
    }
    if let Some(picture) = question.picture() {
        let caption = paint(FAINT, message!("quiz-robot-key"));
        blocks.push(format!("{caption}\n{}", indent(&draw(&picture))));
    }
    let choice = |(index, text): (usize, &String)| {
        format!("  {} {}\n", paint(ACCENT, format!("{})", Key::letter(index))), printable(text))
    };
    blocks.push(choices(question).iter().enumerate().map(choice).collect());
    blocks.retain(|block| !block.is_empty());
    blocks.iter().map(|block| format!("{}\n\n", block.trim_end_matches('\n'))).collect()
}

/// Names the language of `program`, and says so if that is not the one that was `wanted`.
fn caption(program: &Source, wanted: Option<Language>) -> Message {
    let language = program.language.to_string();
    match wanted.filter(|&wanted| wanted != program.language) {
        Some(wanted) => message!("quiz-program-in-other", language, wanted = wanted.to_string()),
        None => message!("quiz-program-in", language),
    }
}

/// What a student is told after an answer.
pub fn feedback_text(question: &Question, is_right: bool) -> String {
    let verdict = match is_right {
        true => paint(GOOD, message!("quiz-right")),
        false => {
            format!(
                "{} {}",
                paint(BAD, message!("quiz-wrong")),
                message!("quiz-answer", answer = printable(&question.key.answer().to_string()))
            )
        }
    };
    format!("{verdict}\n{}\n\n", markdown::for_terminal(&question.explanation))
}

fn choices(question: &Question) -> &[String] {
    match &question.key {
        Key::Choice { choices, .. } => choices,
        Key::Number { .. } => &[],
    }
}

/// The questions as forms for `site/page/quiz.js`. They hold no answer.
pub fn forms(quiz: &Quiz) -> String {
    let variables = |question: &Question| {
        let choice = |(index, text): (usize, &String)| {
            context! { letter => Key::letter(index), html => Value::from_safe_string(marked(text)) }
        };
        let picture = question.picture();
        context! {
            picture => picture.map(|picture| Value::from_safe_string(svg::element(&picture))),
            choices => choices(question).iter().enumerate().map(choice).collect::<Vec<_>>(),
            ..asked(question, Language::EVERY)
        }
    };
    let questions: Vec<Value> = quiz.questions.iter().map(variables).collect();
    html::fill("pages/quiz.html", context! { questions })
}

/// What a page says of an answer whose `mark` is that of [`Key::mark`].
pub fn feedback_html(question: &Question, mark: Option<bool>) -> String {
    let variables = context! {
        mark,
        has_choices => !choices(question).is_empty(),
        answer => Value::from_safe_string(marked(&question.key.answer())),
        explanation => Value::from_safe_string(markdown::render(&question.explanation)),
    };
    html::fill("pages/quiz_feedback.html", variables)
}

/// The variables of `pages/question.html`, but for the world. It has a program for each of `languages`.
fn asked(question: &Question, languages: &[Language]) -> Value {
    let version = |&language: &Language| {
        let program = question.program(Some(language))?;
        let caption = caption(program, Some(language));
        Some(context! { language, caption, text => program.text().trim_end() })
    };
    context! {
        text => Value::from_safe_string(markdown::render(&question.text)),
        programs => languages.iter().filter_map(version).collect::<Vec<_>>(),
        input => question.input,
    }
}

/// The quiz in Moodle's XML format for questions. Without a `language`, every version of a
/// program is there for the student to unfold.
pub fn moodle_xml(exercise: &Exercise, quiz: &Quiz, language: Option<Language>) -> String {
    // Moodle wants HTML as the text of an element, so none of these strings is marked as safe.
    let variables = |question: &Question| {
        let drawing = question.picture().map(|picture| unstyled(&draw(&picture)));
        let languages = match language {
            Some(language) => vec![language],
            None => question.programs.iter().map(|program| program.language).collect(),
        };
        let folded = languages.len() > 1;
        let key = match &question.key {
            Key::Choice { choices, right } => {
                let choices: Vec<String> =
                    choices.iter().map(|choice| unfiltered(&marked(choice))).collect();
                context! { choices, right }
            }
            Key::Number { value, tolerance } => {
                context! { value => value.to_string(), tolerance => tolerance.to_string() }
            }
        };
        context! {
            html => unfiltered(&html::fill("pages/question.html", context! { drawing, folded, ..asked(question, &languages) })),
            explanation => unfiltered(&markdown::render(&question.explanation)),
            ..key
        }
    };
    let questions: Vec<Value> = quiz.questions.iter().map(variables).collect();
    html::fill("moodle.xml", context! { name => exercise.name(), questions }) + "\n"
}

/// `html`, kept from Moodle's filter that makes pictures of `(n)`, `(y)` or `8-)`. It spares `<pre>`.
fn unfiltered(html: &str) -> String {
    let may_be_emoticon = |c: char| c.is_ascii_punctuation() && !".,?!".contains(c);
    let guarded = |piece: &str| match !piece.starts_with('<') && piece.contains(may_be_emoticon) {
        true => format!(r#"<span class="nolink">{piece}</span>"#),
        false => piece.into(),
    };
    let pieces = pattern!(r"(?s)<pre\b.*?</pre>|<[^>]*>|[^<]+").find_iter(html);
    pieces.map(|piece| guarded(piece.as_str())).collect()
}

fn unstyled(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}
