//! Only for your editor: `gridlab run` brings the real robot. Do not hand this file in.

const HOW: &str = "Run this program with `gridlab run`.";

/// Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free.
pub fn can_move(_direction: char) -> bool {
    panic!("{HOW}")
}

/// Goes through a door, which costs one move.
pub fn move_robot(_direction: char) {
    panic!("{HOW}")
}

/// Shows a number or a text. The last one with a number in it is the answer.
pub fn display(_message: impl std::fmt::Display) {
    panic!("{HOW}")
}
