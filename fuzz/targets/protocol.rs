//! Whatever a runner sends, an answer read from it is a finite number.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    assert!(gridlab_judge::fuzzing::answer_on_wire(text.as_bytes()).is_none_or(f64::is_finite));
});
