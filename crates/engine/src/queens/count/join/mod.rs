//! Counts by joining halves, which takes much less work than backtracking.
//!
//! Once it is said which rows have their queens in the west, the two halves can only clash on a
//! diagonal. So [`pieces`] says that, [`halves`] builds each list of halves from [`quarters`], and
//! [`pairs`] counts the pairs that share no diagonal.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod halves;
mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod pairs;
mod pieces;
mod places;
mod planes;
mod quarters;
mod sliced;

use self::halves::Halves;
pub(super) use self::halves::Workspace;
use self::pieces::{Pieces, Task};
use self::quarters::Frame;
use super::{Kernel, workers};

/// The count of one board, in pieces.
pub(super) struct Join {
    halves: Halves,
    stride: u64,
}

impl Join {
    /// For `n` from 4.
    pub fn new(n: u32) -> Self {
        Self::of(Frame::new(n))
    }

    fn of(frame: Frame) -> Self {
        let halves = Halves::new(frame);
        Self { stride: workers::stride(halves.pieces.count()), halves }
    }

    pub fn pieces_of(n: u32) -> u64 {
        Pieces::new(Frame::new(n)).count()
    }

    pub fn pieces(&self) -> u64 {
        self.halves.pieces.count()
    }

    pub fn workspace(&self) -> Workspace {
        self.halves.workspace()
    }

    /// The solutions that `piece` stands for.
    pub fn count(&self, piece: u64, kernel: Kernel, space: &mut Workspace) -> u128 {
        let tasks = self.halves.pieces.tasks(workers::place(piece, self.stride, self.pieces()));
        tasks.map(|task| u128::from(count_task(&self.halves, &task, space, kernel))).sum()
    }
}

