//! A worksheet's cells, as the site or a spreadsheet saved them.

use gridlab_engine::{ParseError, Place};

/// How far down the header may be, under titles and blank rows.
const HEADER_WITHIN: usize = 20;

pub(super) struct Row {
    /// From 1.
    pub line: usize,
    /// As many as the header has.
    pub cells: Vec<String>,
}

/// The first row that `is_header`, and the rows under it that are not blank.
pub(super) fn read(
    text: &str,
    is_header: impl Fn(&[String]) -> bool,
) -> Result<Option<(Row, Vec<Row>)>, ParseError> {
    for delimiter in *b",;\t|" {
        let mut rows = rows(text, delimiter);
        let Some(mut header) =
            rows.by_ref().take(HEADER_WITHIN).find(|row| is_header(&trimmed(row)))
        else {
            continue;
        };
        header.cells = trimmed(&header);
        let mut rows: Vec<Row> = rows.collect();
        // A spreadsheet may add empty columns on either side.
        let margin = header.cells.iter().take_while(|cell| cell.is_empty()).count();
        let end = header.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1);
        for row in rows.iter_mut().chain([&mut header]) {
            if row.cells.iter().skip(end).any(|cell| !cell.trim().is_empty()) {
                let cause = format!("this row has more cells than the header's {end}");
                let help = "put quotes around a cell that holds a separator, or download the worksheet again";
                return Err(ParseError::new(cause).at(Place::line(row.line)).help(help));
            }
            row.cells.resize(end, String::new());
            row.cells.drain(..margin);
        }
        return Ok(Some((header, rows)));
    }
    Ok(None)
}

fn trimmed(row: &Row) -> Vec<String> {
    row.cells.iter().map(|cell| cell.trim().to_owned()).collect()
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).flexible(true);
    // Text that is already decoded, in rows of any length, cannot fail to be read.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let row = |record: csv::StringRecord| Row {
        line: record.position().map_or(1, |position| position.line() as usize),
        cells: record.iter().map(String::from).collect(),
    };
    records.map(row).filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
}

/// A number with a decimal point or comma. `1,000` could be either, and is none.
pub(super) fn number(cell: &str) -> Option<f64> {
    let cell: String = cell.chars().filter(|&c| !c.is_whitespace() && c != '\'').collect();
    if pattern!(r"^[1-9]\d{0,2}[.,]\d{3}$").is_match(&cell) {
        return None;
    }
    let (whole, decimals) = cell.rsplit_once(['.', ',']).unwrap_or((&cell, "0"));
    let number = format!("{}.{decimals}", whole.replace(['.', ','], "")).parse::<f64>().ok()?;
    number.is_finite().then_some(number)
}

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn numbers_are_read_in_any_locale_unless_ambiguous() {
        let cells = ["20.00", "10,50", "1.000,00", "1,000.00", " 7 ", "1,000", "A"];
        let numbers = [Some(20.0), Some(10.5), Some(1e3), Some(1e3), Some(7.0), None, None];
        assert_eq!(cells.map(number), numbers);
    }
}
