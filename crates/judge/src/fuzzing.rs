//! The private readers, for the fuzz targets.

use gridlab_engine::robot::Family;

use crate::robot::{self, answer};
use crate::runner::Call;
use crate::runner::wire::Event;

/// The claim in a header.
pub fn claim(header: &str) -> Option<crate::Claim> {
    robot::claim(header, Family::Anywhere, None)
}

/// The answer that a line from a runner gives.
pub fn answer_on_wire(line: &[u8]) -> Option<f64> {
    let Event::Call(Call::Say(message), _) = Event::read(line)? else { return None };
    let answer::Reading::Number(number) = answer::read(&message) else { return None };
    Some(number)
}
