//! A worksheet that is read is written so that it is read again, and then written the same.

#![no_main]

use gridlab_classroom::fuzzing::rewrite;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(written) = rewrite(bytes) else { return };
    assert_eq!(rewrite(&written), Some(written));
});
