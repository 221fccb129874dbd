//! Whatever a runner sends, an answer read from it is a number.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    assert!(gridlab_judge::fuzzing::answer_on_wire(text.as_bytes()).is_none_or(|n| !n.is_nan()));
});
