use gridlab_engine::queens::Solutions;

use super::refusal;
use crate::error::{Answer, CommandResult};
use crate::output::{JsonList, Output};

/// Above this many queens solutions come slowly, and each is shown at once.
const MAX_BUFFERED: u32 = 18;

#[derive(clap::Args)]
#[command(after_help = "Each line is the row of each column's queen, from 0 at the bottom.

Examples:
  gridlab queens list 6
  gridlab queens list 8 --unique
  gridlab queens list 20 --limit 3")]
pub struct Args {
    /// The number of queens, up to 37
    #[arg(value_parser = super::queens, allow_negative_numbers = true)]
    n: u32,

    /// Give one solution of each set that are turns or reflections of each other
    #[arg(long)]
    unique: bool,

    /// Stop after K solutions
    #[arg(long, value_name = "K")]
    limit: Option<usize>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let solutions =
            if self.unique { Solutions::unique(self.n) } else { Solutions::all(self.n) };
        let solutions = solutions.map_err(|error| refusal("`list`", error))?;
        let mut list = JsonList::new("solutions");
        let names: Vec<String> = (0..self.n).map(|row| row.to_string()).collect();

        for solution in solutions.take(self.limit.unwrap_or(usize::MAX)) {
            let rows: Vec<&str> =
                solution.rows().iter().map(|&row| &*names[row as usize]).collect();
            match output.is_json() {
                true => list.push(output, format_args!("[{}]", rows.join(",")))?,
                false => output.raw((rows.join(" ") + "\n").as_bytes())?,
            }
            if self.n > MAX_BUFFERED {
                output.flush()?;
            }
        }
        if output.is_json() {
            list.end(output, None)?;
        }
        Ok(Answer::Yes)
    }
}
