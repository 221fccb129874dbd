use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::common::{Lab, Ran, shared};

fn queens(lab: &Lab, line: &str) -> Ran {
    lab.run(&words(line))
}

fn words(line: &str) -> Vec<&str> {
    ["queens"].into_iter().chain(line.split(' ')).collect()
}

#[test]
fn a_search_that_runs_out_of_time_claims_nothing() {
    let ran = Lab::new().run(&["queens", "find", "36", "--first", "--time", "0.05"]);
    ran.says(3, &["may or may not exist", "longer --time"]);
}

#[test]
fn find_gives_rows_or_says_that_none_exist() {
    let lab = Lab::new();
    assert_eq!(
        queens(&lab, "find 8 --first --json").json(0),
        json!({"rows": [0, 4, 7, 5, 2, 6, 1, 3]})
    );
    for way in ["find 2", "find 3 --first", "find 3 --seed 1"] {
        assert_eq!(queens(&lab, &format!("{way} --json")).json(1), json!({"rows": null}));
        queens(&lab, way).says(1, &["No solution exists"]);
    }
    assert_ne!(queens(&lab, "find 50 --seed 1").out, queens(&lab, "find 50 --seed 2").out);
}

#[test]
fn check_reads_all_that_find_and_list_print() {
    let lab = Lab::new();
    for way in ["find 1", "find 12", "find 12 --json", "find 20,000 --seed 4", "list 9 --limit 1"] {
        let checked = lab.run_with_input(&words("check - --json"), queens(&lab, way).out);
        assert_eq!(checked.json(0), json!({"valid": true}), "{way}");
    }
}

