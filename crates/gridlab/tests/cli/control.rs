use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::common::Lab;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[test]
fn it_prints_the_count_and_a_diagram() {
    let ran = Lab::new().run(&["control", "--size", "3x2", "0 0 Rook", "c1 Blocker"]);
    ran.says(0, &["2 squares under control", "1  * . .\n0  R * #\n   0 1 2\n"]);
}

#[test]
fn arguments_may_be_quoted_in_any_way() {
    for pieces in [
        &["2 5 Bishop", "2 8 Rook"][..],
        &["# 0 0", "2 5 Bishop", "2 8 Rook"],
        &["2", "5", "Bishop", "2", "8", "Rook"],
        &[r#"{"2 5 Bishop","2 8 Rook"}"#],
    ] {
        let args = [&["control", "--json"], pieces].concat();
        assert_eq!(Lab::new().run(&args).json(0)["count"], 27);
    }
}

#[test]
fn side_and_defended_choose_what_counts() {
    let count = |flags: &[&str]| {
        let args = [&["control", "--json", "--fen", START], flags].concat();
        Lab::new().run(&args).json(0)["count"].clone()
    };
    assert_eq!(count(&[]), 16);
    assert_eq!(count(&["--side", "black"]), 8);
    assert_eq!(count(&["--side", "white", "--defended"]), 22);
    assert_eq!(count(&["--side", "white", "e4 Knight"]), 12);
}

#[test]
fn x_rays_go_through_the_other_king_only() {
    let lab = Lab::new();
    let run = |flags: &[&str]| {
        lab.run(&[&["control", "--json", "--side", "white", "--fen", "R1k1K1"], flags].concat())
    };
    assert_eq!(run(&["--heat"]).json(0)["heat"], json!([[1, 0, 1], [3, 0, 1], [5, 0, 1]]));
    assert_eq!(
        run(&["--heat", "--x-ray"]).json(0)["heat"],
        json!([[1, 0, 1], [3, 0, 2], [5, 0, 1]])
    );
    assert_eq!(run(&["--attackers", "d1", "--x-ray"]).json(0)["attackers"][0]["piece"], "rook");

    let printed = lab.run(&["control", "--fen", "R1k2", "--x-ray"]);
    printed.says(0, &["3 squares", "x-rays", "R * k * *"]);
    assert_eq!(lab.run_with_input(&["control", "--x-ray", "-"], &printed.out).out, printed.out);
    let batch = lab.run_with_input(&["control", "--batch", "-", "--x-ray"], "R1k2\nR1K2\nr1K2\n");
    assert_eq!(batch.says(0, &[]).out, "3\n2\n3\n");
}

#[test]
fn json_has_squares_heat_and_attackers() {
    let run = |flags: &[&str]| {
        Lab::new().run(&[&["control", "--json", "--fen", "r1/1R"], flags].concat()).json(0)
    };
    assert_eq!(run(&[]), json!({"count": 2, "squares": [[0, 0], [1, 1]], "size": [2, 2]}));
    assert_eq!(run(&["--heat"])["heat"], json!([[0, 0, 2], [1, 1, 2]]));
    assert_eq!(
        run(&["--attackers", "a1", "--side", "black"])["attackers"],
        json!([{"square": [0, 1], "piece": "rook", "side": "black"}]),
    );
}

#[test]
fn whatever_it_prints_reads_back() {
    let lab = Lab::new();
    let wide = "q29/30/12#17/N28K";
    for fen in [START, wide, "1", "R", "3", "1/1/1", "R/1/1", "R2", "2Q/3/Q1Q", "3/1K1/3", "#2/3"] {
        let right = lab.run(&["control", "--fen", fen]).out;
        for flags in [&[][..], &["--heat"], &["--heat", "--defended"], &["--attackers", "a1"]] {
            let printed = lab.run(&[&["control", "--fen", fen], flags].concat()).out;
            let again = lab.run_with_input(&["control", "--file", "-"], &printed);
            assert_eq!(again.out, right, "{printed}{}", again.err);
        }
    }
}

#[test]
fn a_file_from_a_spreadsheet_reads_like_a_clean_one() {
    let text = "\u{feff}Übung 3\r\n\r\nPiece;X;Y\r\nBISHOP;2;5\r\nrook;2;8\r\n;;\r\n";
    let lab = Lab::new();
    lab.write(
        "pieces.csv",
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    assert_eq!(lab.run(&["control", "--file", "pieces.csv", "--json"]).json(0)["count"], 27);
    lab.run(&["control", "pieces.csv"]).says(2, &["--file pieces.csv"]);
}

#[test]
fn errors_point_at_their_place() {
    let lab = Lab::new();
    lab.write("pieces.txt", "0 0 Rook\n1 1 Bishp\n");
    lab.run(&["control", "--file", "pieces.txt"]).says(2, &["pieces.txt:2:5", "mean Bishop?"]);
    lab.run(&["control", "0 0 Rook", "11 0 Rook"]).says(2, &["`11 0` is off the 11x11", "^^^^"]);
    lab.run(&["control", "--fen", "8/7/8"]).says(2, &["--fen:1:3", "7 squares, not 8"]);
    lab.run(&["control", "--fen", "2/2", "--size", "3"]).says(2, &["2x2, not 3x3"]);
    lab.run(&["control", "a1 Rook", "--attackers", "z9"]).says(2, &["z9 (25 8) is off"]);
    assert!(!lab.run(&["control", "0 0 \x1b[2J"]).err.contains('\x1b'));
}

#[test]
fn the_largest_board_is_counted_and_drawn_as_svg() {
    let lab = Lab::new();
    lab.run(&["control", "--size", "4096x4096", "0 0 Rook", "--svg", "rook.svg"])
        .says(0, &["8,190 squares", "not drawn here"]);
    assert!(lab.read("rook.svg").contains("<title>Squares under control: 8190</title>"));

    lab.write("rooks.txt", (0..600).map(|n| format!("{n} {n} Rook\n")).collect::<String>());
    lab.run(&["control", "--size", "4096", "--file", "rooks.txt", "--svg", "many.svg"])
        .says(2, &["at most 2,000,000 controlled squares"]);
    assert!(!lab.path("many.svg").exists());
}

#[test]
fn a_batch_keeps_its_order() {
    let boards = format!("{{\"0 0 Rook\"}}\r\n\n# a comment\n{START}\n{{}}\nR4\n0 0 Bishop\n");
    let ran = Lab::new().run_with_input(&["control", "--batch", "-"], boards.repeat(8000));
    assert!(ran.says(0, &[]).out == "20\n16\n0\n4\n10\n".repeat(8000));
}

#[test]
fn a_batch_stops_at_a_bad_line_and_names_it() {
    let lab = Lab::new();
    lab.write("boards.txt", "{\"0 0 Rook\"}\n\n{\"0 0 Rok\"}\n{}\n");
    let ran = lab.run(&["control", "--batch", "boards.txt"]);
    assert_eq!(ran.says(2, &["boards.txt:3:7"]).out, "20\n");
    let document = lab.run(&["control", "--batch", "boards.txt", "--json"]).json(2);
    assert_eq!((&document["counts"], &document["error"]["line"]), (&json!([20]), &json!(3)));
}

#[test]
fn a_batch_answers_before_its_input_ends() {
    let lab = Lab::new();
    let mut command = lab.command(&["control", "--batch", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, count) in [("0 0 Rook", "20"), ("0 0 Bishop", "10")] {
        writeln!(child.stdin.as_ref().unwrap(), "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), count);
    }
    assert!(child.wait().unwrap().success());
}
