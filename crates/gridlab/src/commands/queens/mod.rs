mod check;
mod compare;
mod count;
mod find;
mod list;
mod merge;
mod saved;

use std::path::Path;

use gridlab_engine::Cancelled;
use gridlab_engine::board::{Figure, Picture, Size};
use gridlab_engine::queens::{Board, Error, OutOfRange};
use gridlab_messages::grouped;
use gridlab_messages::message;

use crate::error::{CommandError, CommandResult};
use crate::input::Input;
use crate::output::{MAX_SVG_PIECES, Output, undrawable};

/// Room for the largest board or placement, in UTF-16 with separators.
const MAX_FILE_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(alias = "solve")]
    Find(find::Args),
    List(list::Args),
    Check(check::Args),
    Compare(compare::Args),
    Count(count::Args),
    Merge(merge::Args),
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match self.command {
            Command::Find(args) => args.run(output),
            Command::List(args) => args.run(output),
            Command::Check(args) => args.run(output),
            Command::Compare(args) => args.run(output),
            Command::Count(args) => args.run(output),
            Command::Merge(args) => args.run(output),
        }
    }
}

/// The JSON of a whole count.
#[derive(serde::Serialize)]
struct Total {
    count: u128,
}

/// Reads the argument N, which may have separators between its thousands.
fn queens(text: &str) -> Result<u32, String> {
    let mut groups = text.split([',', '_']);
    let digits = groups.next().unwrap_or_default().to_owned();
    let digits =
        groups.try_fold(digits, |digits, group| (group.len() == 3).then(|| digits + group));
    let n = digits.and_then(|digits| digits.parse().ok());
    n.ok_or_else(|| message!("queens-bad-number").to_string())
}

fn read_board(path: &Path) -> Result<Board, CommandError> {
    Input::read(path, MAX_FILE_BYTES)?.parse(str::parse)
}

/// The failure of `doing`, such as "`count`". No watch of these commands cancels.
fn refusal(doing: &str, error: impl Into<Error>) -> CommandError {
    match error.into() {
        Error::OutOfRange(OutOfRange { n, max, .. }) => {
            let [n, max] = [n, max].map(grouped);
            CommandError::input(message!("queens-command-range", command = doing, max, n))
        }
        Error::Cancelled(Cancelled) => CommandError::system(Cancelled),
    }
}

fn drawable(picture: Option<Picture>) -> Result<Picture, CommandError> {
    let picture = picture
        .ok_or_else(|| undrawable(message!("queens-count-queens", count = Size::MAX_SIDE)))?;
    match picture.pieces.iter().filter(|piece| piece.1 != Figure::Blocker).nth(MAX_SVG_PIECES) {
        Some(_) => Err(undrawable(message!("queens-count-pieces", count = MAX_SVG_PIECES))),
        None => Ok(picture),
    }
}
