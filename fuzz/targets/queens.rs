//! A board that is read is read back the same from its own text.

#![no_main]

use gridlab_engine::queens::{Board, Position};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    let _ = text.parse::<Position>();
    let Ok(board) = text.parse::<Board>() else { return };
    assert_eq!(board.to_string().parse(), Ok(board));
});
