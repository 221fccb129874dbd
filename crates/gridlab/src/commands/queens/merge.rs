use std::path::PathBuf;

use gridlab_engine::queens::{self, MergeError, Shard, Tally};

use super::{Total, saved};
use crate::error::{Answer, CommandError, CommandResult};
use crate::output::Output;

/// How many files an error names for each kind of fault.
const MAX_NAMED: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlab queens count 12 --shard 1/2 --json > shard-1.json
  gridlab queens count 12 --shard 2/2 --json > shard-2.json
  gridlab queens merge shard-1.json shard-2.json")]
pub struct Args {
    /// Each shard's JSON, or its finished checkpoint
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let help = "make each file with `gridlab queens count N --shard I/K --json > FILE`";
        let tallies = self.files.iter().map(|path| saved::read(path, "a shard's result", help));
        let tallies = tallies.collect::<Result<Vec<_>, _>>()?;
        let count = queens::merge(&tallies).map_err(|error| self.explain(&error, &tallies))?;
        let job = tallies[0].job().with_shard(Shard::WHOLE);
        output.show(&Total { count }, || gridlab_view::queens::count(job, count))?;
        Ok(Answer::Yes)
    }

    fn explain(&self, error: &MergeError, tallies: &[Tally]) -> CommandError {
        let (name, job) = (|at: usize| self.files[at].display(), |at: usize| tallies[at].job());
        let mut faults = few(error.mismatched.iter().map(|&(at, model)| {
            format!(
                "mismatched: {} is {}, but {} is {}",
                name(at),
                job(at),
                name(model),
                job(model)
            )
        }));
        faults.extend(few(error.repeated.iter().map(|&(at, first)| {
            format!(
                "repeated: shard {} is in both {} and {}",
                job(at).shard(),
                name(first),
                name(at)
            )
        })));
        faults.extend(few(error.unfinished.iter().map(|&at| {
            format!("unfinished: shard {} in {} has more to count", job(at).shard(), name(at))
        })));
        if !error.missing.is_empty() {
            let of = job(error.mismatched.first().map_or(0, |pair| pair.1)).shard().of();
            let plural = if error.missing.len() == 1 { "" } else { "s" };
            faults.push(format!("missing: shard{plural} {} of {of}", ranges(&error.missing)));
        }
        CommandError::input(format!("{error}\n  {}", faults.join("\n  ")))
            .help("give every shard of one count once, each counted to its end")
    }
}

fn few(faults: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let more = faults.len().saturating_sub(MAX_NAMED);
    faults.take(MAX_NAMED).chain((more > 0).then(|| format!("and {more} more like that"))).collect()
}

/// Rising numbers as `sbatch --array` takes them: `2,3,5-9`.
fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] if run.len() > 3 => vec![format!("{first}-{last}")],
        _ => run.iter().map(u32::to_string).collect(),
    });
    runs.collect::<Vec<_>>().join(",")
}