#[test]
fn check_names_and_draws_the_conflict() {
    let lab = Lab::new();
    lab.write("mine.txt", "\u{feff}0, 2, 1, 3\r\n");
    let drawn = "2  . Q . .\n1  . . Q .";
    queens(&lab, "check mine.txt --svg mine.svg")
        .says(1, &["(b3)", "(c2)", "row + column = 3", drawn]);
    assert!(lab.read("mine.svg").contains(r#"class="line conflict""#));
    let conflict = json!({"queens": [[1, 2], [2, 1]], "line": {"kind": "falling", "index": 3}});
    assert_eq!(queens(&lab, "check mine.txt --json").json(1)["conflict"], conflict);
}

#[test]
fn boards_are_completed_and_counted() {
    let lab = Lab::new();
    lab.write("open.txt", "....\n....\n#...\n....\n")
        .write("clash.txt", "Q..Q\n....\n....\n....\n");
    assert_eq!(queens(&lab, "find --board open.txt --json").json(0), json!({"rows": [2, 0, 3, 1]}));
    assert_eq!(queens(&lab, "count --board open.txt --json").json(0), json!({"count": 1}));
    queens(&lab, "find --board clash.txt").says(1, &["No completion", "share row 3", "Q - - Q"]);
    lab.write("slip.txt", "....\n..x.\n....\n....\n");
    queens(&lab, "count --board slip.txt").says(2, &["slip.txt:2:3", "`x` is not a square"]);
}

#[test]
fn published_hard_boards_get_their_verdicts() {
    let Some(path) = shared("data/queens/excluded-diagonals.tsv") else { return };
    let lab = Lab::new();
    for line in std::fs::read_to_string(path).unwrap().lines().skip(1) {
        let [_, name, solvable, board] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        lab.write("board.txt", board.replace('/', "\n"));
        let found = queens(&lab, "find --board board.txt --json").json((solvable == "no").into());
        let lines: Vec<&str> = board.rsplit('/').collect();
        for (x, y) in found["rows"].as_array().into_iter().flatten().enumerate() {
            assert_eq!(&lines[y.as_u64().unwrap() as usize][x..=x], ".", "{name}");
        }
    }
}

#[test]
fn list_streams_until_its_reader_leaves() {
    let lab = Lab::new();
    assert_eq!(queens(&lab, "list 4").out, "1 3 0 2\n2 0 3 1\n");
    assert_eq!(
        queens(&lab, "list 4 --json").json(0),
        json!({"solutions": [[1, 3, 0, 2], [2, 0, 3, 1]]})
    );
    assert_eq!(queens(&lab, "list 8 --unique").out.lines().count(), 12);
    let mut child = lab.command(&words("list 21")).stdout(Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(&mut child.stdout.take().unwrap(), &mut [0; 40]).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn compare_has_a_row_a_representation() {
    let lab = Lab::new();
    queens(&lab, "compare 8 --limit 5000").says(0, &["4,426,165,368", "cut off", "2,843"]);
    let row =
        json!({"representation": "permutations", "space": 6, "tried": 6, "ending": "exhausted"});
    assert_eq!(queens(&lab, "compare 3 --json").json(0)["rows"][2], row);
}

#[test]
fn limits_are_stated() {
    let lab = Lab::new();
    for (line, limit) in [
        ("find 0", "10,000,000"),
        ("find 10000001 --seed 1", "10,000,000"),
        ("find 38 --first", "37"),
        ("find 5000 --svg big.svg", "4096"),
        ("count 33", "32"),
        ("list 38", "37"),
        ("compare 21", "20"),
        ("count 8 --shard 0/4", "I from 1 to K"),
        ("count -1", "number of queens"),
    ] {
        queens(&lab, line).says(2, &[limit]);
    }
}

#[test]
fn merge_adds_shards_and_names_what_is_wrong() {
    let lab = Lab::new();
    for index in 1..=3 {
        let shard = queens(&lab, &format!("count 10 --unique --shard {index}/3 --json"));
        lab.write(&format!("s{index}"), shard.out);
    }
    lab.write("other", queens(&lab, "count 10 --shard 3/3 --json").out);
    lab.write("edited", lab.read("s3").replace("\"sum\":", "\"sum\":1"));
    assert_eq!(queens(&lab, "merge s3 s1 s2 --json").json(0), json!({"count": 92}));
    queens(&lab, "merge s2").says(2, &["missing: shards 1,3 of 3"]);
    queens(&lab, "merge s1 s2 s2").says(2, &["repeated: shard 2/3", "missing: shard 3 of 3"]);
    queens(&lab, "merge other s1 s2").says(2, &["mismatched: other is"]);
    queens(&lab, "merge s1 s2 edited").says(2, &["edited", "changed"]);
}

#[test]
fn a_killed_count_resumes_to_the_right_total() {
    let lab = Lab::new();
    let done = || {
        let text = std::fs::read_to_string(lab.path("saved")).ok()?;
        serde_json::from_str::<Value>(&text).unwrap()["done"].as_u64()
    };
    for threads in ["1", "2", "3"] {
        let before = done().unwrap_or(0);
        let mut command = lab.command(&words("count 17 --checkpoint saved --threads"));
        let mut child = command.arg(threads).stdout(Stdio::null()).spawn().unwrap();
        while done().unwrap_or(0) == before && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert!(done() > Some(0));
    for _ in 0..2 {
        let resumed = queens(&lab, "count 17 --checkpoint saved --json");
        assert_eq!(resumed.json(0), json!({"count": 95_815_104}));
    }
}

#[test]
fn a_checkpoint_of_another_job_is_refused_and_kept() {
    let lab = Lab::new();
    queens(&lab, "count 9 --checkpoint saved").says(0, &["352 solutions"]);
    let saved = lab.read("saved");
    for job in ["10", "9 --unique", "9 --shard 1/2"] {
        queens(&lab, &format!("count {job} --checkpoint saved")).says(2, &["another job", "n = 9"]);
    }
    assert_eq!(lab.read("saved"), saved);
    for contents in ["my essay", &saved[..30], &saved.replace("\"format\":1", "\"format\":2")] {
        lab.write("other", contents);
        queens(&lab, "count 9 --checkpoint other").says(2, &["other is not a checkpoint"]);
        assert_eq!(lab.read("other"), contents);
    }
}
