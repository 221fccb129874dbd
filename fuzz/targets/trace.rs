//! Whatever a recorder sends, every step of its trace has variables that can be worked out.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridlab_trace::fuzz_log(bytes));
