//! The Explore pages. Each is a function from an address, and what was just done, to a [`Sight`].
//!
//! What was done comes in fields that never reach an address: `act` names a button or a key, `at`
//! the square that was clicked, and `to` the square that it was dragged to.

mod checkers;
mod code;
mod control;
mod queens;
mod ricochet;
mod robot;
mod search;
mod shape;
mod sight;
mod sketch;
mod tictactoe;
mod world;

use self::sight::Sight;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

type Topic = fn(&Visit) -> Result<Sight, Problem>;

pub const ALL: [(&str, Topic); 9] = [
    ("checkers", checkers::show),
    ("control", control::show),
    ("queens", queens::show),
    ("ricochet", ricochet::show),
    ("robot", robot::show),
    ("search", search::show),
    ("shape", shape::show),
    ("tictactoe", tictactoe::show),
    ("world", world::show),
];

pub fn named(wanted: &str) -> Option<Topic> {
    ALL.into_iter().find(|&(name, _)| name == wanted).map(|(_, topic)| topic)
}
