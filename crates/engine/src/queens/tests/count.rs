use super::{ALL, Impatient, UNIQUE};
use crate::Cancelled;
use crate::queens::{Job, Kernel, Shard, Tally, merge};

fn shard(job: Job, index: u32, of: u32) -> Tally {
    let mut tally = Tally::new(job.with_shard(Shard::new(index, of).unwrap()));
    tally.finish(Kernel::best(), &()).unwrap();
    tally
}

#[test]
fn every_kernel_gives_the_published_counts() {
    for kernel in Kernel::available() {
        for (n, expected) in (1..).zip(ALL.into_iter().zip(UNIQUE)) {
            let count = |job: Result<Job, _>| Tally::new(job.unwrap()).finish(kernel, &()).unwrap();
            assert_eq!((count(Job::all(n)), count(Job::unique(n))), expected, "{kernel:?}, {n}");
        }
    }
}

#[test]
fn kernels_agree_on_shards_of_large_boards() {
    for (n, of) in [(19, 5_000), (22, 100_000)] {
        let job = Job::unique(n).unwrap().with_shard(Shard::new(2, of).unwrap());
        let count = |kernel| Tally::new(job).finish(kernel, &()).unwrap();
        let counts: Vec<u128> = Kernel::available().into_iter().map(count).collect();
        assert!(counts.iter().all(|&count| count == counts[0] && count > 0), "{counts:?}");
    }
}

#[test]
fn shards_add_up_however_many_there_are() {
    for (n, of) in [(1, 3), (2, 2), (6, 50), (11, 1), (12, 7), (13, 10)] {
        for (job, counts) in [(Job::all(n), ALL), (Job::unique(n), UNIQUE)] {
            let shards: Vec<_> =
                (1..=of).rev().map(|index| shard(job.unwrap(), index, of)).collect();
            assert_eq!(merge(&shards), Ok(counts[n as usize - 1]));
        }
    }
}

/// Saved counts rely on the order of the pieces. If this changes, so must the record's format.
#[test]
fn shards_are_even_and_never_change() {
    let counts = [1, 2, 3, 4].map(|index| shard(Job::all(15).unwrap(), index, 4).count().unwrap());
    assert_eq!(counts, [570_652, 556_072, 576_344, 576_116]);
    assert!(counts.iter().all(|count| count.abs_diff(ALL[14] / 4) < ALL[14] / 100));
    let job = Job::all(22).unwrap().with_shard(Shard::new(5, 1_000_000).unwrap());
    assert_eq!(Tally::backtracking(job).finish(Kernel::best(), &()), Ok(2_818_856));

    let joined = [1, 2, 3, 4].map(|index| shard(Job::all(17).unwrap(), index, 4).count().unwrap());
    assert_eq!(joined, [23_964_948, 23_934_872, 23_953_908, 23_961_376]);
    assert_eq!(joined.iter().sum::<u128>(), 95_815_104);
    assert_eq!(shard(Job::all(22).unwrap(), 5, 100_000).count(), Some(34_041_824));
    assert_eq!(shard(Job::all(24).unwrap(), 5, 1_000_000).count(), Some(221_189_712));
}

#[test]
fn joined_shards_of_classes_add_up_and_never_merge_with_backtracked_ones() {
    let job = Job::unique(16).unwrap();
    let mut shards = [1, 2, 3].map(|index| shard(job, index, 3));
    assert_eq!(merge(&shards), Ok(1_846_955));
    shards[1] = Tally::backtracking(shards[1].job());
    shards[1].finish(Kernel::best(), &()).unwrap();
    assert_eq!(merge(&shards).unwrap_err().mismatched, [(1, 0)]);
}

#[test]
fn merge_names_every_fault() {
    let job = Job::all(9).unwrap();
    let unfinished = Tally::new(job.with_shard(Shard::new(3, 5).unwrap()));
    let strangers = [shard(Job::unique(9).unwrap(), 2, 5), shard(job, 2, 4)];
    let tallies = [strangers[0], shard(job, 1, 5), shard(job, 1, 5), unfinished, strangers[1]];
    let error = merge(&tallies).unwrap_err();
    assert_eq!((error.mismatched, error.repeated), (vec![(0, 1), (4, 1)], vec![(2, 1)]));
    assert_eq!((error.unfinished, error.missing), (vec![3], vec![2, 4, 5]));
    assert!(merge(&[]).is_err());
}

#[test]
fn a_cancelled_stretch_changes_nothing() {
    let mut tally = Tally::new(Job::all(12).unwrap());
    tally.advance(100, Kernel::best(), &()).unwrap();
    let before = tally;
    assert_eq!(tally.finish(Kernel::best(), &Impatient), Err(Cancelled));
    assert_eq!((tally, tally.count()), (before, None));
    assert_eq!(tally.finish(Kernel::best(), &()), Ok(ALL[11]));
}
