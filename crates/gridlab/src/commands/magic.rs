use std::path::{Path, PathBuf};

use gridlab_engine::board::Picture;
use gridlab_engine::magic::{self, BuildError, Grid, Verdict};
use gridlab_messages::{Message, message};
use gridlab_view::magic as view;
use serde::Serialize;

use crate::error::{Answer, CommandError, CommandResult};
use crate::input::Input;
use crate::output::{Output, SvgFile, undrawable};

/// The largest square takes 100 MB when its numbers are saved as floating point.
const MAX_BYTES: u64 = 128 << 20;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("task").required(true))]
pub struct Args {
    #[arg(value_name = "N", group = "task", allow_negative_numbers = true, value_parser = order)]
    order: Option<usize>,
    #[arg(long, value_name = "FILE", group = "task")]
    check: Option<PathBuf>,
    #[command(flatten)]
    svg: SvgFile,
}

#[derive(Serialize)]
struct Built<'a> {
    rows: Option<&'a Grid>,
    sum: Option<i64>,
}

#[derive(Serialize)]
struct Checked<'a> {
    magic: bool,
    order: usize,
    sum: i64,
    #[serde(flatten)]
    verdict: &'a Verdict,
    messages: Vec<Message>,
    skipped: &'a [Message],
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match &self.check {
            Some(path) => self.check(path, output),
            None => self.build(self.order.unwrap_or_default(), output),
        }
    }

    fn build(&self, order: usize, output: &mut Output) -> CommandResult {
        let grid = match magic::build(order) {
            Ok(grid) => grid,
            Err(BuildError::Impossible) => {
                let why = format!("{}\n", message!("magic-impossible"));
                output.show(&Built { rows: None, sum: None }, || why)?;
                return Ok(Answer::No);
            }
            Err(error) => return Err(CommandError::input(error)),
        };
        self.svg.save(|| drawable(grid.picture()))?;
        if output.is_json() {
            output.show(&Built { rows: Some(&grid), sum: Some(grid.magic_sum()) }, String::new)?;
        } else {
            view::rows(&grid).try_for_each(|row| output.raw(row.as_bytes()))?;
            output.text(&view::sum(&grid))?;
        }
        Ok(Answer::Yes)
    }

    fn check(&self, path: &Path, output: &mut Output) -> CommandResult {
        self.svg.spare(Some(path))?;
        let reading = Input::read(path, MAX_BYTES)?.parse(magic::read)?;
        let verdict = magic::check(&reading.grid);
        self.svg.save(|| drawable(verdict.picture(&reading.grid)))?;
        let checked = Checked {
            magic: verdict.is_magic(),
            order: reading.grid.order(),
            sum: reading.grid.magic_sum(),
            verdict: &verdict,
            messages: verdict.flaws.iter().copied().map(Message::from).collect(),
            skipped: &reading.skipped,
        };
        output.show(&checked, || view::verdict(&reading, &verdict))?;
        Ok(verdict.is_magic().into())
    }
}

fn order(text: &str) -> Result<usize, String> {
    text.parse().map_err(|_| message!("magic-bad-order", max = Grid::MAX_ORDER).to_string())
}

fn drawable(picture: Option<Picture>) -> Result<Picture, CommandError> {
    picture.ok_or_else(|| undrawable(message!("magic-rows", count = Grid::MAX_PICTURE_ORDER)))
}
