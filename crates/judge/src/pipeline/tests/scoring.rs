use super::*;
use crate::{Record, Verdict};

#[test]
fn the_least_moves_and_a_true_claim_earn_everything() {
    let square = built_in("robot-square");
    let report = |text| judge(&square, text, Scripted::running(along_one_side)).report;
    assert_eq!(report("# moves: h - 1").score, Some(100.0));
    assert_eq!(report("# moves: h - 2").score, Some(90.0));
    assert!(report("").cost.unwrap().optimal);
}

#[test]
fn twice_the_least_moves_earn_half_the_points_for_efficiency() {
    let there_and_back = Scripted::running(|stage| {
        stage.go_to_wall('E');
        let side = 1 + stage.go_to_wall('W');
        stage.display(side * side)
    });
    let report = judge(&built_in("robot-square"), "", there_and_back).report;
    assert_eq!(report.cost.unwrap().formula.unwrap(), "2*h - 2");
    assert_eq!((report.verdict, report.score), (Verdict::Accepted, Some(80.0)));
}

#[test]
fn a_hidden_case_counts_and_is_not_told() {
    let spec = "format = 1\ntitle = 'T'\nkind = 'plain'\n\
        [[group]]\nname = 'open'\npoints = 30\nfiles = ['cases']\n\
        [[group]]\nname = 'secret'\npoints = 40\nfiles = ['hidden']";
    let own = exercise(&[
        ("exercise.toml", spec),
        ("cases/a.in", "1"),
        ("cases/a.out", "1"),
        ("hidden/b.in", "98765"),
        ("hidden/b.out", "0"),
    ]);
    let echo = Scripted::running(|stage| stage.print(stage.input().to_owned()));
    let judgement = judge(&own, "", echo);
    assert_eq!(judgement.report.score, Some(30.0));
    assert!(matches!(judgement.trials[1].record, Record::Hidden));
    assert!(!format!("{judgement:?}").contains("98765"));
}
