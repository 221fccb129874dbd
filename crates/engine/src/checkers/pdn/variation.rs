//! Checks a variation's moves against the rules.

use gridlab_messages::message;

use super::replay::{Replay, Spot};
use super::{Fault, FaultKind};
use crate::Place;
use crate::board::Side;

/// A variation that is still open.
pub(super) struct Variation {
    /// Its `(`.
    pub place: Place,
    /// `None` if its moves cannot be checked.
    replay: Option<Replay>,
    /// Whether words have come in it, as in `(or 9-13)` and `(see pages 12-14)`.
    in_prose: bool,
    /// Whether a move among its words was not the next one, so that the rest is only a remark.
    is_remark: bool,
}

impl Variation {
    /// A variation of the line that `parent` has read so far.
    pub fn new(place: Place, parent: Option<&Replay>) -> Self {
        Self { place, replay: parent.and_then(Replay::branch), in_prose: false, is_remark: false }
    }

    pub fn inner(&self, place: Place) -> Self {
        Self { is_remark: self.is_remark, ..Self::new(place, self.replay.as_ref()) }
    }

    /// A move's number says whose move it is.
    pub fn expect(&mut self, side: Side) {
        if let Some(replay) = self.replay.as_mut().filter(|replay| replay.tokens == 0) {
            replay.prefer(side);
        }
    }

    pub fn add_prose(&mut self) {
        self.in_prose = true;
    }

    /// Says whether the move belongs to the variation, and is not only talked about.
    pub fn add_move(&mut self, spot: &Spot) -> bool {
        if let Some(replay) = &mut self.replay {
            self.is_remark |= self.in_prose && !replay.outlook().feed(spot);
            if !self.is_remark {
                replay.feed(spot);
            }
        }
        !self.is_remark
    }

    /// What is wrong with its first illegal move.
    pub fn finish(self) -> Option<Fault> {
        let (reading, failure) = self.replay.filter(|replay| replay.has_moves())?.finish();
        let (mut fault, _) = failure.filter(|(fault, _)| fault.kind == FaultKind::Illegal)?;
        fault.error.cause = message!("checkers-pdn-in-variation", cause = &fault.error.cause);
        fault.variation = Some(reading.game);
        Some(fault)
    }
}
