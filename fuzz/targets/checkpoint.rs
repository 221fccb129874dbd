//! A checkpoint that is read is written so that it reads the same.

#![no_main]

use gridlab_engine::queens::Tally;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    let Ok(tally) = serde_json::from_str::<Tally>(text) else { return };
    let written = serde_json::to_string(&tally).unwrap();
    assert_eq!(serde_json::from_str::<Tally>(&written).unwrap(), tally);
});
