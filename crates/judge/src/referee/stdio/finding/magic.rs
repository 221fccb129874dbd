//! Finds the one square that an output gives.

use gridlab_engine::magic;

use super::lines::{has_letters, lines, lists};
use super::{Found, Way, spaced};

/// Numbers that stand side by side.
struct List {
    numbers: Vec<i64>,
    /// Whether its line has only numbers and borders.
    is_bare: bool,
}

pub(in crate::referee::stdio) fn find(output: &str, n: u32) -> Found {
    let order = i64::from(n);
    let n = n as usize;
    let is_plain = output.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
    if is_plain && output.split_ascii_whitespace().count() == n * n {
        return Found::Nothing;
    }
    let mut all = Vec::new();
    for line in lines(output) {
        // "8 + 1 + 6 = 15" checks a row again.
        let is_sum = line.contains('+') && line.contains('=');
        let is_bare = !has_letters(&line) && !is_sum;
        all.extend(lists(&line).into_iter().map(|numbers| List { numbers, is_bare }));
    }
    if n == 1 {
        return lone_number(&all);
    }

    let sum = order * (order * order + 1) / 2;
    all.retain(|list| list.numbers.iter().any(|&number| number != sum));
    // The echo of n may come right before the first row.
    if let Some(at) = all.iter().position(|list| list.numbers.len() >= n)
        && let [first, second, ..] = &mut all[at..]
        && (first.numbers[0], first.numbers.len(), second.numbers.len()) == (order, n + 1, n)
    {
        first.numbers.remove(0);
    }
    let is_row =
        |list: &&List| (n..=n + 2).contains(&list.numbers.len()) || list.numbers.len() == n * n;
    let (mut rows, rest): (Vec<&List>, Vec<&List>) = all.iter().partition(is_row);
    // The echo of n, a row's sum, or its index.
    let is_expected = |list: &&List| match list.numbers[..] {
        [number] => {
            number == sum || (0..=order).contains(&number) && (number == order || rest.len() >= n)
        }
        _ => !list.is_bare,
    };
    if rows.is_empty() || !rest.iter().all(|list| !list.is_bare || is_expected(list)) {
        return as_one_list(&all, order);
    }
    // A heading may list a few numbers too.
    if rows.len() > n && rows.iter().filter(|row| row.is_bare).count() == n && rows.len() < 2 * n {
        rows.retain(|row| row.is_bare);
    }

    let cells: Vec<i64> = rows.iter().flat_map(|row| &row.numbers).copied().collect();
    let has_margins = rows.iter().any(|row| row.numbers.len() % n != 0) || rows.len() == n + 1;
    if has_margins && let Some(table) = without_margins(&rows, n) {
        return Found::plain(Way::Text, spaced(&table));
    }
    let mut squares = cells.chunks(n * n);
    let first = squares.next().unwrap_or_default();
    match squares.find(|other| *other != first) {
        None => Found::plain(Way::Text, spaced(first)),
        Some(other) if other.len() == first.len() => Found::several(&spaced(first), &spaced(other)),
        Some(_) => Found::plain(Way::Text, spaced(&cells)),
    }
}

/// The cells of a table that also has labels or totals.
fn without_margins(rows: &[&List], n: usize) -> Option<Vec<i64>> {
    let table: Vec<String> = rows.iter().map(|row| spaced(&row.numbers)).collect();
    let grid = magic::read(&table.join("\n")).ok()?.grid;
    let cells: Vec<i64> = grid.rows().flatten().copied().collect();
    (cells.len() == n * n).then_some(cells)
}

/// All the numbers that stand without words, however the lines are broken.
fn as_one_list(all: &[List], order: i64) -> Found {
    let bare = all.iter().filter(|list| list.is_bare);
    let cells: Vec<i64> = bare.flat_map(|list| &list.numbers).copied().collect();
    let has_other_rows = all.iter().any(|list| !list.is_bare && list.numbers.len() > 2);
    match &cells[..] {
        [] => Found::Nothing,
        _ if has_other_rows => Found::Nothing,
        [echo, rest @ ..] if *echo == order && rest.len() as i64 == order * order => {
            Found::plain(Way::Text, spaced(rest))
        }
        _ => Found::plain(Way::Text, spaced(&cells)),
    }
}

/// In a square of order 1, the cell, the sum and the echo of n are all 1. An index may be 0.
fn lone_number(all: &[List]) -> Found {
    let has_bare = all.iter().any(|list| list.is_bare);
    let counted = all.iter().filter(|list| list.is_bare || !has_bare);
    let numbers: Vec<i64> = counted.flat_map(|list| &list.numbers).copied().collect();
    match numbers.iter().rfind(|&&number| has_bare && number != 0 && number != 1) {
        Some(other) => Found::plain(Way::Text, other.to_string()),
        None if numbers.last() == Some(&0) && has_bare => Found::plain(Way::Text, "0"),
        None if numbers.contains(&1) => Found::plain(Way::Text, "1"),
        None => Found::Nothing,
    }
}
