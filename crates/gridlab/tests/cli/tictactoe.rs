use serde_json::json;

use crate::common::{Lab, Ran};

fn run(args: &str, input: &str) -> Ran {
    let args: Vec<&str> = ["tictactoe"].into_iter().chain(args.split(' ')).collect();
    Lab::new().run_with_input(&args, input)
}

#[test]
fn solve_gives_the_value_and_a_best_move() {
    let win = run("solve --position XX./OO./... --json", "").json(0);
    assert_eq!([&win["to_move"], &win["value"], &win["move"]], ["X", "win", "c3"]);
    assert_eq!(run("solve --size 6x5 --k 4 --json", "").json(0)["value"], "win");
    run("solve", "").says(0, &["X to move: a draw with best play. Best move: b2."]);
    run("solve --position -", "x o .\r\n. x .\r\n. . .\r\n").says(0, &["O loses", "defence: c1"]);
}

#[test]
fn every_move_is_valued_on_request() {
    let all = run("solve --position X../.../... --all --json", "").json(0);
    assert_eq!(all["moves"].as_array().unwrap().len(), 8);
    assert_eq!(all["moves"][4], json!({"move": "b2", "value": "draw", "plies": null}));
    run("solve --position X../.../... --all", "").says(0, &["2  L D L", "loss in 3 moves"]);
}

#[test]
fn a_finished_game_has_a_value_but_no_move() {
    let over = run("solve --position XXX/OO./... --json", "").json(0);
    assert_eq!(
        [&over["value"], &over["move"], &over["over"]],
        [&json!("loss"), &json!(null), &json!(true)]
    );
    run("solve --position XOX/XOO/OXX", "").says(0, &["it is a draw"]);
}

#[test]
fn the_time_limit_gives_unknown() {
    let unknown = run("solve --size 8x8 --k 5 --time 0.05 --json", "").json(0);
    assert_eq!([&unknown["value"], &unknown["move"]], [&json!("unknown"), &json!(null)]);
}

#[test]
fn threats_are_explained_both_ways() {
    run("solve --position X.O/.X./... --explain", "")
        .says(0, &["c1 completes c1 b2 a3", "15 - 2 = 13 = 5 + 8"]);
    let json = run("solve --position X.O/.X./... --explain --json", "").json(0);
    assert_eq!(json["explain"]["X"]["winning_numbers"], json!([2]));
}

#[test]
fn bad_input_is_refused_with_the_reason() {
    for (args, reason) in [
        ("solve --position XX./.../...", "it has 2 of X and 0 of O"),
        ("solve --position XXX/OOO/...", "both X and O have 3 in a row"),
        ("solve --position XXX/OO./O..", "O has moved after X made 3 in a row"),
        ("solve --position X.O/../...", "this row is 2 wide"),
        ("solve --position X.Q/.../...", "--position:1:3"),
        ("solve --position X../... --size 3x3", "the position is 3x2, not 3x3"),
        ("solve --position X/O", "too small for 3 in a row"),
        ("solve --size 9x9", "the largest is 8x8"),
        ("solve --k 0", "k is from 1 to 8"),
        ("solve --size 4x4 --explain", "leave out --explain"),
        ("census --size 5x5", "the limit is 16 squares"),
    ] {
        run(args, "").says(2, &[reason]);
    }
}

#[test]
fn the_census_counts() {
    let census = run("census --json", "").json(0);
    assert_eq!([&census["positions"], &census["classes"], &census["games"]], [5478, 765, 255_168]);
    run("census", "").says(0, &["131,184"]);
}

#[test]
fn a_game_forgives_slips_and_punishes_mistakes() {
    let typed = "undo\nzz\nd4\nA1\nb2\nhint\nc3\nundo\nb1\na2\n";
    run("play", typed).says(
        0,
        &[
            "no move to take back",
            "`zz` is not",
            "d4 is not on",
            "b2 is already taken",
            "Best move",
            "gridlab wins.",
        ],
    );
}

#[test]
fn either_side_can_be_played_and_left() {
    let game = run("play --as o --explain --json", "8\n").json(0);
    assert_eq!([&game["result"], &game["moves"][0], &game["moves"][1]], ["unfinished", "b2", "a3"]);
}

#[test]
fn the_picture_is_written() {
    let lab = Lab::new();
    lab.run(&["tictactoe", "solve", "--position", "X.O/.../...", "--svg", "t.svg"]).says(0, &[]);
    assert!(
        ["piece cross", "piece nought", "mark good"]
            .iter()
            .all(|part| lab.read("t.svg").contains(part))
    );
}
