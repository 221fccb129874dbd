//! A table's cells, as the site or a spreadsheet saved them.

use gridlab_engine::{ParseError, Place};
use gridlab_messages::message;
use serde::{Deserialize, Serialize};

/// How far down the header may be, under titles and blank rows.
const HEADER_WITHIN: usize = 20;
const MAX_ROWS: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Row {
    /// From 1.
    pub line: usize,
    /// As many as the header has.
    pub cells: Vec<String>,
    /// How many the line has.
    #[serde(skip)]
    pub width: usize,
}

pub(crate) struct Table {
    pub delimiter: u8,
    pub header: Row,
    pub rows: Vec<Row>,
}

/// The first row that `is_header`, and the rows under it that are not blank.
pub(crate) fn read(
    text: &str,
    is_header: impl Fn(&[String]) -> bool,
) -> Result<Option<Table>, ParseError> {
    for delimiter in *b",;\t|" {
        let mut rows = rows(text, delimiter);
        let Some(mut header) =
            rows.by_ref().take(HEADER_WITHIN).find(|row| is_header(&trimmed(row)))
        else {
            continue;
        };
        header.cells = trimmed(&header);
        check_quotes(text, delimiter.into(), header.line)?;
        let mut rows: Vec<Row> = rows.take(MAX_ROWS + 1).collect();
        if let Some(row) = rows.get(MAX_ROWS) {
            let error = ParseError::new(message!("worksheet-too-many-rows", most = MAX_ROWS));
            return Err(error
                .at(Place::line(row.line))
                .help(message!("worksheet-too-many-rows-help")));
        }
        // A spreadsheet may add empty columns on either side.
        let margin = header.cells.iter().take_while(|cell| cell.is_empty()).count();
        let end = header.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1);
        for row in rows.iter_mut().chain([&mut header]) {
            if row.cells.iter().skip(end).any(|cell| !cell.trim().is_empty()) {
                let cause = message!("worksheet-too-many-cells", count = end);
                let help = message!("worksheet-too-many-cells-help");
                return Err(ParseError::new(cause).at(Place::line(row.line)).help(help));
            }
            row.cells.resize(end, String::new());
            row.cells.drain(..margin);
        }
        return Ok(Some(Table { delimiter, header, rows }));
    }
    Ok(None)
}

/// Refuses a quote that is left open from line `first` on. A CSV reader would take the rows after
/// it for part of its cell.
fn check_quotes(text: &str, delimiter: char, first: usize) -> Result<(), ParseError> {
    let start: usize = text.split_inclusive('\n').take(first - 1).map(str::len).sum();
    let mut rest = &text[start..];
    while !rest.is_empty() {
        if let Some(inside) = rest.strip_prefix('"') {
            let length = quoted_length(inside);
            let (cell, after) = inside.split_at(length.unwrap_or(inside.len()));
            let ends_cell = after.is_empty() || after.starts_with([delimiter, '\n']);
            if cell.trim_end().contains('\n') && (length.is_none() || !ends_cell) {
                let error = ParseError::new(message!("worksheet-open-quote"))
                    .at(Place::of(&rest[..1], text));
                return Err(error.help(message!("worksheet-open-quote-help")));
            }
            rest = after;
        }
        rest = rest.split_once([delimiter, '\n']).map_or("", |(_, after)| after);
    }
    Ok(())
}

/// The length of `text` through its first quote that is not doubled.
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 0;
    loop {
        length += text[length..].find('"')? + 1;
        if !text[length..].starts_with('"') {
            return Some(length);
        }
        length += 1;
    }
}

fn trimmed(row: &Row) -> Vec<String> {
    row.cells.iter().map(|cell| cell.trim().to_owned()).collect()
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).flexible(true);
    // Text that is already decoded, in rows of any length, cannot fail to be read.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    // The reader places a row before the blank lines above it.
    let line = |position: &csv::Position| {
        let rest = &text.as_bytes()[position.byte() as usize..];
        position.line() as usize + rest.iter().take_while(|&&byte| byte == b'\n').count()
    };
    let row = move |record: csv::StringRecord| Row {
        line: record.position().map_or(1, line),
        cells: record.iter().map(String::from).collect(),
        width: record.len(),
    };
    records.map(row).filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
}

/// A number with a decimal point or comma. `1,000` could be either, and is none.
pub(crate) fn number(cell: &str) -> Option<f64> {
    let cell: String = cell.chars().filter(|&c| !c.is_whitespace() && c != '\'').collect();
    if !cell.contains(|c: char| c.is_ascii_digit())
        || pattern!(r"^[1-9]\d{0,2}[.,]\d{3}$").is_match(&cell)
    {
        return None;
    }
    let (whole, decimals) = cell.rsplit_once(['.', ',']).unwrap_or((&cell, "0"));
    let number = format!("{}.{decimals}", whole.replace(['.', ','], "")).parse::<f64>().ok()?;
    number.is_finite().then_some(number)
}

#[cfg(test)]
mod tests {
    use super::{number, read};

    #[test]
    fn an_open_quote_swallows_no_row() {
        let rows = |text: &str| {
            read(text, |cells| cells[0] == "id").map(|table| table.unwrap().rows.len())
        };
        assert_eq!(rows("\"title\"x\nid,note\n1,\"a\n\"\"b\"\"\"\n2,5\" wide\n3,\"c\" d"), Ok(3));
        for text in ["id,note\n1,\"oops\n2,b\n", "id,note\n1,\"oops\n2,\"b\"\n"] {
            assert_eq!(rows(text).unwrap_err().place.map(|place| place.line), Some(2));
        }
    }

    #[test]
    fn numbers_are_read_in_any_locale_unless_ambiguous() {
        let cells = ["20.00", "10,50", "1.000,00", "1,000.00", " 7 ", "1,000", "A", "", "-"];
        let numbers =
            [Some(20.0), Some(10.5), Some(1e3), Some(1e3), Some(7.0), None, None, None, None];
        assert_eq!(cells.map(number), numbers);
    }
}
