//! `gridlab_view::magic`

use gridlab_engine::magic;
use gridlab_view::magic::{rows, sum, verdict};

fn call_rows(grid: &magic::Grid) -> impl Iterator<Item = String> {
    rows(grid)
}
const _: fn(&magic::Grid) -> String = sum;
const _: fn(&magic::Reading, &magic::Verdict) -> String = verdict;
