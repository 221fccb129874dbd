use std::path::{Path, PathBuf};

use gridlab_engine::robot::shape::{Budget, Outcome};
use gridlab_judge::Exercise;
use gridlab_messages::grouped;
use gridlab_messages::message;
use gridlab_native::open_exercise;
use gridlab_text::printable;
use serde_json::json;

use crate::error::{Answer, CommandResult};
use crate::output::{self, Output};
use crate::progress::Progress;

const MILLION: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "NAME|DIR", default_value = ".")]
    exercise: PathBuf,
    #[arg(long, value_name = "MILLIONS", default_value_t = Budget::FULL.0 / MILLION)]
    #[arg(value_parser = crate::cli::within::<u64>(1..=1_000_000_000))]
    budget: u64,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let exercise = open_exercise(&self.exercise)?;
        let exercise = exercise.searched(
            Budget(self.budget * MILLION),
            &Progress::new(message!("command-searching")),
        )?;
        let least = exercise.least_moves()?;
        let found = exercise.files().find(|(name, _)| *name == Exercise::LEAST_FILE);
        let file = self.folder().map(|folder| folder.join(Exercise::LEAST_FILE));
        let stored = file.zip(found.filter(|_| exercise.shape().is_some()));
        if let Some((file, (_, contents))) = &stored {
            output::save(file, contents)?;
        }

        let stored = stored.map(|(file, _)| file.display().to_string());
        let mut document = json!(least);
        document["budget"] = self.budget.into();
        document["stored"] = json!(stored);
        output.show(&document, || {
            let mut text = gridlab_view::shape::least(&least);
            if least.outcome == Outcome::OutOfBudget {
                let budget = grouped(self.budget);
                text += &format!("{}\n", message!("authoring-command-budget", budget));
            }
            text.extend(stored.iter().map(|file| {
                printable(&format!("{}\n", message!("authoring-command-stored", file)))
            }));
            text
        })?;
        Ok(Answer::Yes)
    }

    /// None for a zip.
    fn folder(&self) -> Option<&Path> {
        if self.exercise.ends_with("exercise.toml") {
            return self.exercise.parent();
        }
        self.exercise.is_dir().then_some(&self.exercise)
    }
}
