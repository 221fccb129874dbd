//! Holding a record's moves against the rules.
//!
//! A written move may have several meanings: a capture by its ends alone may fit two routes, and a
//! single jump may be the first part of a move that the next token goes on with. Every reading is
//! followed until a later move rules it out.

use gridlab_messages::message;

use super::{Fault, FaultKind, MAX_PLIES};
use crate::board::Side;
use crate::checkers::notation::{self, Written};
use crate::checkers::{Game, Move, Position};
use crate::{ParseError, Place};

/// More open readings than this are reported as ambiguous.
const MAX_READINGS: usize = 64;

/// A written move and where it stands.
#[derive(Clone)]
pub(super) struct Spot {
    pub squares: Vec<u32>,
    text: String,
    algebraic: bool,
    place: Place,
}

impl Spot {
    pub fn new(written: &Written, text: &str, place: Place) -> Self {
        Self {
            squares: written.squares.clone(),
            text: text.into(),
            algebraic: written.algebraic,
            place,
        }
    }

    /// The move for a message whose other squares are numbers.
    fn shown(&self) -> String {
        match self.squares[..] {
            [from @ 1..=32, .., to @ 1..=32] if self.algebraic => {
                message!("checkers-pdn-numbered-move", text = &self.text, from, to).to_string()
            }
            _ => self.text.clone(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Reading {
    pub game: Game,
    /// For each ply, how many tokens had been read when it was complete.
    pub ends: Vec<usize>,
    /// The jumps so far of a capture that must go on.
    unfinished: Option<Spot>,
    /// The plies at which this reading chose one meaning of several.
    choices: Vec<(usize, Spot)>,
    /// In a variation, the number of whole moves before `game` starts.
    earlier_moves: usize,
}

#[derive(Clone)]
pub(super) struct Replay {
    /// Never empty.
    readings: Vec<Reading>,
    pub tokens: usize,
    /// What stopped the replay, and the squares of the move.
    pub failure: Option<(Fault, Vec<u32>)>,
}

impl Reading {
    fn new(start: Position) -> Self {
        Self {
            game: Game::new(start),
            ends: Vec::new(),
            unfinished: None,
            choices: Vec::new(),
            earlier_moves: 0,
        }
    }

    /// A reading that starts from the position `plies` before the end of this one.
    fn back(&self, plies: usize) -> Option<Self> {
        let ply = self.game.moves().len().checked_sub(plies)?;
        let earlier_moves = self.earlier_moves + self.game.move_number(ply) - 1;
        Some(Self { earlier_moves, ..Self::new(self.game.positions()[ply]) })
    }

    fn joined(&self, spot: &Spot) -> Option<Spot> {
        let Some(before) = &self.unfinished else { return Some(spot.clone()) };
        (before.squares.last() == spot.squares.first()).then(|| Spot {
            squares: [&before.squares, &spot.squares[1..]].concat(),
            text: format!("{} {}", before.text, spot.text),
            ..*before
        })
    }

    fn fault(
        &self,
        kind: FaultKind,
        spot: &Spot,
        error: ParseError,
        alternatives: Vec<Move>,
    ) -> (Fault, Vec<u32>) {
        let number = self.earlier_moves + self.game.move_number(self.game.moves().len());
        let cause = message!(
            "checkers-pdn-in-move",
            side = self.game.position().side,
            number,
            cause = &error.cause
        );
        let error = ParseError { cause, ..error }.at(spot.place);
        (
            Fault { written: Some(spot.text.clone()), alternatives, ..Fault::new(kind, error) },
            spot.squares.clone(),
        )
    }

    fn illegal(&self, spot: &Spot) -> (Fault, Vec<u32>) {
        let position = self.game.position();
        let error = notation::illegal(position, &spot.squares, &spot.shown());
        self.fault(FaultKind::Illegal, spot, error, position.moves())
    }
}

impl Replay {
    pub fn new(start: Position) -> Self {
        Self { readings: vec![Reading::new(start)], tokens: 0, failure: None }
    }

    /// A replay for a variation. In PDN it replaces the last move, but in books it may follow it.
    pub fn branch(&self) -> Option<Self> {
        let whole = || self.readings.iter().filter(|reading| reading.unfinished.is_none());
        let starts =
            [1, 0].into_iter().flat_map(|plies| whole().filter_map(move |line| line.back(plies)));
        let readings: Vec<Reading> = starts.take(MAX_READINGS).collect();
        let is_known = self.failure.is_none() && !readings.is_empty();
        is_known.then_some(Self { readings, tokens: 0, failure: None })
    }

    /// Keeps the readings in which `side` is to move, if there are any.
    pub fn prefer(&mut self, side: Side) {
        let is_to_move = |reading: &Reading| reading.game.position().side == side;
        if self.readings.iter().any(is_to_move) {
            self.readings.retain(is_to_move);
        }
    }

    /// Whether it has been fed a move, legal or not.
    pub fn has_moves(&self) -> bool {
        self.tokens > 0 || self.failure.is_some()
    }

    /// The same replay without its history, for trying moves out.
    pub fn outlook(&self) -> Self {
        let brief = |reading: &Reading| Reading {
            unfinished: reading.unfinished.clone(),
            ..Reading::new(reading.game.position())
        };
        Self {
            readings: self.readings.iter().map(brief).collect(),
            tokens: 0,
            failure: self.failure.clone(),
        }
    }

    /// Reads one more move, and says whether the game is still legal.
    pub fn feed(&mut self, spot: &Spot) -> bool {
        if self.failure.is_some() {
            return false;
        }
        // For each reading, the whole move so far and its meanings; `None` is "more jumps follow".
        let options = |reading: &Reading| {
            let Some(spot) = reading.joined(spot) else { return (spot.clone(), Vec::new()) };
            let legal = reading.game.position().moves();
            let mut ways: Vec<_> =
                notation::meanings(&legal, &spot.squares).into_iter().map(Some).collect();
            ways.extend(notation::is_unfinished(&legal, &spot.squares).then_some(None));
            (spot, ways)
        };
        let options: Vec<_> = self.readings.iter().map(options).collect();
        if options.iter().all(|option| option.1.is_empty()) {
            self.readings.sort_by_key(|reading| reading.unfinished.is_some());
            self.readings.truncate(1);
            let reading = &self.readings[0];
            let culprit = reading.joined(spot).or(reading.unfinished.clone());
            self.failure = Some(reading.illegal(culprit.as_ref().unwrap_or(spot)));
            return false;
        }

        self.tokens += 1;
        for (reading, (spot, ways)) in std::mem::take(&mut self.readings).into_iter().zip(options) {
            let is_choice = ways.len() > 1;
            for (mut reading, way) in std::iter::repeat_n(reading, ways.len()).zip(ways) {
                if is_choice {
                    reading.choices.push((reading.ends.len(), spot.clone()));
                }
                reading.unfinished = way.is_none().then(|| spot.clone());
                if let Some(played) = way {
                    reading.game.push(played);
                    reading.ends.push(self.tokens);
                }
                self.readings.push(reading);
            }
        }
        if self.readings.len() > MAX_READINGS {
            self.give_up();
        } else if self.readings[0].ends.len() > MAX_PLIES {
            let error = ParseError::new(message!("checkers-pdn-too-long", max = MAX_PLIES));
            self.failure =
                Some((Fault::new(FaultKind::Unreadable, error.at(spot.place)), Vec::new()));
        }
        self.failure.is_none()
    }

    /// Keeps the moves on which all readings agree, and reports the next one as ambiguous.
    fn give_up(&mut self) {
        let mut kept = self.readings.swap_remove(0);
        let moves = kept.game.moves();
        let shared = |other: &Reading| {
            moves.iter().zip(other.game.moves()).take_while(|(a, b)| a == b).count()
        };
        let agreed = self.readings.iter().map(shared).min().unwrap_or(0);
        let choice = kept.choices.iter().rfind(|choice| choice.0 <= agreed).cloned();
        if let Some((ply, spot)) = choice.or(kept.choices.first().cloned()) {
            let mut meanings = Vec::new();
            for played in
                [&kept].into_iter().chain(&self.readings).filter_map(|r| r.game.moves().get(ply))
            {
                if !meanings.contains(played) {
                    meanings.push(*played);
                }
            }
            while kept.ends.len() > ply {
                kept.ends.pop();
                kept.game.undo();
            }
            let error = notation::ambiguous(&meanings, &spot.shown());
            self.failure = Some(kept.fault(FaultKind::Ambiguous, &spot, error, meanings));
        }
        self.readings = vec![kept];
    }

    /// The one reading that is left at the end of the record, and what went wrong.
    pub fn finish(mut self) -> (Reading, Option<(Fault, Vec<u32>)>) {
        if self.failure.is_none() {
            if self.readings.iter().any(|reading| reading.unfinished.is_none()) {
                self.readings.retain(|reading| reading.unfinished.is_none());
            }
            match &self.readings[..] {
                [first @ Reading { unfinished: Some(spot), .. }, ..] => {
                    self.failure = Some(first.illegal(spot))
                }
                [_, _, ..] => self.give_up(),
                _ => {}
            }
        }
        (self.readings.swap_remove(0), self.failure)
    }
}
