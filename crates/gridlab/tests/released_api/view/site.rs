//! `gridlab_view::site`

use gridlab_engine::board;
use gridlab_view::site::{Sheet, asset};
use serde::Serialize;

implements!(Sheet: Send, Sync, Unpin);
fn sheet_new(name: &str, data: impl Serialize) -> Sheet {
    Sheet::new(name, data)
}
const _: fn(Sheet, Vec<(String, board::Picture)>) -> Sheet = Sheet::with_pictures;
const _: fn(&Sheet) -> String = Sheet::page;
const _: fn(&Sheet) -> String = Sheet::fragment;

const _: fn(&str) -> Option<(&'static str, &'static str)> = asset;
