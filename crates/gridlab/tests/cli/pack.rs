//! The students' copy of an exercise.

use std::io::{Cursor, Read, Write};

use serde_json::Value;

use crate::common::Lab;

const SEARCH: &str = r#"from robot import *
seen = set()
def explore(x, y):
    seen.add((x, y))
    for way, back, dx, dy in [("N", "S", 0, 1), ("S", "N", 0, -1), ("E", "W", 1, 0), ("W", "E", -1, 0)]:
        if can_move(way) and (x + dx, y + dy) not in seen:
            move_robot(way)
            explore(x + dx, y + dy)
            move_robot(back)
            AGAIN
explore(0, 0)
display(len(seen))
"#;

/// A search that passes each door `extra` more times each way. `AGAIN` stands for those moves.
fn search(extra: usize) -> String {
    SEARCH.replace("AGAIN", &format!("for _ in range({extra}): move_robot(way); move_robot(back)"))
}

/// An exercise `week5` of mazes, with a slow solution, a hidden group and private notes.
fn week5() -> Lab {
    let lab = Lab::new();
    let spec = "# SECRET plans\nformat = 1\ntitle = 'Mazes'\nkind = 'robot'\nfamily = 'maze'\n\
        yardstick = 'SECRET.py'\n\
        [[group]]\nname = 'open'\npoints = 70\nsizes = [{ h = [2, 3], w = [2, 3] }]\n\
        files = ['worlds', 'hidden/SECRET*']\n\
        [[group]]\nname = 'SECRET'\npoints = 30\nhidden = true\nfiles = ['cases/SECRET.txt']\n";
    lab.write("week5/exercise.toml", spec).write("week5/statement.md", "Count.");
    lab.write("week5/starters/main.py", "print(1)\n").write("week5/notes.md", "SECRET");
    lab.write("week5/worlds/line.txt", "xxx\n").write("week5/hidden/SECRET.txt", "xx\n");
    lab.write("week5/cases/SECRET.txt", "xxxx\n").write("week5/hints.md", "Remember rooms.");
    lab.write("week5/solutions/SECRET.py", format!("# SECRET\n{}", search(1)));
    lab.write("slower.py", search(3));
    lab
}

fn pack(lab: &Lab) -> Value {
    lab.run(&["exercise", "pack", "week5", "--out", "week5.zip", "--json"]).json(0)
}

/// The names and the contents of all that was packed.
fn unzipped(lab: &Lab) -> String {
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(lab.path("week5.zip")).unwrap()).unwrap();
    let mut all = String::new();
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).unwrap();
        all += &file.name().unwrap();
        file.read_to_string(&mut all).unwrap();
    }
    all
}

