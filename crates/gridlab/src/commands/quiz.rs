use std::path::{Path, PathBuf};

use gridlab_judge::{Exercise, Language, Question, Quiz};
use gridlab_messages::message;
use gridlab_native::open_exercise;
use gridlab_view::quiz as view;
use gridlab_view::terminal::style::{STRONG, paint};
use serde_json::json;

use crate::error::{Answer, CommandError, CommandResult};
use crate::keyboard::Keyboard;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "NAME|DIR")]
    exercise: PathBuf,
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<Language>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let (exercise, quiz) = open(&self.exercise)?;
        let language = self.lang.or_else(|| latest_language(&exercise));
        if language.is_none() {
            offer_languages(&quiz, output)?;
        }
        let mut keyboard = Keyboard::default();
        let mut answers = Vec::new();
        let mut right = 0;
        for (index, question) in quiz.questions.iter().enumerate() {
            output.say(&view::question_text(&quiz, index, language))?;
            let Some((given, is_right)) = ask(question, &mut keyboard, output)? else {
                output.say("\n")?;
                break;
            };
            output.say(&view::feedback_text(question, is_right))?;
            right += usize::from(is_right);
            answers
                .push(json!({"given": given, "right": is_right, "answer": question.key.answer()}));
        }
        let total = quiz.questions.len();
        let skipped = total - answers.len();
        let value = json!({"exercise": exercise.name(), "total": total, "right": right, "answers": answers});
        output.show(&value, || {
            let result = match skipped {
                0 => message!("quiz-result", right, total),
                _ => message!("quiz-result-unfinished", right, total, skipped),
            };
            paint(STRONG, result) + "\n"
        })?;
        Ok(Answer::Yes)
    }
}

/// The language of the program that was saved last: here, or in a folder that `gridlab new` made.
fn latest_language(exercise: &Exercise) -> Option<Language> {
    let folders = [".", exercise.name()].into_iter().chain(Exercise::BUILT_IN.iter().copied());
    let entries = folders.filter_map(|folder| std::fs::read_dir(folder).ok()).flatten().flatten();
    let programs = entries.filter_map(|entry| {
        let path = entry.path();
        // `robot.h` and its like are gridlab's own, and are written after the starter.
        path.file_stem().filter(|stem| !stem.eq_ignore_ascii_case("robot"))?;
        Some((entry.metadata().ok()?.modified().ok()?, Language::of_name(path.to_str()?)?))
    });
    programs.max().map(|(_, language)| language)
}

/// Tells of `--lang`, if there is a choice.
fn offer_languages(quiz: &Quiz, output: &mut Output) -> Result<(), CommandError> {
    let mut versions = quiz.questions.iter().map(|question| &question.programs[..]);
    if let Some([shown, others @ ..]) = versions.find(|programs| programs.len() > 1) {
        let names: Vec<&str> = others.iter().map(|program| program.language.name()).collect();
        let language = shown.language.to_string();
        let offer = message!("quiz-choose-language", language, names = names.join(", "));
        output.say(&format!("{offer}\n\n"))?;
    }
    Ok(())
}

/// An exercise that must have a quiz.
pub(super) fn open(name: &Path) -> Result<(Exercise, Quiz), CommandError> {
    let exercise = open_exercise(name)?;
    let quiz = exercise.quiz()?.ok_or_else(|| {
        CommandError::input(message!("quiz-none", name = exercise.name()))
            .help(message!("quiz-none-help"))
    })?;
    Ok((exercise, quiz))
}

/// Asks until there is an answer to mark. None if the student stops.
fn ask(
    question: &Question,
    keyboard: &mut Keyboard,
    output: &mut Output,
) -> Result<Option<(String, bool)>, CommandError> {
    let wanted = question.key.wanted();
    while let Some(given) = keyboard
        .ask(&format!("{} ", message!("quiz-prompt", wanted = wanted.to_string())), output)?
    {
        match question.key.mark(&given) {
            Some(is_right) => return Ok(Some((given, is_right))),
            None if ["q", "quit"].contains(&&*given.to_lowercase()) => break,
            None => {
                output.say(&format!("{}\n", message!("quiz-retry", wanted = wanted.to_string())))?
            }
        }
    }
    Ok(None)
}
