//! What stands between the cells of a row.

use crate::drawing::words::{Reader, is_bar, is_quote};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// The row is one field.
    None,
    Bar,
    /// Bars that touch count as one: `X || O`.
    Bars,
    Sign(char),
    /// Each cell has its own brackets: `[X][ ][O]`.
    Brackets,
    /// Each cell has its own quotes, as NumPy prints text: `'X' ' ' 'O'`.
    Quotes,
}

impl Separator {
    pub fn of(reader: &Reader, rows: &[&str]) -> Self {
        let all_have = |sign: &char| rows.iter().all(|row| row.contains(*sign));
        if !reader.is_packed {
            Self::None
        } else if rows.iter().all(|row| row.contains(is_bar)) {
            if has_double_bars(reader, rows) { Self::Bars } else { Self::Bar }
        } else if let Some(sign) = [',', ';', '\t', '&'].into_iter().find(all_have) {
            Self::Sign(sign)
        } else if rows.iter().all(|row| row.matches(']').nth(1).is_some()) {
            Self::Brackets
        } else if rows.iter().all(|row| row.contains(is_quote)) {
            Self::Quotes
        } else {
            Self::None
        }
    }

    pub fn is_bar(self) -> bool {
        matches!(self, Self::Bar | Self::Bars)
    }

    pub fn fields(self, row: &str) -> Vec<&str> {
        match self {
            Self::None => vec![row],
            Self::Bar if row.trim().trim_matches(is_bar).contains(is_bar) => {
                row.split(is_bar).map(undecorated).collect()
            }
            Self::Bar => row.split(is_bar).collect(),
            Self::Bars => {
                let fields = Self::Bar.fields(row);
                let last = fields.len() - 1;
                let is_kept =
                    |&(at, field): &(usize, &str)| at == 0 || at == last || !field.is_empty();
                fields.into_iter().enumerate().filter(is_kept).map(|(_, field)| field).collect()
            }
            Self::Sign(sign) => row.split(sign).collect(),
            Self::Brackets => row.trim_end().split_terminator(']').collect(),
            Self::Quotes => row.split(is_quote).skip(1).step_by(2).collect(),
        }
    }
}

/// A field without the stars that make it bold in Markdown, or the line under it: `_X_`.
fn undecorated(field: &str) -> &str {
    let inside = |sign| field.trim().strip_prefix(sign)?.strip_suffix(sign);
    let mark = inside("**").or_else(|| inside("_").filter(|_| field.trim() == field));
    mark.filter(|mark| mark.chars().count() == 1).unwrap_or(field)
}

/// Whether `||` is one thick line. It is a blank cell in `X||O`, where cells have no width.
fn has_double_bars(reader: &Reader, rows: &[&str]) -> bool {
    let count = |separator: Separator, row: &str| separator.fields(row).len();
    let width = count(Separator::Bars, rows[0]);
    let is_regular = |row: &&str| count(Separator::Bars, row) == width;
    if width == count(Separator::Bar, rows[0]) || !rows.iter().all(is_regular) {
        return false;
    }
    let has_room = |row: &&str| row.trim().contains([' ', '.', '-', '_', '·']);
    let fits = [0, 2].map(|margins| reader.shape.fits(width.saturating_sub(margins), rows.len()));
    let is_framed = rows[0].trim_start().starts_with(is_bar);
    let marks_in_row = reader.marks(rows[0]).filter(|&mark| mark != "|").count();
    // `| Q ||||` in Markdown has blank cells, though its marks have room.
    let has_runs = |row: &&str| row.contains("|||");
    !rows.iter().any(has_runs)
        && (rows.iter().any(has_room) || fits[usize::from(is_framed)] && marks_in_row > 1)
}
