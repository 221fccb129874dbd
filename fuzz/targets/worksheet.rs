//! A worksheet that is read is filled so that filling it again has no row left to change.

#![no_main]

use gridlab_classroom::fuzzing::rewrite;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(written) = rewrite(bytes) else { return };
    // A worksheet with no student's row is refused.
    assert_eq!(rewrite(&written).and_then(|again| rewrite(&again)), None);
});
