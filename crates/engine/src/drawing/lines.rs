//! Cuts a text into the lines that may be rows, and says what each looks like.

use gridlab_messages::message;

use super::words::{CLOSING, OPENING, Reader, is_bar, is_box, is_quote};
use super::{Marks, labels};
use crate::ParseError;

/// The most lines that a text with a drawn board may have, with its titles, rules and blank lines.
pub const MAX_LINES: usize = 20_000;

/// Room for the widest row of characters, with much space around each.
const MAX_LINE_BYTES: usize = 1 << 18;

/// So much of a line shows whether it is prose.
const SAMPLE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// A border, or a line between rows.
    Rule,
    /// A rule, or a row of empty squares: `---`.
    Dashes,
    /// Perhaps a row of blank cells: `,,` or `|   |   |`.
    Separators,
    /// Only marks.
    Row,
    /// Marks, with a label at one end or both.
    Labelled,
    /// A title, a line of labels, or a row with a mistake in it.
    Other,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// The number of its marks and labels. It is 0 for `Kind::Other`, which is not counted.
    pub count: usize,
}

impl<'a> Line<'a> {
    pub fn new(reader: &Reader, text: &'a str) -> Result<Self, ParseError> {
        if reader.is_packed && text.len() > MAX_LINE_BYTES {
            return Err(too_large(reader, text));
        }
        let known_marks = |part| {
            let marks = reader.marks(part).filter(|&mark| mark != "|").take(max_cells(reader) + 1);
            marks.map(|mark| reader.knows(mark).then_some(1)).sum::<Option<usize>>()
        };
        let (kind, count) = match (ruling(reader, text), known_marks(text)) {
            (Some(kind), count) => (kind, count.unwrap_or(0)),
            (None, Some(0)) if has_separators(text) => (Kind::Separators, 0),
            (None, Some(0)) => (Kind::Blank, 0),
            (None, Some(count)) => (Kind::Row, count),
            (None, None) => {
                let inner = labels::without_labels(reader, text);
                match (inner.len() < text.len()).then(|| known_marks(inner)).flatten() {
                    Some(count) => (Kind::Labelled, count + 1),
                    None => (Kind::Other, 0),
                }
            }
        };
        Ok(Self { text, kind, count })
    }

    pub fn has_marks(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Labelled)
    }

    pub fn has_bars(&self) -> bool {
        self.text.contains(is_bar)
    }
}

/// The lines of the text that are not blank.
pub fn all<'a>(reader: &Reader<'a>) -> Result<Vec<Line<'a>>, ParseError> {
    let mut lines = Vec::new();
    let mut rows = 0;
    let mut cells = 0;
    let parts = lists_or_lines(reader).flat_map(|line| rows_in(reader, line));
    for (seen, part) in parts.enumerate() {
        let has_notes = reader.legend.marks() == Marks::WordsWithNotes
            && labels::of_columns(reader, part).is_none();
        let line = Line::new(reader, if has_notes { without_notes(reader, part) } else { part })?;
        if line.has_marks() {
            rows += 1;
            cells += line.count;
        }
        if seen >= MAX_LINES || rows > reader.legend.max_side() + 2 || cells > max_cells(reader) {
            return Err(too_large(reader, part));
        }
        if line.kind != Kind::Blank {
            lines.push(line);
        }
    }
    Ok(lines)
}

/// Room for the largest board, with labels of several digits.
fn max_cells(reader: &Reader) -> usize {
    (reader.legend.max_side() + 8).pow(2)
}

fn too_large(reader: &Reader, part: &str) -> ParseError {
    let side = reader.legend.max_side();
    let help = message!("board-too-large-help", side, lines = MAX_LINES);
    reader.error(part, message!("board-too-large")).help(help)
}

