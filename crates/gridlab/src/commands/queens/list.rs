use gridlab_engine::queens::Solutions;

use super::refusal;
use crate::error::{Answer, CommandResult};
use crate::output::{JsonList, Output};

/// Above this many queens solutions come slowly, and each is shown at once.
const MAX_BUFFERED: u32 = 18;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = super::queens, allow_negative_numbers = true)]
    n: u32,
    #[arg(long)]
    unique: bool,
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
