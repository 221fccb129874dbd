//! `gridlab_view::terminal::style`

use std::fmt::Display;

use gridlab_view::terminal::style::{ACCENT, BAD, FAINT, GOOD, NOTE, STRONG, paint};

const _: anstyle::Style = ACCENT;
const _: anstyle::Style = BAD;
const _: anstyle::Style = FAINT;
const _: anstyle::Style = GOOD;
const _: anstyle::Style = NOTE;
const _: anstyle::Style = STRONG;
fn call_paint(style: anstyle::Style, text: impl Display) -> String {
    paint(style, text)
}