fn count_task(halves: &Halves, task: &Task, space: &mut Workspace, kernel: Kernel) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(lanes) = avx512::Avx512::new().filter(|_| kernel.has_avx512()) {
        #[target_feature(enable = "avx512vl,avx512bw,avx512vbmi2,avx512vpopcntdq")]
        #[target_feature(enable = "bmi1,bmi2,popcnt")]
        fn with(lanes: avx512::Avx512, halves: &Halves, task: &Task, space: &mut Workspace) -> u64 {
            halves.count(lanes, task, space)
        }
        // SAFETY: `lanes` proves that the CPU has these instructions.
        #[allow(unsafe_code)]
        return unsafe { with(lanes, halves, task, space) };
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(lanes) = avx2::Avx2::new().filter(|_| kernel.has_vectors()) {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with(lanes: avx2::Avx2, halves: &Halves, task: &Task, space: &mut Workspace) -> u64 {
            halves.count(lanes, task, space)
        }
        // SAFETY: `lanes` proves that the CPU has these instructions.
        #[allow(unsafe_code)]
        return unsafe { with(lanes, halves, task, space) };
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    if kernel.has_vectors() {
        return halves.count(neon::Neon, task, space);
    }
    let _ = kernel;
    halves.count(lanes::Plain, task, space)
}

#[cfg(test)]
mod tests {
    use super::pairs::Matcher;
    use super::pieces::Half;
    use super::planes::bits;
    use super::sliced::Sliced;
    use super::*;
    use crate::queens::count::kernel::Counter;
    use crate::queens::count::rest::Rest;
    use crate::queens::{Job, Tally};

    /// Real boards have inner columns only when they are too large for a test to count.
    #[test]
    fn a_join_counts_what_backtracking_counts() {
        for n in 4..=15 {
            let backtracked = Tally::backtracking(Job::all(n).unwrap()).finish(Kernel::best(), &());
            let inners = [0..=15, 8..=13, 13..=13];
            for (inner, _) in (0..).zip(inners).filter(|(_, sizes)| sizes.contains(&n)) {
                let join = Join::of(Frame { inner, ..Frame::new(n) });
                let mut space = join.workspace();
                for kernel in Kernel::available() {
                    let counts = (0..join.pieces()).map(|at| join.count(at, kernel, &mut space));
                    assert_eq!(Ok(counts.sum()), backtracked, "n = {n}, {inner}, {kernel:?}");
                }
            }
        }
    }

    /// Only these have eleven columns to a quarter, and diagonals that need 128 bits.
    #[test]
    fn a_task_of_a_large_board_has_the_completions_that_trying_each_finds() {
        for n in [22, 23, 27, 32] {
            let join = Join::new(n);
            let frame = join.halves.pieces.frame;
            let places = (0..).map(|piece| workers::place(piece, join.stride, join.pieces()));
            let tasks = places.flat_map(|place| join.halves.pieces.tasks(place));
            let mut found = 0;
            for task in tasks.filter(|task| task.west.middle_columns.is_none()).skip(1).take(2) {
                let task = Task { top_rank: None, is_south_tied: false, ..task };
                let counted =
                    count_task(&join.halves, &task, &mut join.workspace(), Kernel::best());
                assert_eq!(counted, 8 * completions(frame, &task), "n = {n}");
                found += counted;
            }
            assert!(found > 0, "n = {n}");
        }
    }

    /// By the backtracking kernel, on the squares that `task` leaves open.
    fn completions(frame: Frame, task: &Task) -> u64 {
        let n = (2 * frame.side + u32::from(frame.is_odd)) as i32;
        let line = |doubled: i32| ((doubled + n - 1) / 2) as u32;
        let heights = |half: Half| {
            let rows =
                move |rows: u32| bits(rows.into()).map(move |row| frame.distance(row as u32));
            rows(half.north).chain(rows(half.south).map(|height| -height))
        };
        let columns = [(task.west, -1), (task.east, 1)].into_iter().flat_map(|(half, sign)| {
            (frame.inner..frame.side).map(move |column| {
                let away = frame.distance(column);
                let open = heights(half).filter(move |&y| frame.queen(away, y) & half.barred == 0);
                (line(sign * away), open.map(line))
            })
        });
        let rest = Rest::new(columns, heights(task.west).chain(heights(task.east)).map(line));
        Counter::new(Kernel::best()).count(&rest, &()).unwrap()
    }

    /// The boards that a test can count have lists of a block or two, and no fourth byte.
    #[test]
    fn long_lists_have_the_pairs_that_trying_each_finds() {
        const USED: u64 = 0x00fc_fcfc_0cfc_fcfc;
        let mut random = oorandom::Rand64::new(1);
        let mut list = |len: usize| {
            let mut mask = || {
                random.rand_u64() & (random.rand_u64() | 0x5c00_001c) & USED
                    | 4 << (random.rand_u64() % 6)
            };
            let mut list = Sliced::default();
            (list.masks, list.len) = ((0..len).map(|_| mask()).collect(), len);
            list.slice(lanes::Plain, USED, |mask| mask);
            list
        };
        for lens in [[9000, 3000, 0], [256, 257, 1], [0, 5, 5], [700, 0, 300]] {
            let [dealt, first, second] = lens.map(&mut list);
            let tried = [&first, &second].map(|other| {
                let apart = |mask: &u64| {
                    other.masks.iter().filter(|&other| mask & other == 0).count() as u64
                };
                dealt.masks.iter().map(apart).sum::<u64>()
            });
            assert_eq!(Matcher::new(USED).count(lanes::Plain, &dealt, [&first, &second]), tried);
            #[cfg(target_arch = "x86_64")]
            if let Some(lanes) = avx2::Avx2::new() {
                assert_eq!(Matcher::new(USED).count(lanes, &dealt, [&first, &second]), tried);
            }
            #[cfg(target_arch = "x86_64")]
            if let Some(lanes) = avx512::Avx512::new() {
                assert_eq!(Matcher::new(USED).count(lanes, &dealt, [&first, &second]), tried);
            }
        }
    }
}
