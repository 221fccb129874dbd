//! A grid that is read can be checked.

#![no_main]

use gridlab_engine::magic;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    if let Ok(grid) = text.parse::<magic::Grid>() {
        std::hint::black_box(magic::check(&grid));
    }
});
