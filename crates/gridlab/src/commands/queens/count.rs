use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gridlab_engine::queens::{Counting, Job, Kernel, Shard, Tally};
use gridlab_messages::message;
use gridlab_view::queens as view;

use super::{Total, read_board, refusal, saved};
use crate::error::{Answer, CommandError, CommandResult};
use crate::output::Output;
use crate::progress::Progress;

/// The stretches of work between checkpoints double until they take this long.
const BETWEEN_SAVES: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = super::queens, allow_negative_numbers = true)]
    #[arg(required_unless_present = "board")]
    n: Option<u32>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["n", "unique", "shard", "checkpoint", "backtrack"])]
    board: Option<PathBuf>,
    #[arg(long)]
    unique: bool,
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[arg(long)]
    backtrack: bool,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        if let Some(path) = &self.board {
            let count = read_board(path)?.count(&Progress::new(message!("command-counting")));
            let count = count.map_err(CommandError::system)?;
            output.show(&Total { count }, || view::completions(count))?;
            return Ok(Answer::Yes);
        }
        let n = self.n.unwrap_or_default();
        let job = if self.unique { Job::unique(n) } else { Job::all(n) };
        let job = job.map_err(|error| refusal("`count`", error))?;
        let job = job.with_shard(self.shard.unwrap_or(Shard::WHOLE));
        let mut tally = if self.backtrack { Tally::backtracking(job) } else { Tally::new(job) };
        if let Some(path) = &self.checkpoint {
            tally = count_saving(saved::resume(tally, path)?, path)?;
        }
        let count = tally.finish(Kernel::best(), &Progress::new(message!("command-counting")));
        let count = count.map_err(CommandError::system)?;
        match self.shard {
            Some(_) => output.show(&tally, || view::count(job, count))?,
            None => output.show(&Total { count }, || view::count(job, count))?,
        }
        Ok(Answer::Yes)
    }
}

fn count_saving(mut tally: Tally, path: &Path) -> Result<Tally, CommandError> {
    let mut counting = Counting::new(tally);
    let progress = Progress::new(message!("command-counting"));
    let mut pieces: u64 = 16;
    while tally.count().is_none() {
        let start = Instant::now();
        tally =
            counting.advance(pieces, Kernel::best(), &progress).map_err(CommandError::system)?;
        let spent = start.elapsed();
        saved::write(&tally, path)?;
        // A slow network disk gets longer stretches.
        if spent < BETWEEN_SAVES.max(20 * (start.elapsed() - spent)).min(60 * BETWEEN_SAVES) {
            pieces = pieces.saturating_mul(2);
        }
    }
    Ok(tally)
}
