//! A grid that is read is read back the same from its own rows.

#![no_main]

use gridlab_engine::magic::{self, Grid};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    let Ok(grid) = text.parse::<Grid>() else { return };
    std::hint::black_box(magic::check(&grid));
    let line = |row: &[i64]| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    assert_eq!(grid.rows().map(line).collect::<String>().parse(), Ok(grid));
});
