//! `gridlab_view::terminal`

use std::fmt::Debug;

use gridlab_engine::board;
use gridlab_view::terminal::{Align, beside, counted, draw, excerpt, grouped, indent, table};

use crate::Auto;

has_only_variants!(Align { Left, Right });
implements!(Align: Auto, Clone, Copy, Debug, PartialEq, Eq);

const _: fn(&[String]) -> String = beside;
const _: fn(&board::Picture) -> String = draw;
const _: fn(&str, &str, gridlab_engine::Place) -> String = excerpt;
const _: fn(&str) -> String = indent;
const _: fn(&[(&str, Align)], &[Vec<String>]) -> String = table;
