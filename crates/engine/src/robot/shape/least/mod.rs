//! The least moves for each size of a shape, and one strategy for all of them.
//!
//! The robot plays against an adversary, who keeps every world possible that agrees with the doors
//! seen so far. Leaving rivals out only helps the robot, so a game that it loses proves a bound.
//! A game that it wins gives a strategy, which is tried on all the rivals of the [`Survey`]. One
//! that fools it joins the game, which is then played again.

mod atlas;
mod contest;
mod game;
mod joint;
mod meter;
mod plain;
mod strategy;

use std::sync::atomic::{AtomicU64, Ordering};

#[cfg(feature = "threads")]
use rayon::prelude::*;

use self::contest::Contest;
use self::meter::Meter;
use super::{Member, Survey};
use crate::board::Direction;
use crate::{Cancelled, Watch};

/// How many steps a search may take. A step is about one look at one room of one possible world.
///
/// It is no time, so a result is the same on every machine and with any number of threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

impl Budget {
    /// Too little for anyone to wait for.
    pub const QUICK: Self = Self(40_000_000);
    /// What a teacher can wait for.
    pub const FULL: Self = Self(10_000_000_000);
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Least {
    /// In the order of [`Survey::sizes`].
    pub sizes: Vec<SizeLeast>,
    /// Whether the strategy meets the bounds.
    pub outcome: Outcome,
}

/// Whether one strategy meets the bounds of all sizes together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Outcome {
    /// The one that was found does.
    Attained,
    /// It is proved that none does.
    Unattainable,
    /// The search ended before it could tell.
    OutOfBudget,
}

/// What a search found for one size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SizeLeast {
    /// No right program takes fewer moves from its worst start.
    pub bound: u32,
    /// Whether a strategy that cares only for this size meets the bound.
    pub is_exact: bool,
    /// What the best strategy found for all sizes takes from its worst start.
    pub moves: u32,
    /// What it does from each of the starts. If none was found in time, this is empty, and the
    /// strategy is depth-first search.
    pub walks: Vec<Vec<Direction>>,
}

#[derive(Clone, Copy, Default)]
struct Bound {
    moves: u32,
    is_exact: bool,
}

impl Survey {
    /// Proves a bound for each size, and looks for one strategy that meets them all.
    ///
    /// With the `threads` feature the sizes are spread over rayon's pool.
    pub fn least(&self, budget: Budget, watch: &dyn Watch) -> Result<Least, Cancelled> {
        let (bounds, spent) = self.bounds(budget.0 / 2, watch);
        let (walks, outcome) = joint::find(self, &bounds, budget.0.saturating_sub(spent), watch);
        if watch.cancelled() {
            return Err(Cancelled);
        }
        let mut walks = walks.into_iter().flatten();
        let size = |(member, bound): (&Member, Bound)| {
            let walks = walks.next().unwrap_or_default();
            let depth_first = 2 * (member.world.room_count() as u32 - 1);
            let moves = strategy::longest(&walks).unwrap_or(depth_first);
            let is_exact = bound.is_exact || moves == bound.moves;
            SizeLeast { bound: bound.moves, is_exact, moves, walks }
        };
        Ok(Least { sizes: self.sizes().iter().zip(bounds).map(size).collect(), outcome })
    }

    /// The sizes share `steps` equally, and then those that need more share what is left.
    fn bounds(&self, steps: u64, watch: &dyn Watch) -> (Vec<Bound>, u64) {
        let mut bounds = vec![Bound::default(); self.size_count];
        let spent = AtomicU64::new(0);
        let done = AtomicU64::new(0);
        let mut last_share = 0;
        loop {
            let open: Vec<(usize, &mut Bound)> =
                bounds.iter_mut().enumerate().filter(|(_, bound)| !bound.is_exact).collect();
            let left = steps.saturating_sub(spent.load(Ordering::Relaxed));
            let share = left.checked_div(open.len() as u64).unwrap_or(0);
            if share <= last_share || watch.cancelled() {
                return (bounds, spent.into_inner());
            }
            last_share = share;
            #[cfg(feature = "threads")]
            let open = open.into_par_iter().with_max_len(1);
            #[cfg(not(feature = "threads"))]
            let open = open.into_iter();
            open.for_each(|(size, bound)| {
                let mut meter = Meter::new(share, watch);
                let mut contest = Contest::new(self, &self.members[size..=size]);
                bound.is_exact = contest.raise(&mut bound.moves, &mut meter).is_ok();
                spent.fetch_add(meter.spent(), Ordering::Relaxed);
                let before = done.fetch_add(bound.is_exact.into(), Ordering::Relaxed);
                // The strategy for all sizes takes about as long as their bounds.
                watch.progress(before + u64::from(bound.is_exact), 2 * self.size_count as u64);
            });
        }
    }
}
