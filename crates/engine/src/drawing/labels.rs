//! The numbers and letters beside a board, and which way they count.

use super::Shape;
use super::lines::has_separators;
use super::rules::Row;
use super::words::{Reader, is_bar};
use crate::ParseError;
use crate::board::Square;
use crate::wording::counted;

/// The labels of a board's rows, or of its columns. They count in steps of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Labels<'a> {
    /// The line of column labels, or the first row's label.
    pub text: &'a str,
    /// What they count in.
    pub alphabet: Alphabet,
    /// The lowest: 0 or 1. The letter `a` is 1.
    pub lowest: usize,
    /// How many there are.
    pub count: usize,
    /// Whether they grow in reading order: from the top, or from the left.
    pub rising: bool,
}

/// What labels count in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alphabet {
    /// From 0 or 1.
    Numbers,
    /// From `a` or `A`. After `z` comes `aa`.
    Letters,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    First,
    Last,
}

#[derive(Clone, Copy)]
struct Label<'a> {
    text: &'a str,
    alphabet: Alphabet,
    value: usize,
    /// Whether a colon follows it, as none follows a mark.
    has_colon: bool,
}

impl<'a> Label<'a> {
    fn new(text: &'a str) -> Option<Self> {
        if text.len() > 4 {
            return None;
        }
        let (alphabet, value) = if text.bytes().all(|byte| byte.is_ascii_digit()) {
            (Alphabet::Numbers, text.parse().ok()?)
        } else if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            (Alphabet::Letters, format!("{text}1").parse::<Square>().ok()?.x as usize + 1)
        } else {
            return None;
        };
        Some(Self { text, alphabet, value, has_colon: false })
    }

    fn could_be_marks(&self, reader: &Reader) -> bool {
        !self.has_colon && reader.marks(self.text).all(|mark| reader.knows(mark))
    }
}

impl<'a> Labels<'a> {
    /// Fails with the first label that is out of turn.
    fn new(text: &'a str, labels: &[Label<'a>]) -> Result<Self, Label<'a>> {
        let first = labels[0];
        let last = labels[labels.len() - 1];
        let rising = first.value <= last.value;
        let follows = |pair: &[Label]| {
            let (low, high) = if rising { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
            low.alphabet == high.alphabet && low.value + 1 == high.value
        };
        if let Some(pair) = labels.windows(2).find(|pair| !follows(pair)) {
            return Err(pair[1]);
        }
        let lowest = if rising { first } else { last };
        if lowest.value > 1 {
            return Err(lowest);
        }
        let count = labels.len();
        Ok(Self { text, alphabet: first.alphabet, lowest: lowest.value, count, rising })
    }

    /// Letters on one side and numbers on the other agree if they count the same way.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        (self.count, self.rising) == (other.count, other.rising)
    }
}

