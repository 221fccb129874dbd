use std::path::PathBuf;
use std::time::Duration;

use gridlab_engine::Watch;
use gridlab_engine::queens::{self, Board, Error, Placement};
use gridlab_messages::message;
use gridlab_view::queens as view;

use super::{drawable, read_board, refusal};
use crate::error::{Answer, CommandError, CommandResult};
use crate::output::{Output, SvgFile};
use crate::progress::{self, Countdown, Progress};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = super::queens, allow_negative_numbers = true)]
    #[arg(required_unless_present = "board", conflicts_with = "board")]
    n: Option<u32>,
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[arg(long, conflicts_with = "seed")]
    first: bool,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = progress::seconds)]
    time: Option<Duration>,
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
                    _ if self.board.is_none() => format!("{}\n", message!("queens-no-solution", n)),
                    Some(conflict) => {
                        format!(
                            "{}\n{}",
                            message!("queens-no-completion-by-conflict", conflict),
                            view::board(n, picture)
                        )
                    }
                    None => format!("{}\n", message!("queens-no-completion")),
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
        let found = match self.time {
            Some(time) => {
                self.search(n, board, &Countdown::new(message!("command-searching"), time))
            }
            None => self.search(n, board, &Progress::new(message!("command-searching"))),
        };
        found.map_err(|error| match (error, self.time) {
            (Error::Cancelled(_), Some(time)) => {
                let seconds = time.as_secs_f64();
                CommandError::system(message!("queens-timed-out", seconds = seconds.to_string()))
                    .help(message!("queens-timed-out-help"))
            }
            (error, _) if self.first => {
                refusal("`find --first`", error).help(message!("queens-first-is-slow"))
            }
            (error, _) => refusal("`find`", error),
        })
    }

    fn search(
        &self,
        n: u32,
        board: Option<&Board>,
        watch: &dyn Watch,
    ) -> Result<Option<Placement>, Error> {
        match (board, self.seed) {
            (Some(board), _) if self.first => board.first(watch),
            (Some(board), seed) => Ok(board.complete(seed.unwrap_or(0), watch)?),
            (None, _) if self.first => queens::find_first(n, watch),
            (None, Some(seed)) => queens::find_seeded(n, seed, watch),
            (None, None) => Ok(queens::find(n)?),
        }
    }
}
