//! A function's signature reads back as it is shown.

#![no_main]

use gridlab_authoring::template::Signature;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(signature) = text.parse::<Signature>() {
        assert_eq!(signature.to_string().parse::<Signature>().unwrap(), signature);
    }
});
