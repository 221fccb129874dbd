//! What a right program may do around its answer, and what that does not excuse.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use gridlab_engine::queens;

use super::*;
use crate::host::Excess;
use crate::{Report, Verdict};

/// Prints a right placement, with its rows counted from `base(n)`.
fn print_queens(stage: &mut Stage, base: fn(u32) -> u32) -> Ending {
    let n: u32 = stage.input().lines().next().unwrap().parse().unwrap();
    let Some(placement) = queens::find(n).unwrap() else { return stage.print("No solution") };
    let rows: Vec<u32> = placement.rows().iter().map(|row| row + base(n)).collect();
    stage.print(format!("Enter n: {rows:?}"))
}

fn queens_from(exercise: &Exercise, base: fn(u32) -> u32) -> Report {
    judge(exercise, "", Scripted::running(move |stage| print_queens(stage, base))).report
}

#[test]
fn rows_may_count_from_one_but_then_in_every_case() {
    let report = queens_from(&built_in("queens"), |_| 1);
    assert_eq!(report.score, Some(100.0));
    assert!(
        report.notes[0].to_string().ends_with("The program counts rows from 1."),
        "{:?}",
        report.notes
    );

    for base in [|n| u32::from(n == 1), |n| u32::from(n != 7)] as [fn(u32) -> u32; 2] {
        let failure = queens_from(&built_in("queens"), base).failure.unwrap();
        assert!(["1", "7"].contains(&&*failure.case.unwrap()), "{}", failure.message);
    }
}

#[test]
fn a_teacher_may_ask_for_the_strict_form() {
    let spec = "format = 1\ntitle = 'T'\nkind = 'queens'\nstrict = true\n\
        [[group]]\nname = 'a'\npoints = 1\ninputs = [4]";
    assert_eq!(
        queens_from(&exercise(&[("exercise.toml", spec)]), |_| 0).verdict,
        Verdict::NoAnswer
    );
}

#[test]
fn a_wait_for_a_key_neither_fails_a_right_answer_nor_hides_a_wrong_one() {
    for (extra, verdict) in [(0, Verdict::Accepted), (1, Verdict::WrongAnswer)] {
        let waits = Scripted::running(move |stage| {
            let side = 1 + stage.go_to_wall('E');
            stage.display(side * side + extra);
            if stage.has_input() { Ending::Finished } else { Ending::Over(Excess::Input) }
        });
        assert_eq!(judge(&built_in("robot-square"), "", waits).report.verdict, verdict);
    }
    let reads_again = Scripted::running(|stage| {
        print_queens(stage, |_| 0);
        if stage.input().contains('\n') {
            Ending::Finished
        } else {
            Ending::Raised("EOFError".into())
        }
    });
    assert_eq!(judge(&built_in("queens"), "", reads_again).report.score, Some(100.0));
}

#[test]
fn a_failure_counts_only_if_a_fresh_runner_has_it_too() {
    let wears_out = Scripted::running(|stage| match stage.earlier_cases {
        ..4 => along_one_side(stage),
        _ => Ending::Over(Excess::Memory),
    });
    let report = judge(&built_in("robot-square"), "", wears_out).report;
    assert_eq!((report.verdict, report.cases.passed), (Verdict::Accepted, 13));
    assert!(report.notes[0].to_string().contains("when it ran alone"));

    let runs = AtomicUsize::new(0);
    let often_wrong = Scripted::running(move |stage| match runs.fetch_add(1, SeqCst) % 3 {
        2 => stage.display(0),
        _ => along_one_side(stage),
    });
    let report = judge(&built_in("robot-square"), "", often_wrong).report;
    assert_eq!(report.verdict, Verdict::WrongAnswer);
}

/// A second in every case, and right in worlds of up to `most` columns.
fn slow(most: usize) -> Report {
    let host = Scripted::running(move |stage| {
        stage.cpu = Duration::from_secs(1);
        stage.send("busy 2");
        stage.go_to_wall('W');
        stage.go_to_wall('N');
        let columns = 1 + stage.go_to_wall('E');
        let rows = 1 + stage.go_to_wall('S');
        stage.display(rows * columns.min(most))
    });
    judge(&built_in("robot-anywhere"), "import robot\nseen = big_array()", host).report
}

#[test]
fn a_slow_program_is_judged_on_a_sample_that_reaches_the_largest_cases() {
    let report = slow(usize::MAX);
    let ordinary = report.groups[0].cases;
    assert_eq!((report.verdict, report.points[0].earned), (Verdict::Accepted, 60.0));
    assert_eq!((ordinary.run, ordinary.run + ordinary.skipped), (61, ordinary.total));
    assert!(report.notes[0].to_string().ends_with("line 2 than on any other: seen = big_array()"));
    assert_eq!(slow(9).score, Some(0.0));
}

#[test]
fn the_large_sizes_come_from_the_seed() {
    for name in ["queens", "magic-square", "checkers-moves"] {
        let ids = |seed| -> Vec<String> {
            let cases = crate::referee::cases(&built_in(name), seed).unwrap();
            cases.into_iter().map(|case| case.id).collect()
        };
        assert_ne!(ids(1), ids(2), "{name}");
    }
}
