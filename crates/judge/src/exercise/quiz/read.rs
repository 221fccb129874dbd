//! Reads `quiz.toml`, and refuses a question that could not be marked.

use std::collections::BTreeMap;

use gridlab_engine::ParseError;
use gridlab_engine::robot::World;
use gridlab_messages::{Message, message};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::{Key, Measure, Question, Quiz, is_same};
use crate::exercise::spec::{Input, error_at, toml_error};
use crate::{Language, Source};

const FORMAT: u32 = 1;
const MAX_QUESTIONS: usize = 200;
/// One for each letter.
const MAX_CHOICES: usize = 26;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenQuiz {
    format: Option<Spanned<u32>>,
    #[serde(default)]
    hidden: bool,
    #[serde(default, rename = "question")]
    questions: Vec<WrittenQuestion>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenQuestion {
    text: Spanned<String>,
    choices: Option<Spanned<Vec<Value>>>,
    answer: Spanned<Value>,
    tolerance: Option<Spanned<f64>>,
    #[serde(default)]
    explanation: String,
    program: Option<Spanned<String>>,
    language: Option<Spanned<String>>,
    /// By the name of the language.
    #[serde(default)]
    programs: BTreeMap<Spanned<String>, String>,
    world: Option<Spanned<String>>,
    input: Option<Input>,
    from: Option<Spanned<Measure>>,
}

pub(super) fn quiz(text: &str) -> Result<Quiz, ParseError> {
    let written: WrittenQuiz = toml::from_str(text).map_err(|error| toml_error(text, &error))?;
    if let Some(format) = written.format.filter(|format| *format.get_ref() != FORMAT) {
        let cause = message!("exercise-other-format", known = FORMAT, found = format.get_ref());
        return Err(error_at(text, format.span(), cause).help(message!("exercise-update")));
    }
    if !(1..=MAX_QUESTIONS).contains(&written.questions.len()) {
        let error = ParseError::new(message!("exercise-quiz-size", most = MAX_QUESTIONS));
        return Err(error.help(message!("exercise-quiz-size-help")));
    }
    let questions = written.questions.into_iter().map(|written| question(written, text));
    Ok(Quiz { questions: questions.collect::<Result<_, _>>()?, hidden: written.hidden })
}

fn question(written: WrittenQuestion, text: &str) -> Result<Question, ParseError> {
    if written.text.get_ref().trim().is_empty() {
        return Err(error_at(text, written.text.span(), message!("exercise-quiz-empty")));
    }
    if let Some(from) = &written.from {
        let needs_world = *from.get_ref() != Measure::Output;
        let refuse =
            |cause: Message, help: Message| Err(error_at(text, from.span(), cause).help(help));
        if written.program.is_none() && written.programs.is_empty() {
            return refuse(
                message!("exercise-quiz-no-program"),
                message!("exercise-quiz-no-program-help"),
            );
        }
        if needs_world && written.world.is_none() {
            return refuse(
                message!("exercise-quiz-no-world"),
                message!("exercise-quiz-no-world-help"),
            );
        }
        if !needs_world && written.world.is_some() {
            return refuse(
                message!("exercise-quiz-robot-output"),
                message!("exercise-quiz-robot-output-help"),
            );
        }
    }
    let world = written.world.as_ref().map(|world| {
        World::read(world.get_ref()).map_err(|error| {
            let line = error.place.map_or(0, |place| place.line);
            let cause = message!("exercise-quiz-world", line, cause = error.cause);
            let help = error.help.unwrap_or_else(|| message!("exercise-quiz-world-help"));
            error_at(text, world.span(), cause).help(help)
        })
    });
    Ok(Question {
        key: key(&written, text)?,
        programs: programs(&written, text)?,
        world: world.transpose()?,
        from: written.from.map(Spanned::into_inner),
        text: written.text.get_ref().trim().into(),
        input: written.input.map(|input| input.0.trim_end().into()),
        explanation: written.explanation.trim().into(),
    })
}

/// `program` first, or else the one in Python, which is the easiest to read without knowing it.
fn programs(written: &WrittenQuestion, text: &str) -> Result<Vec<Source>, ParseError> {
    let mut programs = Vec::from_iter(lone_program(written, text)?);
    let lone = programs.len();
    for (name, program) in &written.programs {
        let language = language(name, text)?;
        if programs.iter().any(|other| other.language == language) {
            let cause = message!("quiz-language-twice", language = language.to_string());
            return Err(error_at(text, name.span(), cause).help(message!("exercise-leave-out")));
        }
        programs.push(source(program, language));
    }
    programs[lone..].sort_by_key(|program| program.language != Language::Python);
    Ok(programs)
}

fn lone_program(written: &WrittenQuestion, text: &str) -> Result<Option<Source>, ParseError> {
    let Some(program) = &written.program else { return Ok(None) };
    let language = match &written.language {
        Some(name) => language(name, text)?,
        None => Language::of("", program.get_ref()).ok_or_else(|| {
            let error = error_at(text, program.span(), message!("exercise-quiz-unclear-language"));
            error.help(message!("exercise-quiz-unclear-language-help"))
        })?,
    };
    Ok(Some(source(program.get_ref(), language)))
}

fn language(name: &Spanned<String>, text: &str) -> Result<Language, ParseError> {
    name.get_ref().parse().map_err(|unknown: crate::UnknownLanguage| {
        error_at(text, name.span(), message!("exercise-quiz-unknown-language")).help(unknown.help())
    })
}

fn source(program: &str, language: Language) -> Source {
    let name = format!("quiz.{}", language.extension());
    let text = program.replace("\r\n", "\n");
    Source::of(gridlab_syntax::File::new(&name, text, language.grammar()), language)
}

pub(super) fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into())
}

