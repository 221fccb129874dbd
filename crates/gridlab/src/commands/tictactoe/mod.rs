mod census;
mod play;
mod solve;

use gridlab_engine::board::Size;
use gridlab_engine::tictactoe::{Fifteen, Game, Position};
use gridlab_messages::message;

use crate::error::{CommandError, CommandResult};
use crate::input::Input;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(alias = "best")]
    Solve(solve::Args),
    Play(play::Args),
    Census(census::Args),
}

#[derive(clap::Args)]
struct Rules {
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    #[arg(long, short, default_value_t = 3)]
    k: u32,
}

#[derive(clap::Args)]
struct Start {
    #[command(flatten)]
    rules: Rules,
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    position: Option<String>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match self.command {
            Command::Solve(args) => args.run(output),
            Command::Play(args) => args.run(output),
            Command::Census(args) => args.run(output),
        }
    }
}

impl Rules {
    fn game(&self) -> Result<Game, CommandError> {
        let size = self.size.unwrap_or(Game::CLASSIC.size());
        Game::new(size, Game::CLASSIC.k())
            .map_err(|error| CommandError::in_text("--size", "", error))?;
        Game::new(size, self.k).map_err(|error| CommandError::in_text("--k", "", error))
    }
}

impl Start {
    fn position(&self) -> Result<Position, CommandError> {
        let game = self.rules.game()?;
        let Some(text) = &self.position else { return Ok(Position::start(game)) };
        let input = Input::position("--position", text)?;
        input.parse(|text| Position::parse(text, self.rules.size, game.k()))
    }
}

/// The position as numbers, for `--explain`.
fn numbers(position: Position) -> Result<Fifteen, CommandError> {
    Fifteen::of(position).ok_or_else(|| {
        CommandError::input(message!(
            "tictactoe-explain-classic-only",
            classic = Game::CLASSIC.to_string(),
            game = position.game().to_string()
        ))
        .help(message!("tictactoe-explain-classic-only-help"))
    })
}
