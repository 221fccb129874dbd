//! Checkpoints and shards' results, which are one format.

use std::path::Path;

use gridlab_engine::queens::{Job, Tally};
use gridlab_messages::{Message, message};

use crate::error::CommandError;
use crate::input::Input;
use crate::output::save;

/// Reads the tally in `path`. Errors call it `what`, such as "a checkpoint", and end with `help`.
pub fn read(path: &Path, what: Message, help: Message) -> Result<Tally, CommandError> {
    let Input { name, text } = Input::read(path, 1 << 16)?;
    serde_json::from_str(&text).map_err(|error| {
        let cause = if text.trim().is_empty() {
            message!("queens-empty-file").to_string()
        } else {
            error.to_string()
        };
        CommandError::input(message!("queens-wrong-file", name, what, cause)).help(help)
    })
}

pub fn write(tally: &Tally, path: &Path) -> Result<(), CommandError> {
    let json = serde_json::to_string(tally).map_err(Message::verbatim);
    save(path, json.map_err(CommandError::system)? + "\n")
}

/// The tally of `job` that the checkpoint at `path` holds, which is made if need be.
pub fn resume(job: Job, path: &Path) -> Result<Tally, CommandError> {
    let help = message!("queens-checkpoint-help");
    let file = path.metadata().ok();
    if path == Path::new("-") || file.as_ref().is_some_and(|file| !file.is_file()) {
        return Err(CommandError::input(message!(
            "queens-bad-checkpoint",
            file = path.display().to_string()
        ))
        .help(message!("queens-bad-checkpoint-help")));
    }
    // An empty file, as `mktemp` makes, holds nothing to lose.
    if file.is_none_or(|file| file.len() == 0) {
        let tally = Tally::new(job);
        return write(&tally, path).map(|()| tally);
    }
    let tally = read(path, message!("queens-a-checkpoint"), help.clone())?;
    if tally.job() != job {
        let (name, theirs) = (path.display(), tally.job());
        let message = message!("queens-other-job", name = name.to_string(), theirs, job);
        return Err(CommandError::input(message).help(help));
    }
    Ok(tally)
}
