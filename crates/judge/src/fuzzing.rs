//! The private readers, for the fuzz targets.

use gridlab_engine::robot::Family;

use crate::protocol::Call;
use crate::protocol::wire::Event;
use crate::referee::answer::read::{Quantity, number};
use crate::scoring::claim::{self, Worlds};

/// The claim in a header.
pub fn claim(header: &str) -> Option<crate::Claim> {
    claim::claim(header, "", Worlds::Family(Family::Anywhere), None, &[])
}

/// The answer that a line from a runner gives.
pub fn answer_on_wire(line: &[u8]) -> Option<f64> {
    let Event::Call(Call::Say(message), _) = Event::read(line)? else { return None };
    number(&message, &Quantity::default()).mentions.last()?.answer.parse().ok()
}
