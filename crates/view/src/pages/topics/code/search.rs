//! The two searches for queens. The page steps by candidates, so a run holds only one step.

use std::collections::BTreeSet;

use gridlab_engine::queens::Trials;

use super::run::{Run, boolean, list};

const PERMUTATIONS: &str = include_str!("../../../../listings/search_permutations.py");
const BACKTRACKING: &str = include_str!("../../../../listings/search_backtracking.py");

/// The line that decides the present candidate of a search by permutations.
pub fn permutations(trials: &Trials) -> Run<()> {
    let mut run = Run::new(PERMUTATIONS, format!("solve({})", trials.n()));
    let queens = trials.queens();
    let diagonals = |sign: i64| {
        let indexes = queens.iter().map(|queen| i64::from(queen.y) + sign * i64::from(queen.x));
        indexes.collect::<BTreeSet<_>>().len()
    };
    let row = list(queens.iter().map(|queen| queen.y));
    let line = if trials.solved() { "return list" } else { "if len" };
    run.step(
        line,
        &[("list(row)", &row), ("len(fall)", &diagonals(1)), ("len(rise)", &diagonals(-1))],
        (),
    );
    run
}

/// The same for backtracking.
pub fn backtracking(trials: &Trials) -> Run<()> {
    let mut run = Run::new(BACKTRACKING, format!("solve({}, [])", trials.n()));
    let rows: Vec<u32> = trials.queens().iter().map(|queen| queen.y).collect();
    let (y, before) = rows.split_last().expect("a candidate has a queen");
    if trials.solved() {
        run.step("return row", &[("row", &list(&rows)), ("x", &rows.len())], ());
        return run;
    }
    let clash = trials.conflict().is_some();
    let line = if clash { "if clash\ncontinue" } else { "if found" };
    run.step(
        line,
        &[("row", &list(before)), ("x", &before.len()), ("y", y), ("clash", &boolean(clash))],
        (),
    );
    run
}
