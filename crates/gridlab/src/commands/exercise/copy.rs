use std::path::{Path, PathBuf};

use gridlab_judge::Exercise;
use gridlab_native::open_exercise;
use gridlab_text::printable;
use gridlab_view::terminal::style::{ACCENT, paint};
use gridlab_view::terminal::{counted, indent};
use serde_json::json;

use crate::error::{Answer, CommandError, CommandResult};
use crate::output::{Output, fresh, quoted};

/// Copy an exercise into a folder, to make it your own
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab exercise copy robot-maze week5
  gridlab exercise copy queens my-queens")]
pub struct Args {
    /// The exercise's name, as `gridlab list` shows it, or its folder
    name: PathBuf,

    /// The folder to make, whose name becomes the exercise's. No file is ever overwritten
    dir: PathBuf,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        write(&open_exercise(&self.name)?, &self.dir, ["copied", "Copied"], output)
    }
}

/// Writes `exercise` into the folder `dir`, and says so with the two forms of a verb.
pub(super) fn write(
    exercise: &Exercise,
    dir: &Path,
    [participle, past]: [&str; 2],
    output: &mut Output,
) -> CommandResult {
    let mut paths = exercise.files().map(|(name, _)| dir.join(name));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let message = format!("{} exists already, so nothing was {participle}", taken.display());
        return Err(CommandError::input(message).help("choose another folder"));
    }
    fresh::write(dir, exercise.files())?;

    let solutions = dir.join("solutions");
    std::fs::create_dir_all(&solutions)
        .map_err(|error| CommandError::writing(&solutions, &error))?;
    let names: Vec<_> = exercise.files().map(|(name, _)| name).collect();
    let folder = dir.display().to_string();
    output.show(&json!({"exercise": exercise.name(), "folder": folder, "files": names}), || {
        let files = counted(names.len(), "file");
        let done = format!("{past} {files} into {folder}:\n\n{}", indent(&names.join("\n")));
        let check = printable(&format!("gridlab exercise check {}", quoted(dir)));
        let next = "Edit them, put a solution of yours in solutions/, then";
        format!("{}\n{next}: {}\n", printable(&done), paint(ACCENT, check))
    })?;
    Ok(Answer::Yes)
}
