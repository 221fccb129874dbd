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
