//! A board that is read has a count that fits on it.

#![no_main]

use gridlab_engine::control::{Board, Scope};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    let Ok(board) = Board::read(text, None) else { return };
    assert!(board.controlled(Scope::default()).len() <= board.size().area());
});
