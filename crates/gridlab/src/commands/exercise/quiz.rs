use std::path::PathBuf;

use gridlab_judge::Language;
use gridlab_messages::message;
use gridlab_text::printable;
use gridlab_view::quiz::moodle_xml;
use serde_json::json;

use crate::commands::quiz;
use crate::error::{Answer, CommandResult};
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "NAME|DIR")]
    exercise: PathBuf,
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<Language>,
    #[arg(short, long, value_name = "XML")]
    out: PathBuf,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let (exercise, quiz) = quiz::open(&self.exercise)?;
        output::keep_apart(&self.out, &self.exercise)?;
        output::save(&self.out, moodle_xml(&exercise, &quiz, self.lang))?;
        let file = self.out.to_string_lossy();
        let total = quiz.questions.len();
        output
            .show(&json!({"xml": file, "exercise": exercise.name(), "questions": total}), || {
                printable(&format!("{}\n", message!("quiz-exported", file, questions = total)))
            })?;
        Ok(Answer::Yes)
    }
}
