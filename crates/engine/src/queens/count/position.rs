//! Counting the completions of a position, which has no symmetry to rely on.

use std::collections::VecDeque;
use std::ops::Range;

use super::kernel::{Counter, Kernel};
use super::rest::Rest;
use super::{Job, MAX_COUNT, Tally, workers};
use crate::board::Square;
use crate::queens::Board;
use crate::queens::complete::{Reached, Search, matching};
use crate::{Cancelled, Watch};

/// With more columns free than this, choosing the tightest line saves more than the kernel's speed.
const KERNEL_COLUMNS: usize = 14;
/// How many pieces are enough for the threads and for a smooth progress bar.
const PIECES: usize = 2048;

impl Board {
    /// The number of solutions that keep the queens and avoid the blocks.
    ///
    /// ```
    /// let mut board = gridlab_engine::queens::Board::empty(8)?;
    /// board.place("a1".parse()?);
    /// assert_eq!(board.count(&())?, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self, watch: &dyn Watch) -> Result<u128, Cancelled> {
        self.count_with(Kernel::best(), watch)
    }

    pub(in crate::queens) fn count_with(
        &self,
        kernel: Kernel,
        watch: &dyn Watch,
    ) -> Result<u128, Cancelled> {
        if let (Ok(job), None) = (Job::all(self.n()), self.queens().chain(self.blocked()).next()) {
            return Tally::new(job).finish(kernel, watch);
        }
        let Some(root) = Search::new(self) else { return Ok(0) };
        if !matching::lines_suffice(&root, watch)? {
            return Ok(0);
        }
        let goal = if self.n() <= MAX_COUNT { KERNEL_COLUMNS } else { 0 };
        let paths = split(&root, goal, watch)?;
        let all = 0..paths.len() as u64;
        workers::sum(
            all.clone(),
            all,
            watch,
            || Counter::new(kernel),
            |piece, counter| {
                count_from(follow(&root, &paths[piece as usize]), goal, counter, watch)
            },
        )
    }
}

/// Lends the kernel's speed to the search for one completion. True means that there is none.
pub(in crate::queens) fn dead_end_test() -> impl FnMut(&Search) -> bool {
    let mut counter = Counter::new(Kernel::best());
    move |search| {
        search.columns().len() == KERNEL_COLUMNS
            && [search.columns(), search.rows()]
                .into_iter()
                .all(|lines| span(lines).len() <= MAX_COUNT as usize)
            && counter.count(&rest_of(search), &()) == Ok(0)
    }
}

/// From the first of `lines` to the last.
fn span(lines: &[u32]) -> Range<u32> {
    lines.iter().min().map_or(0, |&first| first)..lines.iter().max().map_or(0, |last| last + 1)
}

/// Moved to the corner, so that what is left of a larger board may fit.
fn rest_of(search: &Search) -> Rest {
    let (left, bottom) = (span(search.columns()).start, span(search.rows()).start);
    let open_in = |x: u32| search.open_in(x as usize).map(move |square| square.y - bottom);
    let columns = search.columns().iter().map(|&x| (x - left, open_in(x)));
    Rest::new(columns, search.rows().iter().map(|y| y - bottom))
}

fn follow<'a>(root: &Search<'a>, path: &[Square]) -> Search<'a> {
    let mut search = root.clone();
    path.iter().for_each(|&queen| search.place(queen));
    search
}

/// Ways to place the first few queens, such that every completion follows exactly one.
fn split(
    root: &Search,
    goal: usize,
    watch: &dyn Watch,
) -> Result<VecDeque<Vec<Square>>, Cancelled> {
    // The bound keeps a long run of forced queens from being replayed for each of its steps.
    let longest = root.columns().len().saturating_sub(goal).min(32);
    let mut paths = VecDeque::from([Vec::new()]);
    while paths.len() < PIECES && paths.front().is_some_and(|path| path.len() < longest) {
        if watch.cancelled() {
            return Err(Cancelled);
        }
        let path = paths.pop_front().unwrap_or_default();
        paths.extend(follow(root, &path).options().map(|queen| [&path[..], &[queen]].concat()));
    }
    Ok(paths)
}

fn count_from(
    mut search: Search,
    goal: usize,
    counter: &mut Counter,
    watch: &dyn Watch,
) -> Result<u128, Cancelled> {
    let mut count = 0;
    while !watch.cancelled() {
        match search.run(goal, 1024, |_| false) {
            Reached::Goal if goal == 0 => count += 1,
            Reached::Goal => count += u128::from(counter.count(&rest_of(&search), watch)?),
            Reached::End => return Ok(count),
            Reached::Limit => {}
        }
    }
    Err(Cancelled)
}
