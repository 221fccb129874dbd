//! Checkers: perft against the plain C baseline, the endgame tables, and the search.
//!
//! `cargo bench -p gridlab-engine --features threads --bench checkers`. With `-- deep` it also
//! counts to depth 18, which takes minutes.

mod common;

use std::process::Command;

use common::{baseline, compare, race, time, timed};
use gridlab_engine::checkers::{Endgames, Engine, Game, Kernel, Perft, Position};

/// OEIS A133046.
const PUBLISHED: [(u32, u64); 3] =
    [(12, 388_623_673), (15, 36_263_167_175), (18, 3_493_881_706_141)];
const TABLE_MEGABYTES: usize = 512;

fn count(perft: Perft, (depth, published): (u32, u64)) {
    assert_eq!(perft.count(Position::START, depth, &()), Ok(published));
}

fn on_one_thread(work: impl FnOnce() + Send) {
    #[cfg(feature = "threads")]
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work);
    #[cfg(not(feature = "threads"))]
    work();
}

fn main() {
    let program = baseline("checkers");
    for kernel in Kernel::available() {
        let what = format!("perft 12, one thread, no table, {}", kernel.name());
        let mut ours = || on_one_thread(|| count(Perft::new().with_kernel(kernel), PUBLISHED[0]));
        let Some(program) = &program else {
            println!("{what:<48} {:>10}", time(race(2, [&mut ours])[0]));
            continue;
        };
        let mut rival = || {
            let printed = Command::new(program).arg("12").output().unwrap().stdout;
            assert_eq!(String::from_utf8_lossy(&printed).trim(), PUBLISHED[0].1.to_string());
        };
        let [ours, rival] = race(2, [&mut ours, &mut rival]);
        compare(&what, ours, rival, Some(if kernel.name() == "portable" { 3.0 } else { 4.0 }));
    }

    let threads = if cfg!(feature = "threads") { "all cores" } else { "one thread" };
    let deep = std::env::args().any(|argument| argument == "deep");
    for case in PUBLISHED.into_iter().skip(1).filter(|case| deep || case.0 < 18) {
        let seconds = timed(|| count(Perft::new().with_table(TABLE_MEGABYTES), case)).1;
        let what = format!("perft {}, {threads}, {TABLE_MEGABYTES} MiB table", case.0);
        println!("{what:<48} {:>10}", time(seconds));
    }

    let seconds = timed(|| Endgames::solve(&())).1;
    println!("{:<48} {:>10}", "solving every endgame of up to four pieces", time(seconds));
    let (analysis, seconds) =
        timed(|| Engine::new(64).analyse(&Game::new(Position::START), 20, &()));
    let rate = analysis.nodes as f64 / seconds / 1e6;
    println!(
        "{:<48} {:>10}  {rate:.1} million positions a second",
        "search to depth 20",
        time(seconds)
    );
}