fn judge(lab: &Lab, exercise: &str, seed: &str) -> Value {
    lab.run(&["run", "slower.py", "--exercise", exercise, "--seed", seed, "--json"]).json(0)
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn nothing_hidden_is_packed_and_the_teacher_is_told_what_is_left_out() {
    let lab = week5();
    let summary = pack(&lab);
    assert_eq!((&summary["hidden_cases"], &summary["max_score"]), (&6.into(), &100.0.into()));
    assert_eq!(summary["left_out"].as_array().unwrap().len(), 4);

    let all = unzipped(&lab);
    assert!(all.contains("week5/worlds/line.txt") && !all.contains("SECRET"), "{all}");
}

#[test]
fn only_what_students_need_is_packed_and_without_comments() {
    let lab = Lab::new();
    let spec = "format = 1\ntitle = 'T'\nkind = 'plain'\n[[group]]\nname = 'a'\npoints = 1\nfiles = ['cases']";
    let quiz = "# SECRET\n[[question]]\ntext = 'How many? <!-- SECRET -->'\nanswer = 3";
    lab.write("week5/exercise.toml", spec).write("week5/quiz.toml", quiz);
    lab.write("week5/statement.md", "Add. <!-- SECRET -->\n\n[//]: # (SECRET)\n\n`<!-- kept -->`");
    lab.write("week5/hints.md", "Think.\n\n<!--\nSECRET\n\nSECRET\n-->");
    lab.write("week5/cases/a.in", "1").write("week5/cases/a.out", "1");
    lab.write("week5/starters/main.py", "pass");
    for name in ["main.py.bak", "main.py~", "main - Copy.py", "answer.py", "old/main.py", "notes"] {
        lab.write(&format!("week5/starters/{name}"), "SECRET");
    }
    lab.write("week5/cases/a.in.orig", "SECRET").write("week5/cases/a.ans", "SECRET");
    assert_eq!(pack(&lab)["left_out"].as_array().unwrap().len(), 8);
    let all = unzipped(&lab);
    assert!(all.contains("<!-- kept -->") && !all.contains("SECRET"), "{all}");
    lab.run(&["new", "week5.zip", "--lang", "python", "--dir", "mine"]).says(0, &["main.py"]);
}

#[test]
fn the_copy_has_the_same_yardstick_at_any_seed() {
    let lab = week5();
    pack(&lab);
    let teachers = judge(&lab, "week5", "1");
    assert_eq!(teachers["cost"]["efficiency"], 0.5);
    for seed in ["1", "18446744073709551615"] {
        let students = judge(&lab, "week5.zip", seed);
        assert_eq!(students["cost"], teachers["cost"]);
        assert_eq!(students["notes"].to_string().contains("seed 1 only"), seed != "1");
    }
}

#[test]
fn a_copy_that_was_made_by_hand_or_altered_says_so() {
    let lab = week5();
    pack(&lab);
    lab.run(&["exercise", "copy", "week5.zip", "altered"]).says(0, &[]);
    lab.write("altered/worlds/line.txt", "xxxxx\n");
    lab.run(&["run", "slower.py", "--exercise", "altered"]).says(2, &["pack the exercise again"]);

    std::fs::remove_dir_all(lab.path("week5/solutions")).unwrap();
    assert!(judge(&lab, "week5", "1")["notes"].to_string().contains("is not in this copy"));
}

#[test]
fn a_zip_does_wherever_an_exercise_is_named() {
    let lab = week5();
    pack(&lab);
    std::fs::remove_dir_all(lab.path("week5")).unwrap();
    lab.run(&["new", "week5.zip", "--lang", "python"]).says(0, &["week5/main.py"]);
    lab.run(&["run", "week5/main.py"]).says(1, &["No answer"]);
    lab.run(&["hint", "week5.zip"]).says(0, &["Remember rooms."]);
    std::fs::rename(lab.path("week5.zip"), lab.path("Week5 (1).ZIP")).unwrap();
    assert_eq!(judge(&lab, "Week5 (1).ZIP", "1")["exercise"], "week5");
}

#[test]
fn a_zip_made_by_hand_opens_and_no_path_leads_out_of_it() {
    let spec = "format = 1\ntitle = 'T'\nkind = 'plain'\n[[group]]\nname = 'a'\npoints = 1\nfiles = ['cases']";
    let files = [
        ("exercise.toml", spec),
        ("cases\\a.in", "1"),
        ("cases\\a.out", "1"),
        ("cases/../../out.txt", ""),
        ("__MACOSX/._exercise.toml", ""),
    ];
    let lab = Lab::new();
    let copied =
        lab.write("sums.zip", zip(&files)).run(&["exercise", "copy", "sums.zip", "to", "--json"]);
    assert_eq!(copied.json(0)["exercise"], "sums");
    assert_eq!(copied.json(0)["files"].as_array().unwrap().len(), 3);
}

#[test]
fn what_cannot_be_packed_or_opened_is_refused() {
    let lab = week5();
    lab.write("cut.zip", &zip(&[("exercise.toml", "")])[..40])
        .write("other.zip", zip(&[("a.py", "")]));
    let run = |exercise| lab.run(&["run", "slower.py", "--exercise", exercise]);
    run("cut.zip").says(2, &["cut.zip", "cannot be read as a zip"]);
    run("other.zip").says(2, &["holds no exercise.toml"]);
    run("absent.zip").says(2, &["absent.zip"]);

    let spec = lab.read("week5/exercise.toml").replace("points = 70", "points = 70\nhidden = true");
    lab.write("week5/exercise.toml", spec);
    lab.run(&["exercise", "pack", "week5", "--out", "a.zip"]).says(2, &["every required case"]);
    assert!(!lab.path("a.zip").exists());
}
