//! `quiz.toml`: questions to answer before writing the program.

mod read;
#[cfg(test)]
mod tests;
mod translation;

use gridlab_engine::board::{Picture, Square};
use gridlab_engine::robot::{Robot, World};
use gridlab_messages::{Message, message};
use serde::Deserialize;

pub(super) use self::translation::Translation;
use super::Exercise;
use crate::{Error, Language, Source};

/// The file that holds an exercise's quiz.
pub const QUIZ_FILE: &str = "quiz.toml";

/// An exercise's questions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Quiz {
    /// At least one.
    pub questions: Vec<Question>,
    /// Whether the students' copy leaves it out.
    pub hidden: bool,
}

/// One question of a quiz.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// What is asked, in Markdown.
    pub text: String,
    /// A program to show with it, once in each language that it is written in. The first is shown
    /// to a student whose own language is missing.
    pub programs: Vec<Source>,
    /// That program's standard input.
    pub input: Option<String>,
    /// What is right.
    pub key: Key,
    /// Why, in Markdown.
    pub explanation: String,
    /// Where the program's robot walks, and its start.
    pub world: Option<(World, Square)>,
    /// What of the program's run is the answer.
    pub from: Option<Measure>,
}

/// What answers a question.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    /// One of several texts.
    Choice {
        /// The texts, in which backticks mark code.
        choices: Vec<String>,
        /// The index of the right one.
        right: usize,
    },
    /// A number.
    Number {
        /// The right one.
        value: f64,
        /// How far an answer may be from it.
        tolerance: f64,
    },
}

/// What part of a program's run is the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// The number of the robot's moves.
    Moves,
    /// All that it displays.
    Display,
    /// All that the program prints.
    Output,
}

impl Question {
    /// The version of its program for a student of `language`. It may be in another language.
    pub fn program(&self, language: Option<Language>) -> Option<&Source> {
        let own = self.programs.iter().find(|program| Some(program.language) == language);
        own.or(self.programs.first())
    }

    /// The world in which its program runs, with the robot at the start.
    pub fn picture(&self) -> Option<Picture> {
        self.world.as_ref().map(|(world, start)| Robot::new(world, *start).picture(None))
    }
}

impl Key {
    /// What a choice is called: `a` for the first.
    pub fn letter(index: usize) -> char {
        (b'a'..=b'z').nth(index).map_or('?', char::from)
    }

    /// Whether what a student typed is right. None if it is not this kind of answer at all.
    pub fn mark(&self, given: &str) -> Option<bool> {
        let given = given.trim();
        match self {
            Self::Choice { choices, right } => {
                let letter = given.trim_matches(['(', ')', '.']).to_lowercase();
                let mut indexes = 0..choices.len();
                let by_letter = indexes.find(|&index| letter == Self::letter(index).to_string());
                let by_text = || choices.iter().position(|choice| is_same(choice, given));
                by_letter.or_else(by_text).map(|index| index == *right)
            }
            Self::Number { value, tolerance } => {
                // Rounding must not decide an answer that is just at the tolerance.
                let slack = tolerance + value.abs() * f64::EPSILON * 4.0;
                let readings = numbers(given);
                readings.first()?;
                Some(readings.iter().any(|number| (number - value).abs() <= slack))
            }
        }
    }

    /// Whether the `result` of a program is the right answer.
    pub fn agrees_with(&self, result: &str) -> bool {
        match self {
            Self::Choice { choices, right } => is_same(&choices[*right], result),
            Self::Number { .. } => self.mark(result) == Some(true),
        }
    }

    /// The right answer, as a student is told it.
    pub fn answer(&self) -> String {
        match self {
            Self::Choice { choices, right } => {
                format!("{}) {}", Self::letter(*right), choices[*right])
            }
            Self::Number { value, .. } => value.to_string(),
        }
    }

    /// What to type, as the end of a sentence: `a number`, or `a letter from a to c`.
    pub fn wanted(&self) -> Message {
        match self {
            Self::Choice { choices, .. } => {
                message!(
                    "exercise-quiz-wants-letter",
                    last = Self::letter(choices.len().saturating_sub(1))
                )
            }
            Self::Number { .. } => message!("exercise-quiz-wants-number"),
        }
    }
}

/// Whether two texts differ only in their spacing and their marks for code.
fn is_same(one: &str, other: &str) -> bool {
    one.replace('`', "").split_whitespace().eq(other.replace('`', "").split_whitespace())
}

/// What `text` may mean. A comma is a decimal point in some countries, and parts thousands in others.
fn numbers(text: &str) -> Vec<f64> {
    let text = text.replace('\u{2212}', "-");
    let is_grouped = pattern!(r"^-?\d{1,3}([, ]\d{3})+$").is_match(&text);
    let ungrouped = is_grouped.then(|| text.replace([',', ' '], ""));
    let spellings = [text.replace(',', ".")].into_iter().chain(ungrouped);
    let numbers = spellings.filter_map(|spelling| spelling.parse::<f64>().ok());
    numbers.filter(|number| number.is_finite()).collect()
}

impl Exercise {
    /// Its quiz, if it has one. A mistake in the quiz does not keep the exercise from opening.
    pub fn quiz(&self) -> Result<Option<Quiz>, Error> {
        let Some(text) = self.folder.text(QUIZ_FILE) else { return Ok(None) };
        let quiz = read::quiz(&text).map_err(|error| self.folder.error(QUIZ_FILE, error))?;
        let translate = |path: &str, text: &str| {
            let translated = Translation::read(text).and_then(|words| words.apply(quiz.clone()));
            translated.map_err(|error| self.folder.error(path, error))
        };
        // A teacher learns of a faulty translation in any locale.
        for (_, path) in self.translations_of(QUIZ_FILE) {
            translate(path, &self.folder.text(path).unwrap_or_default())?;
        }
        match self.translated(QUIZ_FILE) {
            Some((path, text)) => translate(&path, &text).map(Some),
            None => Ok(Some(quiz)),
        }
    }
}
