use std::path::PathBuf;

use gridlab_messages::message;
use gridlab_text::printable;
use gridlab_view::quiz::moodle_xml;
use serde_json::json;

use crate::commands::quiz;
use crate::error::{Answer, CommandResult};
use crate::output::{self, Output};

/// Write an exercise's quiz as Moodle XML
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab exercise quiz robot-square --out quiz.xml")]
pub struct Args {
    /// The exercise's name or folder
    #[arg(value_name = "NAME|DIR")]
    exercise: PathBuf,

    /// The file to write
    #[arg(short, long, value_name = "XML")]
    out: PathBuf,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let (exercise, quiz) = quiz::open(&self.exercise)?;
        output::keep_apart(&self.out, &self.exercise)?;
        output::save(&self.out, moodle_xml(&exercise, &quiz))?;
        let file = self.out.to_string_lossy();
        let total = quiz.questions.len();
        output
            .show(&json!({"xml": file, "exercise": exercise.name(), "questions": total}), || {
                printable(&format!("{}\n", message!("quiz-exported", file, questions = total)))
            })?;
        Ok(Answer::Yes)
    }
}
