//! `gridlab_view::queens`

use gridlab_engine::queens;
use gridlab_view::queens::{MAX_DRAWN, board, comparison, completions, count, verdict};

const _: u32 = MAX_DRAWN;
fn call_board(n: u32, picture: impl FnOnce() -> Option<gridlab_engine::board::Picture>) -> String {
    board(n, picture)
}
const _: fn(u32, &[queens::Effort]) -> String = comparison;
const _: fn(u128) -> String = completions;
const _: fn(queens::Job, u128) -> String = count;
const _: fn(&queens::Position, Option<queens::Flaw>) -> String = verdict;
