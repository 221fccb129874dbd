//! `gridlab_view::svg`

use gridlab_engine::board;
use gridlab_view::svg::{STYLE, document, element};

const _: &str = STYLE;
const _: fn(&board::Picture) -> String = document;
const _: fn(&board::Picture) -> String = element;