/// The labels in `line`, if it labels columns: `a b c`, `id,0,1,2` or `abc`.
pub fn of_columns<'a>(reader: &Reader, line: &'a str) -> Option<Result<Labels<'a>, ParseError>> {
    let words = reader.words(line).flat_map(|word| word.split('|')).filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.take(reader.legend.max_side() + 2).collect();
    let touch = reader.is_packed && matches!(words[..], [word] if (3..=26).contains(&word.len()));
    if touch {
        words = words[0].split_inclusive(|_| true).collect();
    }
    let labels = |words: &[&'a str]| -> Option<Vec<Label<'a>>> {
        let labels: Option<Vec<_>> = words.iter().map(|word| Label::new(word)).collect();
        labels.filter(|labels| !labels.is_empty())
    };
    let in_turn = |words: &[&'a str]| Labels::new(line.trim(), &labels(words)?).ok();
    let has_corner = !touch && words.len() > 2 && !reader.knows(words[0]);
    if let Some(labels) =
        in_turn(&words).or_else(|| in_turn(words.get(1..).filter(|_| has_corner)?))
    {
        return Some(Ok(labels));
    }

    // Labels with a mistake in them begin as labels do, and are not a row.
    let labels = labels(&words).filter(|labels| labels.len() > 2 && labels[0].value <= 1)?;
    let are_labels = match labels[0].alphabet {
        Alphabet::Letters => words.iter().all(|word| word.len() == 1) && !touch,
        Alphabet::Numbers => labels.is_sorted_by_key(|label| label.value) && !touch,
    };
    let is_row = words[1..].iter().all(|word| reader.knows(word))
        || labels.iter().any(|label| label.alphabet != labels[0].alphabet);
    let odd = Labels::new(line, &labels).err().filter(|_| are_labels && !is_row)?;
    Some(Err(out_of_turn(reader, odd, "column")))
}

/// The column `labels` if they suit a board of `width`. One label alone may be part of a title.
pub fn match_width<'a>(
    reader: &Reader,
    labels: Option<Labels<'a>>,
    width: usize,
    has_row_labels: bool,
) -> Result<Option<Labels<'a>>, ParseError> {
    let Some(labels) = labels else { return Ok(None) };
    // A spreadsheet's letters stand over the row labels too, and not always over totals.
    let is_near = has_row_labels && labels.count == width + 1 && labels.text.contains([',', ';'])
        || !reader.is_packed && labels.count + 1 == width && labels.alphabet == Alphabet::Letters;
    if labels.count == width || is_near && labels.rising {
        return Ok(Some(labels));
    }
    if labels.count == 1 {
        return Ok(None);
    }
    let columns = counted(width, "column");
    let cause = format!("there are {} labels here, but the board has {columns}", labels.count);
    Err(reader.error(labels.text, cause).help("give each column one label, or delete this line"))
}

/// The label at one `end` of a row, and the rest of the row.
fn split<'a>(reader: &Reader, row: &'a str, end: End) -> Option<(Label<'a>, &'a str)> {
    let is_margin = |sign: char| reader.is_gap(sign) || is_bar(sign) || sign == ',';
    let is_digit = |sign: char| sign.is_ascii_digit();
    let (label, rest) = match end {
        End::First => {
            let row = row.trim_start_matches(is_margin);
            let named = ["Row ", "row ", "ROW "].iter().find_map(|name| row.strip_prefix(name));
            let row = named.filter(|_| reader.is_packed).unwrap_or(row);
            let length = match row.starts_with(is_digit) && reader.is_packed {
                true => row.find(|sign| !is_digit(sign))?,
                false => row.find(|sign| is_margin(sign) || sign == ':')?,
            };
            let (label, rest) = row.split_at(length);
            (label.strip_suffix('.').filter(|_| !reader.is_packed).unwrap_or(label), rest)
        }
        End::Last => {
            let row = row.trim_end_matches(is_margin);
            let rest = match row.ends_with(is_digit) && reader.is_packed {
                true => row.trim_end_matches(is_digit),
                false => row.trim_end_matches(|sign| !is_margin(sign)),
            };
            (&row[rest.len()..], rest)
        }
    };
    // R prints `[1,]`.
    let after_colon =
        rest.strip_prefix(':').or(rest.strip_prefix(",]")).filter(|_| end == End::First);
    let rest = after_colon.unwrap_or(rest);
    let is_short = label.len() == 1 || label.starts_with(is_digit);
    let has_cells = reader.words(rest).next().is_some() || has_separators(rest);
    let label = Label::new(label).filter(|_| is_short && has_cells)?;
    Some((Label { has_colon: after_colon.is_some(), ..label }, rest))
}

/// `row` without what may be a label at either end, unless that is a mark.
pub fn without_labels<'a>(reader: &Reader, row: &'a str) -> &'a str {
    [End::First, End::Last].into_iter().fold(row, |row, end| {
        let label = split(reader, row, end).filter(|(label, _)| !label.could_be_marks(reader));
        label.map_or(row, |(_, rest)| rest)
    })
}

/// Whether two rows have, at the same end, numbers that follow each other.
pub fn are_in_turn(reader: &Reader, one: &str, other: &str) -> bool {
    let number = |row, end| {
        let (label, _) = split(reader, row, end)?;
        (label.alphabet == Alphabet::Numbers).then_some(label.value)
    };
    let differ_by_one = |end| Some(number(one, end)?.abs_diff(number(other, end)?) == 1);
    differ_by_one(End::First).or_else(|| differ_by_one(End::Last)) == Some(true)
}

