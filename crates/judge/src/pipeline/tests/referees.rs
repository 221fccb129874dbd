use super::*;
use crate::host::Excess;
use crate::{Failure, Verdict};

fn failure(exercise: &str, script: fn(&mut Stage) -> Ending) -> Failure {
    judge(&built_in(exercise), &"pass\n".repeat(9), Scripted::running(script))
        .report
        .failure
        .unwrap()
}

#[test]
fn each_way_to_fail_with_the_robot_has_its_verdict() {
    let verdict = |script| failure("robot-square", script).verdict;
    assert_eq!(verdict(|stage| stage.display(1)), Verdict::WrongAnswer);
    assert_eq!(verdict(|stage| stage.display("done")), Verdict::NoAnswer);
    assert_eq!(verdict(|_| Ending::Raised("KeyError: 1".into())), Verdict::Crash);
    assert_eq!(verdict(|_| Ending::Over(Excess::Cpu)), Verdict::TimeLimit);
    assert_eq!(verdict(|_| Ending::Over(Excess::Memory)), Verdict::MemoryLimit);
    assert_eq!(verdict(|stage| stage.print("x".repeat(9 << 20))), Verdict::OutputLimit);
    let paces = |stage: &mut Stage| {
        while stage.can_move('E') && stage.go('E') && stage.go('W') {}
        stage.display(1)
    };
    assert_eq!(verdict(paces), Verdict::MoveLimit);
}

#[test]
fn the_first_cause_is_the_one_reported() {
    let failure = failure("robot-square", |stage| {
        stage.go('N');
        stage.send("crash 7 KeyError: 1");
        Ending::Over(Excess::Cpu)
    });
    assert_eq!((failure.verdict, failure.line), (Verdict::IllegalMove, Some(3)));
}

#[test]
fn the_smallest_failing_world_is_reported() {
    let failure = failure("robot-square", |stage| {
        let side = 1 + stage.go_to_wall('E');
        stage.display(side.min(4) * side)
    });
    assert_eq!((failure.h, failure.expected, failure.got), (Some(5), 25.into(), 20.into()));
}

#[test]
fn a_failing_puzzle_is_cut_down() {
    let solves_small_boards = Scripted::running(|stage| {
        let board = gridlab_engine::control::Board::read;
        let (count, pieces) = stage.input().split_once('\n').unwrap();
        let board = board(pieces, Some(gridlab_engine::control::DEFAULT_SIZE)).unwrap();
        let right = board.controlled(Default::default()).len();
        let is_large = count.parse::<u32>().unwrap() >= 3;
        stage.print(right + usize::from(is_large))
    });
    let spec = "format = 1\ntitle = 'T'\nkind = 'under-control'\n\
        [[group]]\nname = 'all'\npoints = 70\nsets = ['crowded']";
    let judgement = judge(&exercise(&[("exercise.toml", spec)]), "", solves_small_boards);
    let exchange = judgement.featured().unwrap().exchange().unwrap();
    assert_eq!(exchange.summary().to_string(), "3 pieces");
    assert!(exchange.shrunk_from.is_some());
}

#[test]
fn a_compile_error_names_the_students_file_and_runs_no_case() {
    let host = Scripted::rejecting("program.py:2:1: error: SyntaxError: see program.py");
    let report = judge(&built_in("queens"), "a\nb\n", host).report;
    let failure = report.failure.unwrap();
    assert_eq!((failure.verdict, failure.line), (Verdict::CompileError, Some(2)));
    assert!(failure.message.to_string().ends_with("see main.py"));
    assert_eq!((report.cases.run, report.score), (0, Some(0.0)));
}
