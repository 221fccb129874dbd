//! Timing shared by the benchmarks. Every target is a ratio of two times from one run.

// Each benchmark is a crate of its own and uses a part of this.
#![allow(dead_code)]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// What `work` returns, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// Each contender's fastest time in seconds. They take turns, so that drift affects all alike.
pub fn race<const N: usize>(rounds: usize, mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            *best = best.min(timed(contender).1);
        }
    }
    best
}

/// Prints how many times faster gridlab was than its rival, beside the target if there is one.
pub fn compare(what: &str, ours: f64, rival: f64, target: Option<f64>) {
    let ratio = rival / ours;
    let verdict = target.map_or(String::new(), |target| {
        format!("  (target {target}x: {})", if ratio >= target { "met" } else { "MISSED" })
    });
    println!("{what:<48} {:>10} against {:>10}  {ratio:.1}x{verdict}", time(ours), time(rival));
}

/// Seconds in the unit that suits them.
pub fn time(seconds: f64) -> String {
    let units = [("s", 1.0), ("ms", 1e3), ("µs", 1e6)];
    let (unit, scale) = units.into_iter().find(|u| seconds * u.1 >= 1.0).unwrap_or(("ns", 1e9));
    format!("{:.2} {unit}", seconds * scale)
}

/// Compiles `NAME.c` from the folder that `GRIDLAB_BASELINES` names, or says why it cannot.
pub fn baseline(name: &str) -> Option<PathBuf> {
    let Some(folder) = std::env::var_os("GRIDLAB_BASELINES") else {
        println!("no comparison: set GRIDLAB_BASELINES to the folder that holds {name}.c");
        return None;
    };
    let source = Path::new(&folder).join(name).with_extension("c");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut cc = Command::new("cc");
    let built = cc.args(["-O3", "-march=native", "-o"]).arg(&program).arg(&source).status();
    assert!(built.is_ok_and(|status| status.success()), "cannot compile {}", source.display());
    Some(program)
}
