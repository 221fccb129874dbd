//! Counts a whole board by joining halves, which takes much less work than backtracking.
//!
//! Once it is said which rows have their queens in the west, the two halves can only clash on a
//! diagonal. So [`halves`] builds each list of halves from [`quarters`], and [`pairs`] counts the
//! pairs that share no diagonal.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod halves;
mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod pairs;
mod places;
mod planes;
mod quarters;
mod sliced;

use self::halves::{Halves, Piece, Workspace};
use super::{Kernel, workers};
use crate::{Cancelled, Watch};

/// Whether a join is the way to count `n`. The quarters of a larger board take over 1 GB.
pub(super) fn suits(n: u32) -> bool {
    n >= 12 && n / 2 <= quarters::MAX_SIDE
}

pub(super) fn count(n: u32, kernel: Kernel, watch: &dyn Watch) -> Result<u128, Cancelled> {
    let halves = Halves::new(n);
    let pieces = halves.pieces();
    // The pieces grow along the list, so they are taken in runs from all over it, which keeps the
    // time left true. The pieces of one run use the same quarters.
    let runs: Vec<&[Piece]> = pieces.chunks(1 + pieces.len() / 4096).collect();
    let (count, stride) = (runs.len() as u64, workers::stride(runs.len() as u64));
    let all = 0..count;
    let thrice = workers::sum(
        all.clone(),
        all,
        watch,
        || halves.workspace(),
        |run, space| {
            let pieces = runs[(run * stride % count) as usize].iter();
            Ok(pieces.map(|&piece| u128::from(count_piece(&halves, piece, space, kernel))).sum())
        },
    )?;
    Ok(thrice / 3)
}

fn count_piece(halves: &Halves, piece: Piece, space: &mut Workspace, kernel: Kernel) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(lanes) = avx512::Avx512::new().filter(|_| kernel.has_avx512()) {
        #[target_feature(enable = "avx512vl,avx512bw,avx512vbmi2,avx512vpopcntdq")]
        #[target_feature(enable = "bmi1,bmi2,popcnt")]
        fn with(
            lanes: avx512::Avx512,
            halves: &Halves,
            piece: Piece,
            space: &mut Workspace,
        ) -> u64 {
            halves.count(lanes, piece, space)
        }
        // SAFETY: `lanes` proves that the CPU has these instructions.
        #[allow(unsafe_code)]
        return unsafe { with(lanes, halves, piece, space) };
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(lanes) = avx2::Avx2::new().filter(|_| kernel.has_vectors()) {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with(lanes: avx2::Avx2, halves: &Halves, piece: Piece, space: &mut Workspace) -> u64 {
            halves.count(lanes, piece, space)
        }
        // SAFETY: `lanes` proves that the CPU has these instructions.
        #[allow(unsafe_code)]
        return unsafe { with(lanes, halves, piece, space) };
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    if kernel.has_vectors() {
        return halves.count(neon::Neon, piece, space);
    }
    let _ = kernel;
    halves.count(lanes::Plain, piece, space)
}

#[cfg(test)]
mod tests {
    use super::pairs::Matcher;
    use super::sliced::Sliced;
    use super::*;
    use crate::queens::{Job, Tally};

    #[test]
    fn a_join_counts_what_backtracking_counts() {
        for n in 4..=15 {
            let mut tally = Tally::new(Job::all(n).unwrap());
            // A count that has begun goes on by backtracking.
            tally.advance(1, Kernel::best(), &()).unwrap();
            let backtracked = tally.finish(Kernel::best(), &());
            for kernel in Kernel::available() {
                assert_eq!(count(n, kernel, &()), backtracked, "n = {n}, {kernel:?}");
            }
        }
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
