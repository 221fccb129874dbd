use std::path::PathBuf;

use gridlab_engine::queens::{self, MergeError, Shard, Tally};
use gridlab_messages::{Message, message};

use super::{Total, saved};
use crate::error::{Answer, CommandError, CommandResult};
use crate::output::Output;

/// How many files an error names for each kind of fault.
const MAX_NAMED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let help = message!("queens-shard-help");
        let tallies = self
            .files
            .iter()
            .map(|path| saved::read(path, message!("queens-a-shard"), help.clone()));
        let tallies = tallies.collect::<Result<Vec<_>, _>>()?;
        let count = queens::merge(&tallies).map_err(|error| self.explain(&error, &tallies))?;
        let job = tallies[0].job().with_shard(Shard::WHOLE);
        output.show(&Total { count }, || gridlab_view::queens::count(job, count))?;
        Ok(Answer::Yes)
    }

    fn explain(&self, error: &MergeError, tallies: &[Tally]) -> CommandError {
        let (name, job) =
            (|at: usize| self.files[at].display().to_string(), |at: usize| tallies[at].job());
        let mut faults = few(error.mismatched.iter().map(|&(at, model)| {
            if job(at).with_shard(job(model).shard()) == job(model)
                && job(at).shard().of() == job(model).shard().of()
            {
                let [backtracked, joined] =
                    if tallies[at].is_backtracking() { [at, model] } else { [model, at] }.map(name);
                return message!("queens-other-method", backtracked, joined);
            }
            message!(
                "queens-mismatched",
                file = name(at),
                job = job(at),
                model = name(model),
                model_job = job(model)
            )
        }));
        faults.extend(few(error.repeated.iter().map(|&(at, first)| {
            message!(
                "queens-repeated",
                shard = job(at).shard().to_string(),
                first = name(first),
                file = name(at)
            )
        })));
        faults.extend(few(error.unfinished.iter().map(|&at| {
            message!("queens-unfinished", shard = job(at).shard().to_string(), file = name(at))
        })));
        if !error.missing.is_empty() {
            let of = job(error.mismatched.first().map_or(0, |pair| pair.1)).shard().of();
            faults.push(message!(
                "queens-missing-shards",
                count = error.missing.len(),
                shards = ranges(&error.missing),
                of
            ));
        }
        let lines = [Message::from(error.clone())].into_iter().chain(faults);
        CommandError::input(Message::joined(lines, "\n  ")).help(message!("queens-merge-help"))
    }
}

fn few(faults: impl ExactSizeIterator<Item = Message>) -> Vec<Message> {
    let more = faults.len().saturating_sub(MAX_NAMED);
    faults.take(MAX_NAMED).chain((more > 0).then(|| message!("queens-more-faults", more))).collect()
}

/// Rising numbers as `sbatch --array` takes them: `2,3,5-9`.
fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] if run.len() > 3 => vec![format!("{first}-{last}")],
        _ => run.iter().map(u32::to_string).collect(),
    });
    runs.collect::<Vec<_>>().join(",")
}
