use crate::common::{Lab, Ran};

fn run(lab: &Lab, args: &str) -> Ran {
    lab.run(&["ricochet"].into_iter().chain(args.split(' ')).collect::<Vec<_>>())
}

#[test]
fn the_flight_is_reported() {
    let lab = Lab::new();
    let json = run(&lab, "--opening 0.2 --angle 45 --json").json(0);
    assert_eq!([&json["rise"], &json["bounces"]], [2, 3]);
    assert_eq!([&json["distance"], &json["exit"]["x"]], [8f64.sqrt(), 0.4]);
    run(&lab, "--opening 0.01 --slope 6/1")
        .says(0, &["6.0827625303", "right edge", "6 up and 1 to the right"]);
    run(&lab, "--opening 0.1 --slope 2/-1 --gun middle")
        .says(0, &["1 (1 in a corner)", "x = 0.5,"]);
}

#[test]
fn large_counts_keep_every_digit() {
    let lab = Lab::new();
    let rise = r#""rise":5554408037973109593160224022482940410346,"#;
    run(&lab, "--opening 1e-40 --angle 17 --json").says(0, &[rise]);
    run(&lab, "--opening 1e-15 --angle 0.5rad --svg path.svg")
        .says(0, &["43,055,236,921,268,678", "first and last"]);
    assert!(lab.read("path.svg").len() < 100_000);
}

#[test]
fn a_shot_that_cannot_be_made_is_refused() {
    let lab = Lab::new();
    for (args, reason) in [
        ("--opening 0 --angle 30", "above 0 and at most 1"),
        ("--opening -0.5 --angle 30", "above 0 and at most 1"),
        ("--opening 0,5 --angle 30", "a point, not a comma"),
        ("--opening 1e-999999999 --angle 30", "the limit is 100 digits"),
        ("--opening 0.1 --angle 180", "less than 180 degrees"),
        ("--opening 0.1 --angle -30", "more than 0"),
        ("--opening 0.1 --slope -1/2", "make the run negative"),
        ("--opening 0.1 --angle 30 --gun 2", "outside the opening"),
        ("--opening 0.1 --angle 30 --slope 1/2", "cannot be used with"),
        ("--opening 0.1", "--angle"),
    ] {
        run(&lab, args).says(2, &[reason]);
    }
}
