use std::path::PathBuf;

use gridlab_engine::queens::{self, Board, Placement, Solutions};
use gridlab_view::queens as view;

use super::{drawable, read_board, refusal};
use crate::error::{Answer, CommandError, CommandResult};
use crate::output::{Output, SvgFile};
use crate::progress::Progress;

#[derive(clap::Args)]
#[command(after_help = "A solution is the row of each column's queen, from 0 at the bottom.

Examples:
  gridlab queens find 8 --svg eight.svg
  gridlab queens find 8 --first
  gridlab queens find 1000000 --seed 7
  gridlab queens find --board position.txt")]
pub struct Args {
    /// The number of queens, up to 10,000,000
    #[arg(value_parser = super::queens, allow_negative_numbers = true)]
    #[arg(required_unless_present = "board", conflicts_with = "board")]
    n: Option<u32>,

    /// Complete the position in FILE: a line a row, with Q a queen, . free and # blocked
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// Find the first solution in order, for up to 32 queens
    #[arg(long, conflicts_with = "seed")]
    first: bool,

    /// Find a varied solution by local search; the same seed gives the same one
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    svg: SvgFile,
}

#[derive(serde::Serialize)]
struct Found<'a> {
    rows: Option<&'a [u32]>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        self.svg.spare(self.board.as_deref())?;
        let board = self.board.as_deref().map(read_board).transpose()?;
        let n = board.as_ref().map(Board::n).or(self.n).unwrap_or_default();
        let Some(solution) = self.solve(n, board.as_ref())? else {
            let board = board.or_else(|| Board::empty(n).ok());
            let picture = || board.as_ref().map(Board::picture);
            self.svg.save(|| drawable(picture()))?;
            output.show(&Found { rows: None }, || {
                match board.as_ref().and_then(Board::conflict) {
                    _ if self.board.is_none() => format!("No solution exists for {n} queens.\n"),
                    Some(conflict) => {
                        format!("No completion exists: {conflict}.\n{}", view::board(n, picture))
                    }
                    None => "No completion exists: every possibility is ruled out.\n".into(),
                }
            })?;
            return Ok(Answer::No);
        };
        let picture = || match &board {
            Some(board) => Some(board.picture_completed(&solution)),
            None => solution.picture(),
        };
        self.svg.save(|| drawable(picture()))?;
        let found = Found { rows: Some(solution.rows()) };
        output.show(&found, || format!("{solution}\n{}", view::board(n, picture)))?;
        Ok(Answer::Yes)
    }

    fn solve(&self, n: u32, board: Option<&Board>) -> Result<Option<Placement>, CommandError> {
        let progress = Progress::new("Searching");
        if self.first {
            let first = match board {
                Some(board) => board.first(&progress),
                None => Solutions::all(n).map(|mut all| all.next()).map_err(Into::into),
            };
            let help = "without --first, any solution will do, which is far quicker to find";
            return first.map_err(|error| refusal("`find --first`", error).help(help));
        }
        match (board, self.seed) {
            (Some(board), seed) => board.complete(seed.unwrap_or(0), &progress).map_err(Into::into),
            (None, Some(seed)) => queens::find_seeded(n, seed, &progress),
            (None, None) => queens::find(n).map_err(Into::into),
        }
        .map_err(|error| refusal("`find`", error))
    }
}
