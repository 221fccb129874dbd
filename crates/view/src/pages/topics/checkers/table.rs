//! A game, the moment of it that is shown, and the move that is being made.

use std::time::Duration;

use gridlab_engine::board::Side;
use gridlab_engine::checkers::{Engine, Game, Level, Move, Position, SquareNumber};
use gridlab_engine::{ParseError, Watch};
use gridlab_messages::message;

use super::chosen;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::{Services, Visit};

const THINKING_TIME: Duration = Duration::from_secs(2);

pub struct Table {
    pub game: Game,
    /// How many of its moves are on the board.
    pub ply: usize,
    /// The squares chosen so far for the next move.
    pub route: Vec<SquareNumber>,
}

impl Table {
    pub fn at_start_of(game: Game) -> Self {
        Self { game, ply: 0, route: Vec::new() }
    }

    pub fn read(form: &Form) -> Result<Self, Problem> {
        if let Some(start) = form.parse("position")?.or(form.asks("new").then_some(Position::START))
        {
            return Ok(Self::at_start_of(Game::new(start)));
        }
        let mut game = Game::new(form.parse("fen")?.unwrap_or(Position::START));
        form.list("moves", |text| game.play(game.position().read_move(text)?))?;
        let last = game.moves().len();
        let ply = form.number("ply", 0..=last)?.unwrap_or(last);
        let route = form.list("route", |text| {
            let number = text.parse().ok().and_then(SquareNumber::new);
            number.ok_or_else(|| ParseError::new(message!("board-not-a-square", text)))
        })?;
        Ok(Self { game, ply, route })
    }

    pub fn position(&self) -> Position {
        self.game.positions()[self.ply]
    }

    pub fn last_move(&self) -> Option<Move> {
        self.game.moves()[..self.ply].last().copied()
    }

    pub fn is_at_end(&self) -> bool {
        self.ply == self.game.moves().len()
    }

    fn is_over(&self) -> bool {
        self.is_at_end() && self.game.ending().is_some()
    }

    pub fn awaits_engine(&self, person: Option<Side>) -> bool {
        self.is_at_end() && !self.is_over() && person == Some(!self.position().side_to_move())
    }

    /// The legal moves that begin with the route.
    pub fn choices(&self) -> Vec<Move> {
        let mut moves = self.position().moves();
        moves.retain(|choice| choice.route().take(self.route.len()).eq(self.route.iter().copied()));
        moves
    }

    pub fn act(
        &mut self,
        visit: &Visit,
        person: Option<Side>,
        level: Level,
        is_turned: bool,
    ) -> Result<(), Problem> {
        let route = std::mem::take(&mut self.route);
        match visit.form.text("act") {
            Some("back") => self.ply = self.ply.saturating_sub(1),
            Some("step") => self.ply = self.game.moves().len().min(self.ply + 1),
            Some("undo") => {
                self.ply = self.game.moves().len();
                while self.game.undo().is_some() {
                    self.ply -= 1;
                    if !self.awaits_engine(person) {
                        break;
                    }
                }
            }
            Some("reply") if self.awaits_engine(person) => self.reply(level, visit.services)?,
            None if !self.awaits_engine(person) && !self.is_over() => {
                let at = chosen(visit, "at", is_turned)?;
                let to = chosen(visit, "to", is_turned)?;
                if at.is_some() && visit.form.text("to").is_none() {
                    self.route = route;
                }
                at.into_iter().chain(to).try_for_each(|square| self.choose(square))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes up the piece on `square`, or moves the piece in hand there.
    fn choose(&mut self, square: SquareNumber) -> Result<(), Problem> {
        let position = self.position();
        let mut choices = self.choices();
        let is_next = |choice: &Move| choice.route().nth(self.route.len()) == Some(square);
        let is_own = position.piece_on(square).and_then(|piece| piece.side())
            == Some(position.side_to_move());
        let Some(&from) = self.route.first().filter(|_| !is_own || choices.iter().any(is_next))
        else {
            self.route = Vec::from_iter(is_own.then_some(square));
            if is_own && self.choices().is_empty() {
                let legal: Vec<String> = position.moves().iter().map(Move::to_string).collect();
                return Err(Problem::new(message!(
                    "checkers-page-cannot-move",
                    square = square.to_string(),
                    must_capture = position.must_capture()
                ))
                .help(message!("checkers-page-legal-moves", moves = legal.join(", "))));
            }
            return Ok(());
        };
        if !choices.iter().any(is_next) {
            // The end of a long capture, or else a mistake, which the engine puts into words.
            let played = position.read_move(&format!("{from}-{square}"));
            return self
                .play(played.map_err(Problem::in_field(
                    &message!("checkers-page-that-move").to_string(),
                ))?);
        }
        choices.retain(is_next);
        self.route.push(square);
        if let [only] = choices[..] { self.play(only) } else { Ok(()) }
    }

    /// Plays at the moment that is shown, in place of all that came after it.
    fn play(&mut self, played: Move) -> Result<(), Problem> {
        while !self.is_at_end() {
            self.game.undo();
        }
        self.game
            .play(played)
            .map_err(Problem::in_field(&message!("checkers-page-that-move").to_string()))?;
        self.ply += 1;
        self.route.clear();
        Ok(())
    }

    fn reply(&mut self, level: Level, services: &dyn Services) -> Result<(), Problem> {
        let is_expert = level == Level::Expert;
        let mut engine = Engine::new(if is_expert { 16 } else { 1 });
        if is_expert
            && engine.wants_endgames(self.position())
            && let Some(endgames) = services.endgames()
        {
            engine.set_endgames(endgames);
        }
        let timer = services.timer(THINKING_TIME);
        let watch = Either(services.watch(), &*timer);
        match engine.choose(&self.game, level, services.seed(), &watch) {
            Some(reply) => self.play(reply),
            None => Ok(()),
        }
    }
}

/// Cancels when either of two watches does. The first hears the progress.
struct Either<'a>(&'a dyn Watch, &'a dyn Watch);

impl Watch for Either<'_> {
    fn progress(&self, done: u64, total: u64) {
        self.0.progress(done, total);
    }

    fn cancelled(&self) -> bool {
        self.0.cancelled() || self.1.cancelled()
    }
}
