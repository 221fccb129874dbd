mod best;

mod moves;
mod perft;
mod play;
mod replay;
mod report;
mod start;

use std::time::Duration;

use gridlab_engine::checkers::Engine;

use self::start::Start;
use crate::endgames::Patience;
use crate::error::CommandResult;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Moves(moves::Args),
    Perft(perft::Args),
    #[command(alias = "solve")]
    Best(best::Args),
    Replay(replay::Args),
    Play(play::Args),
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match self.command {
            Command::Moves(args) => args.run(output),
            Command::Perft(args) => args.run(output),
            Command::Best(args) => args.run(output),
            Command::Replay(args) => args.run(output),
            Command::Play(args) => args.run(output),
        }
    }
}

/// An engine for searches of this length. A table much larger than they fill only costs page faults.
fn engine_for(time: Duration) -> Engine {
    let mut engine = Engine::new((4 + time.as_millis() / 25).min(256) as usize);
    engine.set_threads(rayon::current_num_threads());
    engine
}

/// What searches of this length can afford for the large endgame tables.
fn patience_for(time: Duration) -> Patience {
    match time.as_secs() {
        0 => Patience::None,
        1..60 => Patience::ToRead,
        60.. => Patience::ToSolve,
    }
}
