//! Cuts a line into words, and words into marks. All are slices of the text.

use gridlab_messages::Message;

use super::{Legend, Marks, Shape, is_empty};
use crate::{ParseError, Place};

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

pub fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '｜')
}

pub fn is_box(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// What spreadsheets, tables and programming languages put between and around values.
const ASCII_GAPS: &str = " \t\n\r\x0b\x0c\x1a;&\\`[]{}()\"'|";

fn is_gap_beyond_ascii(character: char) -> bool {
    character.is_whitespace()
        || is_quote(character)
        || is_bar(character)
        || is_box(character)
        || matches!(character, '，' | '⎡'..='⎦' | '\u{200b}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

/// A text, and the legend by which it is read.
pub struct Reader<'a> {
    pub text: &'a str,
    pub legend: &'a dyn Legend,
    pub shape: Shape,
    /// Whether marks are characters, which may touch.
    pub is_packed: bool,
    /// Which ASCII characters lie between marks.
    gaps: [bool; 128],
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, legend: &'a dyn Legend) -> Self {
        let is_packed = legend.marks() == Marks::Characters;
        // A comma may be part of a number. Markdown puts stars around a bold one.
        let more = if is_packed { "," } else { "*=" };
        let mut gaps = [false; 128];
        for signs in [ASCII_GAPS, more] {
            for (index, code) in signs.bytes().enumerate() {
                gaps[usize::from(code)] = !legend.knows(&signs[index..=index]);
            }
        }
        Self { text, legend, shape: legend.shape(), is_packed, gaps }
    }

    pub fn knows(&self, mark: &str) -> bool {
        self.is_packed && is_empty(mark) || self.legend.knows(mark)
    }

    pub fn is_gap(&self, character: char) -> bool {
        self.gaps.get(character as usize).copied().unwrap_or_else(|| is_gap_beyond_ascii(character))
    }

    /// The words of `line`. A bar is one only if the legend knows it as a mark.
    pub fn words<'t>(&self, line: &'t str) -> impl Iterator<Item = &'t str> {
        let split = move |part: &'t str| {
            part.split(move |character| self.is_gap(character)).filter(|word| !word.is_empty())
        };
        // A comma separates numbers, unless it is inside quotes or something else separates them.
        let commas_separate = self.is_packed
            || !line.contains(',')
            || split(line).nth(1).is_none()
            || split(line).any(|word| word.starts_with(',') || word.ends_with(','));
        let stretches = line.split(move |character| !self.is_packed && is_quote(character));
        let words = stretches.enumerate().flat_map(move |(index, stretch)| {
            let may_hold_commas = index % 2 == 1 || !commas_separate;
            split(stretch).flat_map(move |word| {
                let is_whole = may_hold_commas && is_numeric(word);
                word.split(move |character| character == ',' && !is_whole)
            })
        });
        let is_ruling = |word: &str| word.chars().all(|sign| matches!(sign, '-' | '+' | ':' | '_'));
        words.filter(move |word| self.is_packed || !is_ruling(word))
    }

    /// The marks of `line`, known or not, without any blank cells.
    pub fn marks<'t>(&self, line: &'t str) -> impl Iterator<Item = &'t str> {
        self.words(line).flat_map(move |word| {
            let is_whole = !self.is_packed || word.len() == 1 || self.knows(word);
            // Word processors make `…` of three dots.
            let times = move |mark| if self.is_packed && mark == "…" { 3 } else { 1 };
            let marks = word.split_inclusive(move |_| !is_whole);
            marks.flat_map(move |mark| std::iter::repeat_n(mark, times(mark)))
        })
    }

    /// Where `part`, a slice of the text, begins in it.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr() as usize - self.text.as_ptr() as usize
    }

    #[cold]
    pub fn error(&self, part: &str, cause: impl Into<Message>) -> ParseError {
        ParseError::new(cause).at(Place::of(part, self.text))
    }

    #[cold]
    pub fn refuse(&self, mark: &str) -> ParseError {
        self.legend.refuse(mark).at(Place::of(mark, self.text))
    }
}

/// Whether `word` may be one number, such as `1,024` or `8,0`, and not a list such as `8,1,6`.
fn is_numeric(word: &str) -> bool {
    let whole = word.split('.').next().unwrap_or_default();
    let mut groups = whole.split(',').skip(1);
    let has_thousands = groups.clone().all(|group| group.len() == 3);
    word.starts_with(|first: char| first.is_ascii_digit() || "+-−".contains(first))
        && (has_thousands || groups.nth(1).is_none() && whole == word)
}
