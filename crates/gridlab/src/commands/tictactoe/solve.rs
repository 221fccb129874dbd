use std::time::Duration;

use gridlab_engine::tictactoe::{self, Fifteen, MoveValue, Player, Position, Solution, Value};
use gridlab_messages::message;
use gridlab_view::tictactoe as view;
use serde_json::json;

use super::Start;
use crate::error::{Answer, CommandResult};
use crate::output::{Output, SvgFile};
use crate::progress::{self, Countdown};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    #[arg(long, visible_alias = "moves")]
    all: bool,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = progress::seconds)]
    time: Duration,
    #[command(flatten)]
    svg: SvgFile,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let position = self.start.position()?;
        let numbers = self.explain.then(|| super::numbers(position)).transpose()?;
        let solve = if self.all { tictactoe::solve_every_move } else { tictactoe::solve };
        let countdown = Countdown::new(message!("tictactoe-searching"), self.time);
        let solution = solve(position, &countdown);
        self.svg.save(|| {
            let mut picture = view::picture(position, &solution);
            if self.explain {
                Fifteen::label(&mut picture);
            }
            Ok(picture)
        })?;
        output.show(&self.json(position, &solution, numbers), || {
            let mut text = view::solution(position, &solution);
            text.extend(
                numbers.map(|numbers| format!("\n{}", view::explanation(position, numbers))),
            );
            let mut values = solution.moves.iter().map(|m| m.value).chain([solution.value]);
            if values.any(|value| value == Value::Unknown) {
                text += &format!(
                    "{}\n",
                    message!("tictactoe-time-limit", limit = format!("{:?}", self.time))
                );
            }
            text
        })?;
        Ok(Answer::Yes)
    }

    fn json(
        &self,
        position: Position,
        solution: &Solution,
        numbers: Option<Fifteen>,
    ) -> serde_json::Value {
        let mut json = json!({
            "position": position,
            "size": position.game().size(),
            "k": position.game().k(),
            "over": position.moves().next().is_none(),
            "to_move": solution.to_move,
            "value": solution.value,
            "move": solution.best.map(|square| square.to_string()),
            "plies": solution.plies,
        });
        if self.all {
            let entry = |m: &MoveValue| json!({"move": m.square.to_string(), "value": m.value, "plies": m.plies});
            json["moves"] = solution.moves.iter().map(entry).collect();
        }
        if let Some(numbers) = numbers {
            for player in Player::ALL {
                let threats = position.threats(player).into_iter().map(|threat| {
                    let line: Vec<String> = threat.line.iter().map(ToString::to_string).collect();
                    json!({"move": threat.square.to_string(), "line": line})
                });
                json["explain"][player.to_string()] = json!({
                    "threats": Vec::from_iter(threats),
                    "numbers": Vec::from_iter(numbers.hand(player).numbers()),
                    "pair_sums": Vec::from_iter(numbers.hand(player).pair_sums()),
                    "winning_numbers": Vec::from_iter(numbers.winning_numbers(player)),
                });
            }
        }
        json
    }
}
