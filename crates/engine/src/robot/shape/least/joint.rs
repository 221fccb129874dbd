//! One strategy for all sizes: at their bounds if it can be, and else as near as is found.

use super::contest::Contest;
use super::meter::{Meter, Spent};
use super::strategy::{Walks, longest};
use super::{Bound, Outcome};
use crate::Watch;
use crate::robot::shape::Survey;

/// A limit that no walk comes near.
const NO_LIMIT: u32 = 1 << 28;

struct Search<'a> {
    contest: Contest<'a>,
    steps: u64,
    steps_left: u64,
    watch: &'a dyn Watch,
    /// The strategy with the fewest moves so far, over all sizes.
    best: Option<Vec<Walks>>,
}

pub(super) fn find(
    survey: &Survey,
    bounds: &[Bound],
    steps: u64,
    watch: &dyn Watch,
) -> (Option<Vec<Walks>>, Outcome) {
    let contest = Contest::new(survey, survey.sizes());
    let mut search = Search { contest, steps, steps_left: steps, watch, best: None };
    let lowest: Vec<u32> = bounds.iter().map(|bound| bound.moves).collect();
    let is_exact = bounds.iter().all(|bound| bound.is_exact);
    let at_bounds = if is_exact { search.attempt(&lowest, 2) } else { Err(Spent) };
    if !matches!(at_bounds, Ok(true)) {
        search.come_near(&lowest);
    }
    let outcome = match at_bounds {
        _ if search.best_moves() == Some(lowest) => Outcome::Attained,
        Ok(_) => Outcome::Unattainable,
        Err(Spent) => Outcome::OutOfBudget,
    };
    (search.best, outcome)
}

impl Search<'_> {
    /// Whether a strategy keeps within `limits`. It may use one in `parts` of the steps that are left.
    fn attempt(&mut self, limits: &[u32], parts: u64) -> Result<bool, Spent> {
        let mut meter = Meter::new(self.steps_left / parts, self.watch);
        let found = self.contest.within(limits, &mut meter);
        self.steps_left -= meter.spent();
        self.watch.progress(self.steps + (self.steps - self.steps_left), 2 * self.steps);
        let Some(walks) = found? else { return Ok(false) };
        let total = |walks: &[Walks]| moves(walks).into_iter().map(u64::from).sum::<u64>();
        if self.best.as_ref().is_none_or(|best| total(&walks) < total(best)) {
            self.best = Some(walks);
        }
        Ok(true)
    }

    fn best_moves(&self) -> Option<Vec<u32>> {
        self.best.as_deref().map(moves)
    }

    /// Takes any strategy, then one that is a little above every bound, then lowers size by size.
    fn come_near(&mut self, lowest: &[u32]) {
        if self.attempt(&vec![NO_LIMIT; lowest.len()], 2).is_err() {
            return;
        }
        for extra in [1, 2, 4, 8, 16] {
            let limits: Vec<u32> = lowest.iter().map(|bound| bound + extra).collect();
            if matches!(self.attempt(&limits, 6), Ok(true)) {
                break;
            }
        }
        for (size, &bound) in lowest.iter().enumerate() {
            while let Some(mut limits) = self.best_moves().filter(|moves| moves[size] > bound) {
                limits[size] -= 1;
                if !matches!(self.attempt(&limits, 6), Ok(true)) {
                    break;
                }
            }
        }
    }
}

fn moves(walks: &[Walks]) -> Vec<u32> {
    walks.iter().filter_map(longest).collect()
}
