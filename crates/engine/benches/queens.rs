//! Counting against the textbook recursion in C, and the time to find one solution.
//!
//! `cargo bench -p gridlab-engine --features threads --bench queens` counts 16 and 17.
//! Numbers after `--` choose other sizes. The baseline takes minutes for 18 and is left out above 17.
//! If `GRIDLAB_PEER` is a path such as `/opt/nqueens`, the counter `/opt/nqueens16` is timed too.

mod common;

use std::path::Path;
use std::process::Command;

use common::{baseline, compare, race, time, timed};
use gridlab_engine::board::Square;
use gridlab_engine::queens::{self, Board, Job, Kernel, MAX_FIND, Shard, Tally};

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
        shards();
        finding();
    }
}

fn count(job: Job, kernel: Kernel, threads: usize) -> u128 {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| Tally::new(job).finish(kernel, &()).unwrap())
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

fn shards() {
    const OF: u32 = 8;
    let seconds = (1..=OF).map(|index| {
        let job = Job::all(18).unwrap().with_shard(Shard::new(index, OF).unwrap());
        race(2, [&mut || _ = count(job, Kernel::best(), 1)])[0]
    });
    let (least, most) = seconds.fold((f64::INFINITY, 0.0), |(a, b), s| (s.min(a), s.max(b)));
    println!("{OF} shards of n = 18: from {} to {}", time(least), time(most));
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
