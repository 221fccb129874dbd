//! Any text is read as a worksheet or refused with a cause.

#![no_main]

use gridlab_classroom::{Layout, Worksheet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    if let Err(error) = Worksheet::read(text, &Layout::default(), &[]) {
        assert!(!error.cause.is_empty());
    }
});
