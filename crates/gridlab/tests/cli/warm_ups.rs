//! What a newcomer is told in the first three exercises.

use crate::common::{Lab, Ran};

fn run(exercise: &str, body: &str, flags: &[&str]) -> Ran {
    let lab = Lab::new();
    lab.write("a.py", format!("from robot import *\n{body}\n")).write("world.txt", "xx\nxx\nx\n");
    lab.run(&[&["run", "a.py", "-e", exercise], flags].concat())
}

#[test]
fn a_robot_that_misses_the_goal_is_told_how() {
    for (body, told) in [
        ("move_robot('E')", "1 room to the east and 1 room to the south"),
        ("move_robot('S')", "the goal is 2 rooms to the east."),
        ("for way in 'EESW': move_robot(way)", "then walked away"),
        ("print('EES')", "does not move the robot"),
        ("display(6)", "did not move"),
        ("move_robot('N')", "wall"),
    ] {
        run("warm-up-move", body, &[]).says(1, &[told, "G the goal"]);
    }
}

#[test]
fn only_the_last_room_counts_and_no_cost_is_told() {
    let report =
        run("warm-up-move", "for way in 'SENES': move_robot(way)\ndisplay(1)", &["--json"]);
    let report = report.json(0);
    assert_eq!(report["score"], 100.0);
    assert!(report["cost"].is_null() && report["claim"].is_null());

    let report = run("warm-up-loop", "move_robot('E')\nmove_robot('E')", &["--json"]).json(1);
    let failure = &report["failure"];
    assert_eq!([&failure["case"], &failure["expected"], &failure["got"]], ["4x1-a1", "d1", "c1"]);
}

#[test]
fn a_chosen_world_has_the_goal_too() {
    let east = "while can_move('E'): move_robot('E')";
    run("warm-up-loop", east, &["--case", "15x1"]).says(0, &["At the goal after 14 moves"]);
    run("warm-up-loop", east, &["--world", "world.txt"])
        .says(1, &["1 room to the west and 2 rooms"]);
}