/// Whether `other` has a label of the same kind where `one` has a label that is no mark.
pub fn are_alike(reader: &Reader, one: &str, other: &str) -> bool {
    [End::First, End::Last].into_iter().any(|end| {
        let own = split(reader, one, end).filter(|(label, _)| !label.could_be_marks(reader));
        let both = own.zip(split(reader, other, end));
        both.is_some_and(|((own, _), (theirs, _))| own.alphabet == theirs.alphabet)
    })
}

/// Takes the labels off both ends of the `rows`, if they have any.
pub fn take_from_rows<'a>(
    reader: &Reader,
    rows: &mut Vec<Row<'a>>,
    columns: Option<Labels>,
) -> Result<Option<Labels<'a>>, ParseError> {
    let left = take_from_end(reader, rows, End::First, columns, None)?;
    let right = take_from_end(reader, rows, End::Last, columns, left)?;
    match (left, right) {
        (Some(left), Some(right)) if !left.agrees_with(&right) || differ_by_one(left, right) => {
            Err(reader
                .error(
                    right.text,
                    format!("this row is labelled both {} and {}", left.text, right.text),
                )
                .help("give a row the same label on both sides"))
        }
        _ => Ok(left.or(right)),
    }
}

fn differ_by_one(left: Labels, right: Labels) -> bool {
    left.alphabet == right.alphabet && left.lowest != right.lowest
}

/// `other` has been taken from the other end.
fn take_from_end<'a>(
    reader: &Reader,
    rows: &mut Vec<Row<'a>>,
    end: End,
    columns: Option<Labels>,
    other: Option<Labels>,
) -> Result<Option<Labels<'a>>, ParseError> {
    let marked = rows.iter().filter(|row| row.count > 0);
    let parts: Option<Vec<_>> = marked.map(|row| split(reader, row.text, end)).collect();
    let Some(parts) = parts.filter(|parts| !parts.is_empty()) else { return Ok(None) };
    let (labels, rests): (Vec<Label>, Vec<&str>) = parts.into_iter().unzip();
    let in_turn = Labels::new(labels[0].text, &labels);

    // Where marks may be numbers, these are labels only if the rows have a column too many.
    let height = labels.len();
    if labels.iter().all(|label| label.could_be_marks(reader)) {
        let is_number = |sign: char| sign.is_ascii_digit();
        let stand_out = !rests.iter().any(|rest| rest.contains(is_number));
        let repeats_other = other.map(|other| other.text == labels[0].text && in_turn.is_ok());
        let width = match reader.shape {
            Shape::Square => Some(height),
            shape => columns.map(|labels| labels.count).or(shape.width(height)),
        };
        let count = rows.iter().map(|row| row.count).max().unwrap_or(0);
        let are_extra = match width {
            Some(width) => count == width + 1 || count > width && height > 1,
            None => repeats_other.unwrap_or(true) || in_turn.is_ok() && stand_out,
        };
        let are_labels = match in_turn {
            Ok(_) if !reader.is_packed => are_extra && height > 2,
            Ok(_) => are_extra || height > 1 && stand_out && repeats_other.unwrap_or(true),
            Err(_) => {
                let differ = labels.iter().any(|label| label.value != labels[0].value);
                are_extra && stand_out && differ && labels[0].alphabet == Alphabet::Numbers
            }
        };
        if !are_labels {
            return Ok(None);
        }
    }

    // `Z` above `R` is a mistake in a row of pieces, not in its labels.
    let is_piece =
        |label: &Label| label.alphabet == Alphabet::Letters && label.could_be_marks(reader);
    if in_turn.is_err() && labels.iter().any(is_piece) {
        return Ok(None);
    }
    let found = in_turn.map_err(|odd| out_of_turn(reader, odd, "row"))?;
    rows.retain(|row| row.count > 0);
    for (row, rest) in rows.iter_mut().zip(rests) {
        row.text = rest;
        row.count = (row.count - 1).max(1);
    }
    Ok(Some(found))
}

fn out_of_turn(reader: &Reader, label: Label, noun: &str) -> ParseError {
    reader
        .error(label.text, format!("a {noun} is missing or repeated beside {noun} {}", label.text))
        .help(format!("the {noun}s' labels run in order, and the lowest is 0, 1 or a"))
}
