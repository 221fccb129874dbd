//! What users saved with a released gridlab still opens. The samples must never be changed.

use crate::common::Lab;

fn stored(name: &str) -> String {
    format!("{}/tests/stored/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn exercise_folders() {
    for (name, score) in [("rooms-1", 50.0), ("sums-1", 100.0)] {
        let checked = Lab::new().run(&["exercise", "check", &stored(name), "--json"]).json(0);
        assert!(
            checked["findings"].as_array().unwrap().iter().any(|it| it["score"] == score),
            "{checked}"
        );
    }
}

#[test]
fn worlds() {
    let (program, world) = (stored("rooms-1/solutions/line.py"), stored("world-1.txt"));
    Lab::new().run(&["run", &program, "--world", &world]).says(1, &["8 rooms, starting at a3"]);
}

#[test]
fn checkpoints_and_shards() {
    let lab = Lab::new();
    lab.write("half.json", std::fs::read(stored("checkpoint-1.json")).unwrap());
    assert_eq!(
        lab.run(&["queens", "count", "13", "--checkpoint", "half.json", "--json"]).json(0)["count"],
        73712
    );
    lab.write("second.json", lab.run(&["queens", "count", "13", "--shard", "2/2", "--json"]).out);
    assert_eq!(
        lab.run(&["queens", "merge", &stored("shard-1.json"), "second.json", "--json"]).json(0)["count"],
        73712
    );
}

#[test]
fn shards_of_two_formats_are_never_added() {
    let lab = Lab::new();
    let second = ["queens", "count", "16", "--shard", "2/2", "--json"];
    lab.write("joined.json", lab.run(&second).out);
    lab.write("backtracked.json", lab.run(&[&second[..], &["--backtrack"]].concat()).out);
    let merge = |first, second| lab.run(&["queens", "merge", &stored(first), second]);
    merge("shard-of-16-1.json", "backtracked.json").says(0, &["14,772,512"]);
    merge("shard-of-16-2.json", "joined.json").says(0, &["14,772,512"]);
    merge("shard-of-16-1.json", "joined.json")
        .says(2, &["joined.json has format 2", "--backtrack"]);

    for name in ["checkpoint-of-17-1.json", "checkpoint-of-17-2.json"] {
        lab.write(name, std::fs::read(stored(name)).unwrap());
        lab.run(&["queens", "count", "17", "--checkpoint", name]).says(0, &["95,815,104"]);
    }
    lab.run(&["queens", "count", "17", "--backtrack", "--checkpoint", "checkpoint-of-17-2.json"])
        .says(2, &["begun without --backtrack"]);
}

#[test]
fn reports_and_grades() {
    let read = |name| std::fs::read(stored(name)).unwrap();
    let report: gridlab_judge::Report = serde_json::from_slice(&read("report-1.json")).unwrap();
    assert_eq!((report.score, report.cost.unwrap().sizes.len()), (Some(90.0), 10));
    let mut grades: serde_json::Value = serde_json::from_slice(&read("grades-1.json")).unwrap();
    let students: Vec<gridlab_classroom::Student> =
        serde_json::from_value(grades["students"].take()).unwrap();
    let scores: Vec<_> = students.iter().map(|student| student.score).collect();
    assert_eq!(scores, [Some(100.0), Some(80.0), Some(0.0), None]);
}
