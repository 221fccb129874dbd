//! Finds the lists in which a queens search keeps one column for each row.

use std::collections::{BTreeMap, HashSet};

use gridlab_judge::Trial;

use crate::trace::Queens;
use crate::{Trace, UNSET};

const MAX_SIDE: usize = 40;
/// Flags and counts have fewer different values than this.
const MIN_QUEENS: usize = 3;

/// What all the values of one name have shown.
#[derive(Default)]
struct Evidence {
    is_ruled_out: bool,
    /// Whether one had enough queens that do not attack each other, from the index 0 or 1 on.
    fits_from: [bool; 2],
    reaches_side: bool,
}

pub(crate) fn boards(trace: &Trace, trial: &Trial) -> Vec<Queens> {
    let input = trial.exchange().map(|exchange| exchange.input()).unwrap_or_default();
    let Some(side) = input.trim().parse().ok().filter(|side| (4..=MAX_SIDE).contains(side)) else {
        return Vec::new();
    };
    let mut by_name: BTreeMap<&str, Evidence> = BTreeMap::new();
    for variable in &trace.variables {
        let evidence = by_name.entry(&variable.name).or_default();
        let mut text = None;
        for (_, change) in &variable.changes {
            if evidence.is_ruled_out {
                break;
            }
            change.apply(&mut text);
            if let Some(text) = text.as_deref().filter(|text| *text != UNSET) {
                evidence.add(text, side);
            }
        }
    }
    let board = |(name, evidence): (&str, Evidence)| {
        let first_row = evidence.fits_from.iter().position(|&fits| fits)?;
        // A program that counts its rows from 1 counts its columns so too.
        let first_column = first_row.max(evidence.reaches_side.into());
        let board = Queens { name: name.into(), side, first_row, first_column };
        (!evidence.is_ruled_out).then_some(board)
    };
    by_name.into_iter().filter_map(board).collect()
}

impl Evidence {
    fn add(&mut self, text: &str, side: usize) {
        let Some(columns) = columns(text, side) else {
            self.is_ruled_out = true;
            return;
        };
        self.reaches_side |= columns.contains(&Some(side));
        let wanted = MIN_QUEENS.max(side - 2);
        // Where rows count from 1, a 0 in the unused item could pass for a queen.
        let from_one =
            self.reaches_side && columns.first().is_none_or(|first| first.unwrap_or(0) == 0);
        if from_one {
            self.fits_from = [false, self.fits_from[1] || is_peaceful(&columns[1..], wanted)];
        } else {
            self.fits_from[0] |= is_peaceful(&columns, wanted);
        }
    }
}

/// The first items of a list of columns. None among them is a row without a queen.
fn columns(text: &str, side: usize) -> Option<Vec<Option<usize>>> {
    let items = text.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?.split(',');
    let column = |item: &str| match item {
        UNSET | "-1" | "None" => Some(None),
        _ => item.parse().ok().filter(|&column| column <= side).map(Some),
    };
    items.map(str::trim).filter(|item| !item.is_empty()).take(side + 1).map(column).collect()
}

/// Whether the first `count` rows have queens, none of which attacks another.
fn is_peaceful(columns: &[Option<usize>], count: usize) -> bool {
    let queens: Vec<(usize, usize)> =
        columns.iter().take(count).map_while(|&column| column).enumerate().collect();
    let are_apart = |line: &dyn Fn(usize, usize) -> usize| {
        queens.iter().map(|&(row, column)| line(row, column)).collect::<HashSet<_>>().len() == count
    };
    are_apart(&|_, column| column)
        && are_apart(&|row, column| row + column)
        && are_apart(&|row, column| count + column - row)
}

#[test]
fn only_a_list_that_has_held_peaceful_queens_is_a_board() {
    let fits = |texts: &[&str]| {
        let mut evidence = Evidence::default();
        texts.iter().for_each(|text| evidence.add(text, 4));
        evidence.fits_from.map(|fits| fits && !evidence.is_ruled_out)
    };
    assert_eq!(fits(&["[]", "[1]", "[1, 3, 0]"]), [true, false]);
    assert_eq!(fits(&["[0, 1, 4, 2, 0]", "[0, 2, 4, 1, 3]"]), [false, true]);
    assert_eq!(fits(&["[1, 0, 1, 1]", "[0, 1, 2, 3]"]), [false, false]);
    assert_eq!(fits(&["[1, 3, 0, 2]", "[[1]]"]), [false, false]);
}
