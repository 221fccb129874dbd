use std::str::FromStr;

use gridlab_messages::{Message, message};

use super::{is_separator, table};
use crate::board::Square;
use crate::limits::check_line_count;
use crate::queens::{Board, MAX_FIND, Placement};
use crate::wording::quote;
use crate::{ParseError, Place};

fn example() -> Message {
    message!("queens-rows-example")
}

/// How many lines may come before the numbers.
const MAX_TITLES: usize = 20_000;

impl FromStr for Placement {
    type Err = ParseError;

    /// Reads whole numbers apart by any separators, after any title lines, or JSON's `"rows"`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        check_line_count(text)?;
        if let Some(placement) = table::read(text) {
            return placement;
        }
        let list = without_count(list(text));
        check_blank_cells(list, text)?;
        let row = |word: &str| {
            let error = || ParseError::new(message!("queens-not-a-row", text = quote(word)));
            number(word).ok_or_else(|| error().at(Place::of(word, text)).help(example()))
        };
        let rows = words(list).take(MAX_FIND as usize + 1).map(row);
        let rows = rows.collect::<Result<Vec<u32>, _>>()?;
        if rows.len() > MAX_FIND as usize {
            return Self::try_from(rows);
        }
        if rows.is_empty() {
            return Err(ParseError::new(message!("queens-no-placement")).help(example()));
        }

        let mut lines = list.lines().filter(|line| words(line).next().is_some());
        let width = lines.next().map_or(0, |line| words(line).count());
        let is_pairs = width == 2
            && rows.len() > 4
            && rows.iter().all(|&row| row as usize <= rows.len() / 2)
            && lines.clone().all(|line| words(line).count() == 2);
        if is_pairs {
            return pairs(&rows).map_err(|error| error.at(Place::line(Place::of(list, text).line)));
        }
        // One long placement wrapped over lines has rows that no single line could hold.
        let fits_a_line = width > 1 && rows.iter().all(|&row| row as usize <= width);
        if let Some(second) = lines.next().filter(|_| fits_a_line) {
            return Err(ParseError::new(message!("queens-second-placement"))
                .at(Place::line(Place::of(second, text).line))
                .help(message!("queens-second-placement-help")));
        }
        let off_board = rows.iter().position(|&row| row as usize >= rows.len());
        Self::try_from(rows).map_err(|error| match off_board.and_then(|x| words(list).nth(x)) {
            Some(word) => error.at(Place::of(word, text)),
            None => error,
        })
    }
}

/// Spreadsheets and NumPy write whole numbers as `3.`, `3,0` and `3e+00`.
pub(super) fn number(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| {
        let value: f64 = word.replace(',', ".").parse().ok()?;
        let is_whole = value.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&value);
        // `1,000` is a thousand to some and one to others.
        (is_whole && !word.contains(",000")).then_some(value as u32)
    })
}

/// To skip a blank cell between two rows would move every queen after it.
fn check_blank_cells(list: &str, text: &str) -> Result<(), ParseError> {
    let mut lines = list.lines().take(MAX_TITLES).map(|line| line.trim_matches(is_separator));
    let blank = lines.find_map(|line| {
        let sign = [',', ';'].into_iter().find(|&sign| line.contains(sign))?;
        line.split(sign).find(|field| field.trim_matches(is_separator).is_empty())
    });
    let error = |field| ParseError::new(message!("queens-blank-cell")).at(Place::of(field, text));
    blank.map_or(Ok(()), |field| Err(error(field).help(example())))
}

/// The placement that has a line for each queen: her column, then her row.
pub(super) fn pairs(numbers: &[u32]) -> Result<Placement, ParseError> {
    let mut queens = numbers.as_chunks::<2>().0.to_vec();
    queens.sort_unstable();
    if !queens.iter().map(|queen| queen[0]).eq(0..queens.len() as u32) {
        let cause = message!("queens-bad-pairs");
        return Err(ParseError::new(cause).help(example()));
    }
    queens.iter().map(|queen| queen[1]).collect::<Vec<_>>().try_into()
}

/// `list` without a first line that only says how many rows the next line has.
fn without_count(list: &str) -> &str {
    let Some((first, rest)) = list.trim_start().split_once('\n') else { return list };
    let count = first.trim_matches(is_separator).parse::<usize>().ok().filter(|&count| count > 1);
    let is_one_line = rest.trim_matches(is_separator).lines().nth(1).is_none();
    if is_one_line && count.is_some_and(|count| words(rest).count() == count) { rest } else { list }
}

/// The smallest board for the queens of `a2 b4 c1 d3`, if `text` is only such names.
pub(super) fn named_squares(text: &str) -> Option<Board> {
    let named = |word: &str| word.parse().ok().filter(|_| word.starts_with(char::is_alphabetic));
    let queens: Vec<Square> = words(text).map(named).take(1 << 16).collect::<Option<_>>()?;
    let side = queens.iter().map(|queen| queen.x.max(queen.y).saturating_add(1)).max()?;
    let mut board = Board::empty(side).ok()?;
    queens.into_iter().for_each(|queen| board.place(queen));
    Some(board)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit() && is_separator(c)).filter(|word| !word.is_empty())
}

/// The part of `text` that should hold the numbers.
fn list(text: &str) -> &str {
    let value =
        text.split_once("\"rows\"").and_then(|(_, rest)| rest.trim_start().strip_prefix(':'));
    if let Some(value) = value {
        return value.split([']', '}']).next().unwrap_or(value);
    }
    let titles = text.split_inclusive('\n').take(MAX_TITLES).take_while(|line| is_title(line));
    let start: usize = titles.map(str::len).sum();
    let list = if start == text.len() { text } else { &text[start..] };
    let labelled = list.split_once(['=', ':']).filter(|(label, _)| is_name(label.trim()));
    labelled.map_or(list, |(_, rest)| rest)
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || c == ' ' || c == '_')
}

/// A line of numbers with a slip in it is no title: skipping it would change the placement.
fn is_title(line: &str) -> bool {
    let sample = || words(line).take(1000);
    let numbers = sample().filter(|word| word.parse::<f64>().is_ok()).count();
    let others = sample().count() - numbers;
    let has_letters = line.contains(char::is_alphabetic);
    let setting = numbers == 1 && line.contains(['=', ':']);
    line.trim_start().starts_with('#')
        || !line.contains(char::is_alphanumeric)
        || has_letters && (numbers <= others || setting)
}
