//! A cell of Moodle's feedback, in which gridlab's line stands among the teacher's own words.

use std::ops::Range;

use super::history::Holds;
use crate::Task;
use crate::table::as_text;

/// Ends gridlab's line.
const SIGNATURE: &str = " (gridlab)";

/// gridlab's `text` as it goes into a cell, which Moodle shows as HTML.
pub(super) fn line(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    as_text(&html_escape::encode_text(&text).replace('\\', "&#92;")) + SIGNATURE
}

/// The HTML of Moodle's `comment` with gridlab's `text` in the place of any earlier line of its own.
pub fn comment_with(comment: &str, text: &str, tasks: &[Task]) -> String {
    let line = line(text);
    FeedbackCell::new(comment, Some(&line), &[], tasks).with(&line)
}

pub(super) struct FeedbackCell<'a> {
    text: &'a str,
    /// Where gridlab's line is.
    ours: Option<Range<usize>>,
    pub holds: Holds,
}

impl<'a> FeedbackCell<'a> {
    /// Looks in `text` for the line that is `wanted`, and then for those `offered` earlier.
    pub fn new(text: &'a str, wanted: Option<&str>, offered: &[String], tasks: &[Task]) -> Self {
        if let Some(ours) = wanted.and_then(|line| find(text, line)) {
            return Self { text, ours: Some(ours), holds: Holds::Wanted };
        }
        let earlier = offered.iter().rev().find_map(|line| find(text, line));
        let ours = earlier.or_else(|| by_its_ends(text, tasks).filter(|_| offered.is_empty()));
        let holds = if ours.is_some() { Holds::Earlier } else { Holds::None };
        Self { text, ours, holds }
    }

    pub fn has_wanted_line(&self) -> bool {
        self.holds == Holds::Wanted
    }

    /// Whether the teacher has written in it.
    pub fn has_own_words(&self) -> bool {
        self.ours.as_ref().map_or(0, Range::len) < self.text.len()
    }

    /// The cell with `line` in place of gridlab's earlier one, or else at its end.
    pub fn with(&self, line: &str) -> String {
        match &self.ours {
            Some(ours) => format!("{}{line}{}", &self.text[..ours.start], &self.text[ours.end..]),
            None => format!("{} {line}", self.text).trim_start().into(),
        }
    }
}

/// A download may hold the line as it was uploaded, or as a browser shows it.
fn find(text: &str, line: &str) -> Option<Range<usize>> {
    let place = |line: &str| text.rfind(line).map(|start| start..start + line.len());
    place(line).or_else(|| place(&html_escape::decode_html_entities(line)))
}

/// A line that another output folder wrote: from an exercise's name to the signature.
fn by_its_ends(text: &str, tasks: &[Task]) -> Option<Range<usize>> {
    let end = text.rfind(SIGNATURE)?;
    let starts = tasks.iter().filter_map(|task| text[..end].rfind(&format!("{}: ", task.name)));
    Some(starts.min()?..end + SIGNATURE.len())
}
