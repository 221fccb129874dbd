//! What a right program may do around its answer, and what that does not excuse.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use gridlab_engine::queens;

use super::forms::saying;
use super::*;
use crate::host::{Excess, Exit};
use crate::{Report, Selection, Verdict};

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
fn rows_may_count_from_one() {
    let report = queens_from(&built_in("queens"), |_| 1);
    assert_eq!(report.score, Some(100.0));
    assert!(report.answer.unwrap().how.to_string().contains("count from 1"));
}

#[test]
fn missing_the_edge_cases_costs_five_points() {
    for (name, template) in [
        ("queens", "«‹Q/.›\n»¶"),
        ("queens", "n (1-9): «{r1} »¶n (1-9): "),
        ("checkers-moves", "{a}"),
    ] {
        let says = saying(name, template);
        let host = Scripted::running(move |stage| match stage.input() {
            input if input.starts_with("B:W8,11:B4") => Ending::Raised("IndexError".into()),
            _ => says.act(stage),
        });
        let report = judge(&built_in(name), "", host).report;
        assert_eq!((report.verdict, report.score), (Verdict::Accepted, Some(95.0)), "{template}");
    }
    let says = saying("magic-square", "«‹{v} ›\n»");
    let refuses = Scripted::running(move |stage| match stage.input() {
        "1" => stage.print("The order must be more than 1"),
        _ => says.act(stage),
    });
    assert_eq!(judge(&built_in("magic-square"), "", refuses).report.score, Some(95.0));
}

#[test]
fn a_status_after_a_right_answer_is_a_note_but_a_signal_or_an_exception_is_a_crash() {
    let ending_by = |name: &str, template: &str, ending: Ending| {
        let says = saying(name, template);
        let host = Scripted::running(move |stage| {
            says.act(stage);
            ending.clone()
        });
        judge(&built_in(name), "", host).report
    };
    for (name, right, wrong) in
        [("robot-rectangle", "{a}", "{b}"), ("queens", "«{r} »¶none", "«!{r} »")]
    {
        let report = ending_by(name, right, Exit::Code(1).into());
        assert!(report.failure.is_none() && report.notes[0].to_string().contains("status 1"));
        for (template, ending) in [
            (wrong, Exit::Code(1).into()),
            (right, Exit::Signal(11).into()),
            (right, Ending::Raised("KeyError".into())),
        ] {
            assert_eq!(ending_by(name, template, ending).verdict, Verdict::Crash);
        }
    }
}

#[test]
fn a_list_of_solutions_may_be_cut_short_but_one_solution_must_end() {
    for (output, verdict) in
        [("1 3 0 2\n2 0 3 1\n1 3", Verdict::Accepted), ("1 3 0 2\n1 3 0 2", Verdict::TimeLimit)]
    {
        let host = Scripted::running(move |stage| {
            stage.print(output);
            Ending::Over(Excess::Cpu)
        });
        assert_eq!(only(&built_in("queens"), "4", host).verdict, verdict);
    }
}

fn only(exercise: &Exercise, case: &str, host: Scripted) -> Report {
    let request = Request { selection: Selection::Case(case), ..Request::new(Some(exercise)) };
    Pipeline::new(host).run(&source(""), request, &()).unwrap().report
}

#[test]
fn one_case_is_read_as_the_whole_run_reads_it() {
    let exercise = built_in("robot-rectangle");
    let alone = |template| only(&exercise, "4x3-a3", saying("robot-rectangle", template));
    assert_eq!(alone("Lab 12\nTotal: {b}").verdict, Verdict::WrongAnswer);
    let report = alone("{a} of 99");
    assert_eq!((report.verdict, report.cases.run), (Verdict::Accepted, 1));
    let output = serde_json::to_string(&report.answer.unwrap().output).unwrap();
    assert_eq!(output, r#"[{"text":"12","mark":"answer"},{"text":" of 99\n"}]"#);
}

#[test]
fn the_answer_of_a_hidden_case_is_never_shown() {
    let spec = "format = 1\ntitle = 'T'\nkind = 'queens'\n[[group]]\nname = 'a'\npoints = 1\nhidden = true\ninputs = [8]";
    let judgement =
        judge(&exercise(&[("exercise.toml", spec)]), "", saying("queens", "n = {n}: «{r} »"));
    assert!(judgement.report.answer.is_none() && judgement.trials[0].found.is_none());
}

#[test]
fn a_program_that_slows_down_goes_to_the_teacher_and_is_not_called_endless() {
    let host = Scripted::running(|stage| {
        stage.cpu = Duration::from_millis(if stage.input() == "9" { 700 } else { 1 });
        if stage.input().starts_with("10") {
            Ending::Over(Excess::Cpu)
        } else {
            print_queens(stage, |_| 0)
        }
    });
    let failure = judge(&built_in("queens"), "", host).report.failure.unwrap();
    assert!(
        failure.doubt.is_some() && failure.help.unwrap().to_string().contains("does less work")
    );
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
