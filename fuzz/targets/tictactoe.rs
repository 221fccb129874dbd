//! A position that is read is read back the same from its own text.

#![no_main]

use gridlab_engine::tictactoe::Position;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    let Ok(position) = text.parse::<Position>() else { return };
    assert_eq!(position.to_string().parse(), Ok(position));
});
