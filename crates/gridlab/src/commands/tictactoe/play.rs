use std::io::IsTerminal;
use std::time::Duration;

use gridlab_engine::board::{Mark, Square};
use gridlab_engine::tictactoe::{self, Fifteen, Player, Position, Status};
use gridlab_messages::message;
use gridlab_text::{printable, shorten};
use gridlab_view::terminal::style::{BAD, FAINT, GOOD, STRONG, paint};
use gridlab_view::terminal::{draw, indent};
use gridlab_view::tictactoe as view;
use serde_json::json;

use super::Start;
use crate::error::{Answer, CommandError, CommandResult};
use crate::keyboard::Keyboard;
use crate::output::{Output, SvgFile};
use crate::progress::{self, Deadline};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(long = "as", visible_alias = "side", value_name = "X|O", default_value = "X")]
    human: Player,
    #[command(flatten)]
    start: Start,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = progress::seconds)]
    time: Duration,
    #[command(flatten)]
    svg: SvgFile,
}

enum Request {
    Move(Square),
    Undo,
    Quit,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let mut position = self.start.position()?;
        self.explain.then(|| super::numbers(position)).transpose()?;
        let mut keyboard = Keyboard::default();
        let (human, game) = (self.human, position.game());
        output.say(&format!(
            "{}\n{}\n",
            message!("tictactoe-opening", human = human.to_string(), game),
            paint(FAINT, self.help())
        ))?;

        // Each move, with the position that it was made in.
        let mut history: Vec<(Position, Square)> = Vec::new();
        while position.status() == Status::Playing {
            let request = if position.to_move() == human {
                output.say(&self.board(position, &history))?;
                self.ask(position, &mut keyboard, output)?
            } else {
                let square = tictactoe::choose_move(position, &Deadline::after(self.time));
                let square = square.expect("an unfinished game has a move");
                output
                    .say(&format!("{}\n", message!("game-reply", reply = paint(STRONG, square))))?;
                Request::Move(square)
            };
            match request {
                Request::Move(square) => {
                    history.push((position, square));
                    position = position.play(square).map_err(CommandError::system)?;
                }
                Request::Undo => match history.iter().rposition(|past| past.0.to_move() == human) {
                    Some(turn) => {
                        position = history[turn].0;
                        history.truncate(turn);
                    }
                    None => output.say(&format!("{}\n", message!("game-nothing-to-undo")))?,
                },
                Request::Quit => break,
            }
        }

        let (result, words) = match position.status() {
            Status::Playing => ("unfinished", None),
            Status::Drawn => ("draw", Some(paint(STRONG, message!("tictactoe-drawn")))),
            Status::Won(winner) if winner == human => {
                ("win", Some(paint(GOOD, message!("tictactoe-you-win"))))
            }
            Status::Won(_) => ("loss", Some(paint(BAD, message!("tictactoe-gridlab-wins")))),
        };
        output.say(&match words {
            Some(words) => format!("{}{words}\n", self.board(position, &history)),
            None => format!("{}\n", message!("tictactoe-stopped", position = position.to_string())),
        })?;
        self.svg.save(|| Ok(position.picture()))?;
        let moves: Vec<String> = history.iter().map(|past| past.1.to_string()).collect();
        let json = json!({"you": human, "result": result, "moves": moves, "position": position});
        output.show(&json, String::new)?;
        Ok(Answer::Yes)
    }

    fn help(&self) -> String {
        message!("tictactoe-play-help", takes_numbers = self.explain).to_string()
    }

    fn board(&self, position: Position, history: &[(Position, Square)]) -> String {
        let mut picture = position.picture();
        picture.marks.extend(history.last().map(|past| (past.1, Mark::Focus)));
        match Fifteen::of(position).filter(|_| self.explain) {
            Some(numbers) => format!("\n{}\n", view::explanation(position, numbers)),
            None => format!("\n{}\n", indent(&draw(&picture))),
        }
    }

    /// Asks until the answer is a legal move, or else changes the game.
    fn ask(
        &self,
        position: Position,
        keyboard: &mut Keyboard,
        output: &mut Output,
    ) -> Result<Request, CommandError> {
        loop {
            let line = keyboard.ask(
                &format!("{} ", message!("tictactoe-prompt", player = self.human.to_string())),
                output,
            )?;
            let line = line.map(|line| shorten(&line, 40).to_lowercase());
            // Only a terminal shows what was typed, and ends the prompt's line.
            if line.is_none() || !std::io::stdin().is_terminal() {
                output.say(&format!("{}\n", printable(line.as_deref().unwrap_or_default())))?;
            }
            let line = line.unwrap_or_else(|| "quit".into());
            let numbered = line.parse().ok().and_then(Fifteen::square).filter(|_| self.explain);
            let reply = match (line.as_str(), numbered.or(line.parse().ok())) {
                ("quit" | "q" | "exit" | "resign", _) => return Ok(Request::Quit),
                ("undo" | "u", _) => return Ok(Request::Undo),
                ("hint" | "h", _) => view::verdict(
                    position,
                    &tictactoe::solve(position, &Deadline::after(self.time)),
                ),
                ("board", _) => self.board(position, &[]),
                ("moves", _) => {
                    position.moves().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
                }
                ("" | "help" | "?", _) => self.help(),
                (_, None) => {
                    message!("tictactoe-not-a-square", typed = printable(&line), help = self.help())
                        .to_string()
                }
                (_, Some(square)) => match position.play(square) {
                    Ok(_) => return Ok(Request::Move(square)),
                    Err(illegal) => message!("tictactoe-taken", illegal).to_string(),
                },
            };
            output.say(&format!("{reply}\n"))?;
        }
    }
}
