//! Cuts text into rows, rows into cells, and cells into numbers. All are slices of the text, so
//! that an error can point at them.

use crate::magic::Grid;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// The innermost lists where the text nests them, as programs print arrays; else its lines.
pub(super) fn rows(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let opens_twice = |&(at, _): &(usize, &str)| {
        let inner = text[at + 1..].trim_start().strip_prefix(OPENING);
        inner.is_some_and(|inner| inner.trim_start().starts_with(|c: char| !c.is_alphabetic()))
    };
    if let Some((start, _)) = text.match_indices(OPENING).find(opens_twice) {
        let lists = text[start..].split(CLOSING);
        let lists = lists.map_while(|list| Some(list.rsplit_once(OPENING)?.1));
        return Box::new(lists);
    }
    // A comment needs its space, for `#N/A` is what a spreadsheet puts in a broken cell.
    let lines = text.lines().map(|line| line.split("# ").next().unwrap_or_default());
    Box::new(lines.flat_map(|line| {
        // Rows may share a line: `8 1 6; 3 5 7` and `8,1,6/3,5,7`, but `8; 1; 6` is one row.
        let is_row = |part: &str| {
            number(part.trim()).is_err()
                && cells(part).filter(|cell| number(cell).is_ok()).nth(1).is_some()
        };
        let parts_rows = |mark: &char| {
            line.contains(*mark) && line.trim_end().split_terminator(*mark).all(is_row)
        };
        line.split(['/', ';'].into_iter().find(parts_rows).unwrap_or('\n'))
    }))
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

fn separates(c: char) -> bool {
    let drawn = ('\u{2500}'..='\u{257f}').contains(&c);
    let unseen = matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}');
    let marks = matches!(c, ';' | '|' | '&' | '\\' | '*' | '`' | '=' | '，');
    c.is_whitespace()
        || is_quote(c)
        || OPENING.contains(&c)
        || CLOSING.contains(&c)
        || marks
        || drawn
        || unseen
}

/// The cells of a row, without table rules or a label such as `[1,]`.
pub(super) fn cells(row: &str) -> impl Iterator<Item = &str> {
    let r_label = row.split_once(",]").filter(|parts| parts.1.contains(char::is_numeric));
    let row = r_label.map_or(row, |parts| parts.1);
    // A comma parts cells, unless it is inside quotes or something else parts them.
    let words = || row.split(separates).filter(|word| !word.is_empty());
    let commas_part = !row.contains(',')
        || words().nth(1).is_none()
        || words().any(|word| word.starts_with(',') || word.ends_with(','));
    let stretches = row.split(is_quote).enumerate();
    let words =
        stretches.flat_map(|(n, part)| part.split(separates).map(move |word| (n % 2 == 1, word)));
    let cells = words.flat_map(move |(quoted, word)| {
        let whole = (quoted || !commas_part) && number(word) != Err(Unfit::Word);
        word.split(move |c| c == ',' && !whole)
    });
    cells.filter(|cell| !cell.chars().all(|c| matches!(c, '-' | '+' | ':' | '_')))
}

/// Why a cell is not a number of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unfit {
    Word,
    Fraction,
    TooLarge,
}

/// Reads a whole number, also as `8.0`, `8,0`, `1,024` or `8e+00`.
pub(super) fn number(cell: &str) -> Result<i64, Unfit> {
    let limit = Grid::MAX_NUMBER;
    if let Some(plain) = cell.parse().ok().filter(|n| (-limit..=limit).contains(n)) {
        return Ok(plain);
    }
    if !cell.contains(|c: char| c.is_ascii_digit()) {
        return Err(Unfit::Word);
    }
    let cell = cell.replace('−', "-");
    let whole = cell.split('.').next().unwrap_or_default();
    let spelt = match cell.split_once(',') {
        Some((first, _)) if first.len() <= 4 && whole.split(',').skip(1).all(|g| g.len() == 3) => {
            cell.replace(',', "")
        }
        _ => cell.replace(',', "."),
    };
    match spelt.parse::<f64>() {
        Err(_) => Err(Unfit::Word),
        Ok(value) if value.abs() > limit as f64 => Err(Unfit::TooLarge),
        Ok(value) if value.fract() != 0.0 => Err(Unfit::Fraction),
        Ok(value) => Ok(value as i64),
    }
}
