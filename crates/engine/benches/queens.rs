//! Counting against the textbook recursion in C, and the time to find one solution.
//!
//! `cargo bench -p gridlab-engine --features threads --bench queens` counts 16 and 17.
//! Numbers after `--` choose other sizes. The baseline takes minutes for 18 and is left out above 17.
//! If `GRIDLAB_PEER` is a path such as `/opt/nqueens`, the counter `/opt/nqueens16` is timed too.

mod common;

use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;

use common::{baseline, compare, race, time, timed};
use gridlab_engine::Watch;
use gridlab_engine::board::Square;
use gridlab_engine::queens::{self, Board, Counting, Job, Kernel, MAX_FIND, Shard, Tally};

fn main() {
    let chosen: Vec<u32> = std::env::args().filter_map(|arg| arg.parse().ok()).collect();
    let baseline = baseline("queens");
    for &n in if chosen.is_empty() { &[16, 17][..] } else { &chosen } {
        counting(Job::all(n).expect("n is from 1 to 32"), baseline.as_deref().filter(|_| n <= 17));
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory of these counts: {} (target: under 1 GB)", peak.trim());
    }
    if chosen.is_empty() {
        large_boards();
        finding();
    }
}

fn on_threads(threads: usize, work: impl FnOnce() -> u128 + Send) -> u128 {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn count(job: Job, kernel: Kernel, threads: usize) -> u128 {
    on_threads(threads, || Tally::new(job).finish(kernel, &()).unwrap())
}

fn count_in_shards(job: Job) -> u128 {
    let shard = |index| job.with_shard(Shard::new(index, 4).unwrap());
    (1..=4).map(|index| count(shard(index), Kernel::best(), 1)).sum()
}

fn count_in_stretches(job: Job) -> u128 {
    on_threads(1, || {
        let mut counting = Counting::new(Tally::new(job));
        let mut advance = || counting.advance(500, Kernel::best(), &()).unwrap();
        std::iter::repeat_with(&mut advance).find_map(|tally| tally.count()).unwrap()
    })
}

fn counting(job: Job, baseline: Option<&Path>) {
    let (n, best) = (job.n(), Kernel::best());
    let rounds = if n <= 18 { 3 } else { 1 };
    let (mut alone, mut together) = (0, 0);
    let [one, two] =
        race(rounds, [&mut || alone = count(job, best, 1), &mut || together = count(job, best, 2)]);
    assert_eq!(alone, together);
    println!("n = {n}: {alone} solutions");
    compare("  two threads against one", two, one, Some(1.7));

    let [whole, in_shards, in_stretches] = race(
        rounds,
        [
            &mut || _ = count(job, best, 1),
            &mut || assert_eq!(count_in_shards(job), alone),
            &mut || assert_eq!(count_in_stretches(job), alone),
        ],
    );
    for (what, seconds) in [("in 4 shards", in_shards), ("as with a checkpoint", in_stretches)] {
        println!("  {what}: {:.2} times as long as whole (target 1.15)", seconds / whole);
    }

    if let Ok(peer) = std::env::var("GRIDLAB_PEER") {
        let mut command = Command::new(format!("{peer}{n}"));
        // Its argument is the number of threads.
        command.arg("1");
        let mut run = || {
            assert!(
                String::from_utf8_lossy(&command.output().unwrap().stdout)
                    .contains(&alone.to_string())
            )
        };
        compare("  one thread, against the peer", one, race(rounds, [&mut run])[0], Some(4.0));
    }

    let Some(program) = baseline else { return };
    let (printed, rival) = timed(|| Command::new(program).arg(n.to_string()).output().unwrap());
    assert_eq!(String::from_utf8_lossy(&printed.stdout).trim(), alone.to_string());
    let target = matches!(n, 16 | 17).then_some(20.0);
    compare(&format!("  one thread, {} (chosen), against C", best.name()), one, rival, target);
    for &kernel in &Kernel::available()[1..] {
        let [ours] = race(rounds, [&mut || assert_eq!(count(job, kernel, 1), alone)]);
        compare(&format!("  one thread, {}, against C", kernel.name()), ours, rival, target);
    }
}

/// Each method's rate on a sample of its pieces, which are spread evenly over the count.
fn large_boards() {
    for n in [22, 23, 24, 27] {
        let job = Job::all(n).unwrap();
        let [joined, backtracked] = [Tally::new(job), Tally::backtracking(job)].map(whole_seconds);
        compare(
            &format!("n = {n}, from a sample, against backtracking"),
            joined,
            backtracked,
            None,
        );
    }
}

/// How long all of `tally` would take, by its first three seconds.
fn whole_seconds(tally: Tally) -> f64 {
    struct Share(Instant, Mutex<f64>);
    impl Watch for Share {
        fn progress(&self, done: u64, total: u64) {
            *self.1.lock().unwrap() = done as f64 / total as f64;
        }

        fn cancelled(&self) -> bool {
            self.0.elapsed().as_secs() >= 3
        }
    }
    let mut counting = Counting::new(tally);
    let share = Share(Instant::now(), Mutex::default());
    on_threads(1, || {
        while counting.advance(100, Kernel::best(), &share).is_ok() {}
        0
    });
    share.0.elapsed().as_secs_f64() / share.1.into_inner().unwrap()
}

fn finding() {
    println!("find {MAX_FIND}: {}", time(timed(|| queens::find(MAX_FIND)).1));
    for n in [MAX_FIND / 10, MAX_FIND] {
        println!("find {n} by local search: {}", time(timed(|| queens::find_seeded(n, 1, &())).1));
    }
    let mut random = oorandom::Rand32::new(1);
    let mut board = Board::empty(1000).unwrap();
    let mut placed: Vec<Square> = Vec::new();
    while placed.len() < 500 {
        let at = Square::new(random.rand_range(0..1000), random.rand_range(0..1000));
        let apart = |other: &Square| (other.x.abs_diff(at.x), other.y.abs_diff(at.y));
        if placed.iter().map(apart).all(|(dx, dy)| dx != 0 && dy != 0 && dx != dy) {
            placed.push(at);
            board.place(at);
        }
    }
    let (solution, seconds) = timed(|| board.complete(0, &()).unwrap());
    assert!(solution.is_some());
    println!("complete a random half-filled board of 1000: {}", time(seconds));
}
