//! The exact, Euclid-like method against the obvious loop in doubles, at 30 degrees.

mod common;

use std::hint::black_box;

use gridlab_engine::ricochet::{Aim, Gun, fire};

/// Tries each floor in turn, and gives the height of the first whose opening the line meets.
fn obvious_loop(opening: f64, degrees: f64) -> u64 {
    let run = 1.0 / degrees.to_radians().tan();
    let leaves = |rise: &u64| {
        let x = *rise as f64 * run;
        x - x as i64 as f64 <= opening
    };
    (2..).step_by(2).find(leaves).unwrap()
}

fn main() {
    let aim = Aim::angle("30").unwrap();
    for digits in [3, 6, 7, 8, 9, 15, 30, 100] {
        let text = format!("1e-{digits}");
        let opening = text.parse().unwrap();
        let exact = || fire(black_box(&opening), &aim, &Gun::default()).rise;
        let [ours] = common::race(200, [&mut || drop(exact())]);
        if digits > 9 {
            println!("{:<48} {:>10}", format!("opening {text}"), common::time(ours));
            continue;
        }
        let mut rise = 0;
        let [rival] = common::race(
            3,
            [&mut || rise = obvious_loop(black_box(text.parse().unwrap()), black_box(30.0))],
        );
        let verdict = if exact().to_u64() == Some(rise) { "right" } else { "wrong" };
        common::compare(&format!("opening {text}, the loop ({verdict})"), ours, rival, None);
    }
}
