//! The robot: `can_move('N')`, `move_robot('N')` and `display(x)`. Run programs with `gridlab run`.

#[cfg(all(unix, target_pointer_width = "64"))]
mod keyboard;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod pauses;
#[doc(hidden)]
#[path = "recorder.rs"]
pub mod gridlab_recorder;
mod runner;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod warm;
mod wire;

use std::panic::Location;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Whether this room has a door to the `'N'`, `'S'`, `'E'` or `'W'`. Asking is free.
#[track_caller]
pub fn can_move(direction: char) -> bool {
    static ASKED_BADLY: AtomicBool = AtomicBool::new(false);
    let side = wire::side_of(direction);
    if side.is_none() && !ASKED_BADLY.swap(true, Relaxed) {
        wire::get().tell("ask", wire::Line(Location::caller()), &direction.to_string());
    }
    side.map_or(false, |side| wire::get().has_door(side))
}

/// Goes through a door, which costs one move.
#[track_caller]
pub fn move_robot(direction: char) {
    let is_made = wire::get().go(direction, wire::Line(Location::caller()));
    if !is_made {
        warm::abandon_case();
    }
}

/// Shows a number or a text. Give it the number of rooms.
#[track_caller]
pub fn display(message: impl std::fmt::Display) {
    let text = message.to_string();
    wire::get().post("say", wire::Line(Location::caller()), &text);
}
