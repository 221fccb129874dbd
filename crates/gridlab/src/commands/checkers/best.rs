use std::time::Duration;

use gridlab_engine::board::Side;
use gridlab_engine::checkers::{Engine, Value};
use gridlab_messages::message;

use gridlab_view::checkers as view;
use serde_json::json;

use super::{Start, engine_for, patience_for};
use crate::endgames::{self, Patience};
use crate::error::{Answer, CommandResult};

use crate::output::{Output, SvgFile};
use crate::progress::{Deadline, Progress, seconds};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[arg(long, value_name = "D", conflicts_with = "time")]
    #[arg(value_parser = crate::cli::within::<u32>(1..=Engine::MAX_DEPTH))]
    depth: Option<u32>,
    #[command(flatten)]
    svg: SvgFile,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let game = self.start.game()?;
        let position = game.position();

        let time = self.time.unwrap_or(Duration::from_secs(1));
        let patience = match (self.time, self.depth) {
            (Some(time), _) => patience_for(time),
            // A search to a depth gives the same result whatever the cache holds.
            (None, Some(_)) => Patience::None,
            (None, None) => Patience::ToSolve,
        };
        let mut engine = self
            .depth
            .map_or_else(|| engine_for(time), |depth| Engine::new(1 << (depth / 4).min(8)));
        endgames::supply(&mut engine, position, patience);
        let analysis = match self.depth {
            Some(depth) => {
                engine.analyse(&game, depth, &Progress::new(message!("command-searching")))
            }
            None => engine.analyse(&game, Engine::MAX_DEPTH, &Deadline::after(time)),
        };

        let best = analysis.line.first();
        self.svg.save(|| Ok(position.picture(best.copied().as_slice())))?;
        let proved = analysis.proved.map(|value| match value {
            Value::Win(_) => "win",
            Value::Draw => "draw",
            Value::Loss(_) => "loss",
        });
        let result = json!({
            "move": best,
            "score": analysis.score,
            "proved": proved,
            "plies": analysis.proved.and_then(Value::plies),
            "exact": analysis.exact,
            "line": analysis.line,
            "depth": analysis.depth,
            "nodes": analysis.nodes,
        });
        let board = || view::board(position, game.moves().last().copied(), Side::White);
        output.show(&result, || format!("{}\n{}", board(), view::analysis(&game, &analysis)))?;
        Ok(Answer::Yes)
    }
}
