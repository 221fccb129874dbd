//! The dialogue of a game.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridlab_engine::board::Side;
use gridlab_engine::checkers::pdn::Record;
use gridlab_engine::checkers::{Engine, Game, Level, Move};
use gridlab_messages::message;
use gridlab_text::{printable, suggest};
use gridlab_view::checkers as view;
use gridlab_view::terminal::style::{GOOD, STRONG, paint};

use super::{Args, level_named};
use crate::commands::checkers::{engine_for, patience_for};
use crate::endgames;
use crate::error::CommandError;
use crate::keyboard::Keyboard;
use crate::output::{self, Output};
use crate::progress::{Deadline, seconds};

const COMMANDS: [&str; 10] =
    ["hint", "undo", "moves", "board", "level", "time", "save", "resign", "help", "quit"];

/// A person and gridlab at one game.
pub struct Table<'a> {
    args: &'a Args,
    output: &'a mut Output,
    engine: Engine,
    game: Game,
    person: Side,
    level: Level,
    time: Duration,
    seed: u64,
    resigned: bool,
    /// The file last saved to, and what it holds.
    saved: Option<(PathBuf, Record)>,
}

impl<'a> Table<'a> {
    pub fn new(args: &'a Args, game: Game, seed: u64, output: &'a mut Output) -> Self {
        let person = args.side.unwrap_or(game.position().side_to_move());
        let (engine, level, time) = (engine_for(args.time), args.level, args.time);
        Self { args, output, engine, game, person, level, time, seed, resigned: false, saved: None }
    }

    /// Plays until the person leaves, and returns the game.
    pub fn play(mut self) -> Result<Record, CommandError> {
        if let Some(path) = &self.args.save {
            self.save(path)?;
        }
        let (person, level) = (self.person, self.level);
        self.output.say(&format!("{}\n", message!("checkers-play-opening", person, level)))?;
        self.go_on()?;
        let mut keyboard = Keyboard::default();
        loop {
            let prompt = if self.is_over() {
                "> ".into()
            } else {
                format!("{} ", message!("checkers-prompt"))
            };
            let Some(line) = keyboard.ask(&prompt, self.output)? else { break };
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            match word.to_lowercase().as_str() {
                "quit" | "q" | "exit" => break,
                command => self.obey(command, rest.trim(), &line)?,
            }
        }
        let record = self.record();
        let is_saved = self.saved.as_ref().is_some_and(|saved| saved.1 == record);
        self.output.say("\n")?;
        if !is_saved && !self.game.moves().is_empty() {
            self.output.say(&format!("{}\n\n{record}", message!("checkers-as-pdn")))?;
        }
        Ok(record)
    }

    fn is_over(&self) -> bool {
        self.resigned || self.game.ending().is_some()
    }

    fn obey(&mut self, command: &str, rest: &str, line: &str) -> Result<(), CommandError> {
        let answer = match command {
            "" => String::new(),
            "help" | "?" => format!("{}\n", message!("checkers-play-help")),
            "board" => self.board(),
            "undo" | "u" => match self.undo() {
                true => return self.go_on(),
                false => format!("{}\n", message!("game-nothing-to-undo")),
            },
            "save" | "save!" => self.save_as(rest, command == "save!"),
            "level" => match level_named(rest) {
                Some(level) => {
                    self.level = level;
                    format!("{}\n", message!("checkers-level-set", level))
                }
                None => format!(
                    "{}\n",
                    message!("checkers-levels", levels = Level::ALL.map(Level::name).join(", "))
                ),
            },
            "time" => match seconds(rest) {
                Ok(time) => {
                    self.time = time;
                    format!(
                        "{}\n",
                        message!("checkers-time-set", seconds = time.as_secs_f64().to_string())
                    )
                }
                Err(help) => format!("{}\n", message!("checkers-bad-time", help)),
            },
            _ if self.is_over() => format!("{}\n", message!("checkers-game-over")),
            "moves" => view::moves(self.game.position()),
            "hint" | "h" => self.hint(),
            "resign" => {
                self.resigned = true;
                return self.go_on();
            }
            _ => match (self.game.position().read_move(line), suggest(command, COMMANDS)) {
                (Ok(played), _) => {
                    self.make(played)?;
                    return self.go_on();
                }
                (Err(_), Some(meant)) => {
                    format!("{}\n", message!("checkers-no-command", meant))
                }
                (Err(error), None) => printable(&format!("{error}.\n")),
            },
        };
        self.output.say(&answer)
    }

