//! The robot: `can_move('N')`, `move_robot('N')` and `display(x)`. Run programs with `gridlab run`.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod pauses;
mod runner;

use std::panic::Location;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Whether this room has a door to the `'N'`, `'S'`, `'E'` or `'W'`. Asking is free.
#[track_caller]
pub fn can_move(direction: char) -> bool {
    static ASKED_BADLY: AtomicBool = AtomicBool::new(false);
    let side = "NSEW".find(direction);
    if side.is_none() && !ASKED_BADLY.swap(true, Relaxed) {
        runner::tell("ask", Location::caller().line(), &direction.to_string());
    }
    side.is_some_and(|side| runner::DOORS.load(Relaxed) >> side & 1 == 1)
}

/// Goes through a door, which costs one move.
#[track_caller]
pub fn move_robot(direction: char) {
    runner::tell("move", Location::caller().line(), direction.encode_utf8(&mut [0; 4]));
    match runner::receive().checked_sub(b'a') {
        Some(doors) => runner::DOORS.store(doors, Relaxed),
        None => std::process::exit(0),
    }
}

/// Shows a number or a text. Give it the number of rooms.
#[track_caller]
pub fn display(message: impl std::fmt::Display) {
    runner::tell("say", Location::caller().line(), &message.to_string());
}
