//! Checkpoints and shards' results, which are one format.

use std::path::Path;

use gridlab_engine::queens::Tally;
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

/// The tally that the checkpoint at `path` holds of the count that `fresh` begins. It is made if need be.
pub fn resume(fresh: Tally, path: &Path) -> Result<Tally, CommandError> {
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
        return write(&fresh, path).map(|()| fresh);
    }
    let tally = read(path, message!("queens-a-checkpoint"), help.clone())?;
    let name = path.display().to_string();
    let refusal = if tally.job() != fresh.job() {
        message!("queens-other-job", name, theirs = tally.job(), job = fresh.job())
    } else if fresh.is_backtracking() && !tally.is_backtracking() {
        message!("queens-joined-checkpoint", name)
    } else {
        return Ok(tally);
    };
    Err(CommandError::input(refusal).help(help))
}
