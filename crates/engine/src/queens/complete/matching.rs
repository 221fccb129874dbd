//! The pigeonhole principle, which backtracking takes exponential time to discover.

use super::Search;
use crate::queens::Line;
use crate::{Cancelled, Watch};

/// Whether every free column can have a row of its own, and every free column and row a diagonal of
/// its own in each direction. If not, there is no solution.
pub(in crate::queens) fn lines_suffice(
    search: &Search,
    watch: &dyn Watch,
) -> Result<bool, Cancelled> {
    let columns: Vec<usize> = search.columns().iter().map(|&x| x as usize).collect();
    let rows: Vec<usize> = search.rows().iter().map(|&y| (search.n() + y) as usize).collect();
    for (lines, kind) in [(&columns, 1), (&columns, 2), (&columns, 3), (&rows, 2), (&rows, 3)] {
        if !all_match(search, lines, kind, watch)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Matches each of `lines` with a line of `kind` that crosses it on an open square, by augmenting
/// paths. Lines are given by their slots, and `kind` is a place in [`Line::slots`].
fn all_match(
    search: &Search,
    lines: &[usize],
    kind: usize,
    watch: &dyn Watch,
) -> Result<bool, Cancelled> {
    let slots = 6 * search.n() as usize;
    let mut partner: Vec<Option<usize>> = vec![None; slots];
    for &start in lines {
        let mut reached_from: Vec<Option<usize>> = vec![None; slots];
        let mut waiting = vec![start];
        let unmatched = 'path: loop {
            let Some(line) = waiting.pop() else { return Ok(false) };
            if watch.cancelled() {
                return Err(Cancelled);
            }
            for crossing in search.open_in(line).map(|at| Line::slots(at, search.n())[kind]) {
                if reached_from[crossing].is_none() {
                    reached_from[crossing] = Some(line);
                    match partner[crossing] {
                        Some(rival) => waiting.push(rival),
                        None => break 'path crossing,
                    }
                }
            }
        };
        let mut next = Some(unmatched);
        while let Some((crossing, line)) = next.and_then(|at| Some((at, reached_from[at]?))) {
            partner[crossing] = Some(line);
            next = partner[line].replace(crossing);
        }
    }
    Ok(true)
}
