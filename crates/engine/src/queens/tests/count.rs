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
    for (n, of) in [(19, 5_000), (22, 1_000_000)] {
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
    assert_eq!(shard(Job::all(22).unwrap(), 5, 1_000_000).count(), Some(2_818_856));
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
