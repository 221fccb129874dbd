use std::path::{Path, PathBuf};

use gridlab_judge::Exercise;
use gridlab_messages::message;
use gridlab_native::open_exercise;
use gridlab_text::printable;
use gridlab_view::terminal::indent;
use gridlab_view::terminal::style::{ACCENT, paint};
use serde_json::json;

use crate::error::{Answer, CommandError, CommandResult};
use crate::output::{Output, fresh, quoted};

#[derive(clap::Args)]
pub struct Args {
    name: PathBuf,
    dir: PathBuf,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        write(&open_exercise(&self.name)?, &self.dir, Origin::Copied, output)
    }
}

/// Writes `exercise` into the folder `dir`, and says so.
pub(super) fn write(
    exercise: &Exercise,
    dir: &Path,
    origin: Origin,
    output: &mut Output,
) -> CommandResult {
    let mut paths = exercise.files().map(|(name, _)| dir.join(name));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let message = message!(
            "authoring-command-exists",
            file = taken.display().to_string(),
            is_copy = origin == Origin::Copied
        );
        return Err(CommandError::input(message).help(message!("authoring-command-choose-folder")));
    }
    fresh::write(dir, exercise.files())?;

    let solutions = dir.join("solutions");
    std::fs::create_dir_all(&solutions)
        .map_err(|error| CommandError::writing(&solutions, &error))?;
    let names: Vec<_> = exercise.files().map(|(name, _)| name).collect();
    let folder = dir.display().to_string();
    output.show(&json!({"exercise": exercise.name(), "folder": folder, "files": names}), || {
        let done = message!(
            "authoring-command-written",
            is_copy = origin == Origin::Copied,
            files = names.len(),
            folder
        );
        let done = format!("{done}\n\n{}", indent(&names.join("\n")));
        let check = printable(&format!("gridlab exercise check {}", quoted(dir)));
        let next = message!("authoring-command-edit-next", command = paint(ACCENT, check));
        format!("{}\n{next}\n", printable(&done))
    })?;
    Ok(Answer::Yes)
}

/// Where the files of a new folder come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Copied,
    Made,
}
