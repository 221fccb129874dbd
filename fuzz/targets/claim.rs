//! A claim that is found has text, and one that is unreadable never holds.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    if let Some(claim) = gridlab_judge::fuzzing::claim(text) {
        assert!(!claim.text.is_empty() && (claim.readable || claim.holds.is_none()));
    }
});