/// The innermost lists where the text nests them, as programs print arrays; else its lines.
fn lists_or_lines<'a>(reader: &Reader<'a>) -> Box<dyn Iterator<Item = &'a str> + 'a> {
    let text = reader.text;
    let lists_from = |start: usize| {
        text[start..].split(CLOSING).map_while(|list| Some(list.rsplit_once(OPENING)?.1))
    };
    let opens_twice = |&start: &usize| text[start + 1..].trim_start().starts_with(OPENING);
    let starts = OPENING.into_iter().filter_map(|bracket| {
        text.match_indices(bracket).map(|found| found.0).take(MAX_LINES).find(opens_twice)
    });
    // A list of coordinates above a board is not the board.
    let is_row = |list| reader.marks(list).take(SAMPLE).all(|mark| reader.knows(mark));
    match starts.min() {
        Some(start) if lists_from(start).take(2).any(is_row) => Box::new(lists_from(start)),
        _ if reader.knows("#") => Box::new(text.lines()),
        // A comment needs its space, for `#N/A` is what a spreadsheet puts in a broken cell.
        _ => Box::new(text.lines().map(|line| line.split("# ").next().unwrap_or_default())),
    }
}

/// Rows may share a line: `X.O/.X./...` and `8 1 6; 3 5 7`. But `8; 1; 6` is one row.
fn rows_in<'a>(reader: &Reader, line: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
    let has_two_marks = |part: &str| {
        let marks = reader.marks(part).filter(|&mark| mark != "|").take(SAMPLE);
        !reader.knows(part.trim()) && marks.filter(|mark| reader.knows(mark)).nth(1).is_some()
    };
    let ends_rows = |&end: &char| {
        let mut parts = line.trim_end().split_terminator(end).take(SAMPLE);
        match end {
            _ if !line.contains(end) => false,
            ',' if !reader.is_packed => false,
            _ if !reader.is_packed => parts.all(has_two_marks),
            '/' => !reader.knows("/") && !is_prose(reader, line),
            // The label `10` is not two marks.
            _ => parts.filter(|part| has_two_marks(part) && !is_label(part)).nth(1).is_some(),
        }
    };
    let end = ['/', ';', ','].into_iter().find(ends_rows);
    line.split(move |character| Some(character) == end)
}

fn is_label(part: &str) -> bool {
    let digits = part.trim_matches(|character: char| !character.is_ascii_graphic());
    digits.len() <= 2 && digits.parse::<u8>().is_ok()
}

/// A row without a name before its marks (`Row 1:` or one word), or a note after them.
fn without_notes<'a>(reader: &Reader, row: &'a str) -> &'a str {
    let is_word = |word: &&str| word.starts_with(char::is_alphabetic);
    let after_word = || row.split_once(reader.words(row).next().filter(is_word)?);
    let row = row.split_once(':').or_else(after_word).map_or(row, |parts| parts.1);
    let note = reader.words(row).take(reader.legend.max_side() + 2).find(is_word);
    note.map_or(row, |note| &row[..reader.offset(note) - reader.offset(row)])
}

/// What a line is, if it has only the signs that rules are drawn with.
fn ruling(reader: &Reader, line: &str) -> Option<Kind> {
    let is_filler = |character: char| character.is_whitespace() || is_bar(character);
    let is_sign = |character: char| "-+_=:~".contains(character) || is_box(character);
    if !line.chars().all(|character| is_filler(character) || is_sign(character)) {
        return None;
    }
    let mut signs = line.chars().filter(|&character| !is_filler(character));
    let first = signs.next()?;
    let may_be_squares =
        reader.is_packed && "-+_".contains(first) && signs.all(|sign| sign == first);
    Some(if may_be_squares { Kind::Dashes } else { Kind::Rule })
}

pub fn has_separators(line: &str) -> bool {
    line.contains(|character| is_bar(character) || is_quote(character))
        || line.contains([',', ';', '\t', '&'])
        || line.matches(']').nth(1).is_some()
}

/// Whether `line` is a title or a sentence, and not a row with a mistake in it.
pub fn is_prose(reader: &Reader, line: &str) -> bool {
    let unknown_letters = |part: &str| {
        let marks = reader.marks(part).take(SAMPLE);
        marks.filter(|mark| mark.starts_with(char::is_alphabetic) && !reader.knows(mark)).count()
    };
    let is_word = |word: &str| {
        let unknown = unknown_letters(word);
        let letters = word.chars().take(SAMPLE).filter(|sign| sign.is_alphabetic()).count();
        letters > 2 && unknown > 1 && unknown * 3 > letters && word.contains(char::is_lowercase)
    };
    unknown_letters(line) > 3 || reader.words(line).take(SAMPLE).any(is_word)
}
