//! The few styles that all terminal output shares.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use gridlab_engine::board::{Mark, Stroke};

/// A heading, or the figure that answers the question.
pub const STRONG: Style = Style::new().bold();
/// Axes, rules and asides.
pub const FAINT: Style = Style::new().dimmed();
/// Success.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// Failure.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// A note, or the thing in question.
pub const NOTE: Style = AnsiColor::Yellow.on_default().bold();
/// Paths, reached squares and commands to try.
pub const ACCENT: Style = AnsiColor::Cyan.on_default();

/// `text` in `style`.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub(super) fn of_mark(mark: Mark) -> Style {
    match mark {
        Mark::Focus => NOTE,
        Mark::Good => GOOD,
        Mark::Bad | Mark::Heat(6..) => BAD,
        Mark::Heat(3..) => AnsiColor::Yellow.on_default(),
        _ => ACCENT,
    }
}

pub(super) fn of_stroke(stroke: Stroke) -> Style {
    match stroke {
        Stroke::Conflict => BAD,
        Stroke::Guide => FAINT,
        Stroke::Wall => Style::new(),
        _ => ACCENT,
    }
}