    fn make(&mut self, played: Move) -> Result<(), CommandError> {
        self.game.play(played).map_err(CommandError::system)
    }

    /// After any change: lets gridlab move if it is its turn, saves, and shows the board.
    fn go_on(&mut self) -> Result<(), CommandError> {
        if !self.is_over() && self.game.position().side_to_move() != self.person {
            if self.level == Level::Expert {
                endgames::supply(&mut self.engine, self.game.position(), patience_for(self.time));
            }
            let deadline = Deadline::after(self.time);
            if let Some(reply) = self.engine.choose(&self.game, self.level, self.seed, &deadline) {
                self.make(reply)?;
                self.output
                    .say(&format!("{}\n", message!("game-reply", reply = paint(STRONG, reply))))?;
            }
        }
        // A disk that fills up is no reason to end the game.
        if let Some(Err(error)) = self.args.save.as_ref().map(|path| self.save(path)) {
            self.output.say(&error.to_text())?;
        }
        let board = self.board();
        self.output.say(&board)
    }

    fn board(&self) -> String {
        let position = self.game.position();
        let resignation =
            self.resigned.then(|| message!("checkers-resigned", winner = !self.person).to_string());
        let state = match resignation.or(self.game.ending().map(|ending| ending.to_string())) {
            Some(ending) => {
                format!("{}\n", message!("checkers-ended", ending = paint(STRONG, ending)))
            }
            None if position.must_capture() || self.level == Level::Beginner => {
                view::moves(position)
            }
            None => String::new(),
        };
        format!(
            "\n{}\n{state}",
            view::board(position, self.game.moves().last().copied(), self.person)
        )
    }

    fn hint(&mut self) -> String {
        endgames::supply(&mut self.engine, self.game.position(), patience_for(self.time));
        let deadline = Deadline::after(self.time);
        let analysis = self.engine.analyse(&self.game, Engine::MAX_DEPTH, &deadline);
        let outlook = view::outlook(self.person, &analysis);
        analysis
            .line
            .first()
            .map(|best| {
                format!("{}\n", message!("checkers-hint", best = paint(GOOD, best), outlook))
            })
            .unwrap_or_default()
    }

    /// Goes back to before the person's last decision, if there was one.
    fn undo(&mut self) -> bool {
        if std::mem::take(&mut self.resigned) {
            return true;
        }
        let before = &self.game.positions()[..self.game.moves().len()];
        let Some(ply) = before.iter().rposition(|p| p.side_to_move() == self.person) else {
            return false;
        };
        while self.game.moves().len() > ply {
            self.game.undo();
        }
        true
    }

    fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        record.set_tag("Event", "Casual game");
        record.set_tag(&self.person.to_string(), "Player");
        record.set_tag(&(!self.person).to_string(), &format!("gridlab ({})", self.level));
        if self.resigned {
            record.set_tag("Result", if self.person == Side::Black { "0-1" } else { "1-0" });
        }
        record
    }

    fn save(&mut self, path: &Path) -> Result<(), CommandError> {
        let record = self.record();
        output::save(path, record.to_string())?;
        self.saved = Some((path.into(), record));
        Ok(())
    }

    fn save_as(&mut self, name: &str, replace: bool) -> String {
        let last = self.saved.as_ref().map(|saved| saved.0.clone());
        let named = Some(name.trim_matches(['"', '\''])).filter(|name| !name.is_empty());
        let Some(path) = named.map(PathBuf::from).or(last.clone()) else {
            return format!("{}\n", message!("checkers-name-the-file"));
        };
        let name = printable(&path.display().to_string());
        if path.is_file() && !replace && last.as_ref() != Some(&path) {
            return format!("{}\n", message!("checkers-file-exists", name));
        }
        self.save(&path).map_or_else(
            |error| error.to_text(),
            |()| format!("{}\n", message!("checkers-saved", name)),
        )
    }
}
