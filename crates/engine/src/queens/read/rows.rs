use std::str::FromStr;

use super::is_separator;
use crate::queens::{MAX_FIND, Placement};
use crate::wording::quote;
use crate::{ParseError, Place};

const EXAMPLE: &str = "write the row of each column's queen, counting from 0, such as `1 3 0 2`";

impl FromStr for Placement {
    type Err = ParseError;

    /// Reads whole numbers apart by any separators, after any title lines, or JSON's `"rows"`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let list = list(text);
        let number = |word: &str| {
            // Spreadsheets and NumPy write whole numbers as 3.0 and 3.
            let whole = word.split_once('.').filter(|(_, rest)| rest.bytes().all(|b| b == b'0'));
            whole.map_or(word, |parts| parts.0).parse::<u32>().map_err(|_| {
                let error = ParseError::new(format!("{} is not a row", quote(word)));
                error.at(Place::of(word, text)).help(EXAMPLE)
            })
        };
        let rows = words(list).take(MAX_FIND as usize + 1).map(number);
        let rows = rows.collect::<Result<Vec<u32>, _>>()?;
        if rows.is_empty() {
            return Err(ParseError::new("it holds no placement").help(EXAMPLE));
        }

        let mut lines = list.lines().filter(|line| words(line).next().is_some());
        let width = lines.next().map_or(0, |line| words(line).count());
        // One long placement wrapped over lines has rows that no single line could hold.
        let fits_a_line = width > 1 && rows.iter().all(|&row| row as usize <= width);
        if let Some(second) = lines.next().filter(|_| fits_a_line) {
            return Err(ParseError::new("this looks like a second placement")
                .at(Place::line(Place::of(second, text).line))
                .help("give one placement, on one line; or draw the board with Q and ."));
        }
        let off_board = rows.iter().position(|&row| row as usize >= rows.len());
        Self::try_from(rows).map_err(|error| match off_board.and_then(|x| words(list).nth(x)) {
            Some(word) => error.at(Place::of(word, text)),
            None => error,
        })
    }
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
    let titles = text.split_inclusive('\n').take_while(|line| is_title(line));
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
    let numbers = words(line).filter(|word| word.parse::<f64>().is_ok()).count();
    let others = words(line).count() - numbers;
    let has_letters = line.contains(char::is_alphabetic);
    let setting = numbers == 1 && line.contains(['=', ':']);
    line.trim_start().starts_with('#')
        || !line.contains(char::is_alphanumeric)
        || has_letters && (numbers <= others || setting)
}
