use std::path::PathBuf;

use gridlab_authoring::{Draft, inputs};
use gridlab_judge::Request;
use gridlab_messages::message;
use gridlab_native::{Isolation, Judge, exercise_in_folder};
use gridlab_text::{printable, shorten};
use serde_json::json;

use crate::error::{CommandError, CommandResult};
use crate::output::{self, Output, fresh};
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = ".")]
    dir: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=inputs::MAX_COUNT as i64))]
    count: u16,
    #[arg(long)]
    visible: bool,
    #[arg(long, value_name = "N", default_value_t = Request::DEFAULT_SEED)]
    seed: u64,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        if !self.dir.is_dir() {
            let cause =
                message!("authoring-command-not-folder", path = self.dir.display().to_string());
            return Err(
                CommandError::input(cause).help(message!("authoring-command-not-folder-help"))
            );
        }
        let exercise = exercise_in_folder(&self.dir)?;
        let judge = Judge::new(Isolation::default())?;
        let progress = Progress::new(message!("command-searching"));
        let cases =
            inputs::similar(judge.pipeline(), &exercise, self.count.into(), self.seed, &progress)?;
        drop(progress);

        let before = Draft::of(&exercise);
        let mut draft = before.clone();
        let mut added = Vec::new();
        for case in &cases {
            let path = draft.add_case(&case.input, Some(&case.output), !self.visible)?;
            added.push(json!({"file": path, "input": case.input, "output": case.output}));
        }
        fresh::write(&self.dir, draft.files.iter().map(|(path, bytes)| (&**path, &**bytes)))?;
        // Only `exercise.toml` can have changed: a group may have to name the new files.
        for (path, _) in before.files.iter().filter(|(path, bytes)| draft.files[*path] != **bytes) {
            output::save(&self.dir.join(path), &draft.files[path])?;
        }
        output.show(&json!({"exercise": exercise.name(), "cases": added}), || {
            if added.is_empty() {
                return format!("{}\n", message!("authoring-command-no-inputs"));
            }
            let brief = |text: &str| shorten(&text.trim().replace('\n', " ↵ "), 40);
            let row = |(added, case): (&serde_json::Value, &inputs::NewCase)| {
                let file = added["file"].as_str().unwrap_or_default();
                printable(&format!(
                    "  {file}  {}  →  {}\n",
                    brief(&case.input),
                    brief(&case.output)
                ))
            };
            let rows: String = added.iter().zip(&cases).map(row).collect();
            format!(
                "{}\n\n{rows}",
                message!("authoring-command-inputs-written", count = added.len())
            )
        })?;
        Ok((!cases.is_empty()).into())
    }
}
