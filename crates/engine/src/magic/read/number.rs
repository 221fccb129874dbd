//! Whole numbers, as people and spreadsheets write them.

use crate::magic::Grid;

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