fn key(written: &WrittenQuestion, text: &str) -> Result<Key, ParseError> {
    let answer = as_text(written.answer.get_ref());
    let wrong_answer = |cause: Message| error_at(text, written.answer.span(), cause);
    let Some(listed) = &written.choices else {
        let value = answer.parse().ok().filter(|value: &f64| value.is_finite());
        let value = value.ok_or_else(|| {
            wrong_answer(message!("exercise-quiz-not-a-number"))
                .help(message!("exercise-quiz-not-a-number-help"))
        })?;
        if let Some(tolerance) = &written.tolerance
            && !(0.0..f64::INFINITY).contains(tolerance.get_ref())
        {
            return Err(error_at(text, tolerance.span(), message!("exercise-quiz-tolerance")));
        }
        let tolerance = written.tolerance.as_ref().map_or(0.0, |tolerance| *tolerance.get_ref());
        return Ok(Key::Number { value, tolerance });
    };

    if let Some(tolerance) = &written.tolerance {
        let error =
            error_at(text, tolerance.span(), message!("exercise-quiz-tolerance-with-choices"));
        return Err(error.help(message!("exercise-leave-out")));
    }
    let choices: Vec<String> = listed.get_ref().iter().map(as_text).collect();
    if !(2..=MAX_CHOICES).contains(&choices.len()) {
        let cause = message!("exercise-quiz-choices", most = MAX_CHOICES);
        return Err(error_at(text, listed.span(), cause));
    }
    for (index, choice) in choices.iter().enumerate() {
        if choice.is_empty() || choices[..index].iter().any(|other| is_same(other, choice)) {
            let cause = message!("exercise-quiz-choice-twice", number = index + 1);
            return Err(error_at(text, listed.span(), cause));
        }
    }
    let right = choices.iter().position(|choice| is_same(choice, &answer)).ok_or_else(|| {
        wrong_answer(message!("exercise-quiz-not-a-choice"))
            .help(message!("exercise-quiz-not-a-choice-help"))
    })?;
    Ok(Key::Choice { choices, right })
}
