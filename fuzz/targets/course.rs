//! A course.toml that is read is written so that it reads the same, and a hand-in's label has a name.

#![no_main]

use gridlab_course::{HandIn, Spec};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(spec) = Spec::read(text) {
        assert_eq!(Spec::read(&spec.to_toml()), Ok(spec));
    }
    if let Ok(hand_in) = HandIn::read(text.as_bytes()) {
        assert!(!hand_in.names.is_empty());
    }
});
