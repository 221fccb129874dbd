use super::*;

fn graded(settings: Value) -> Site {
    let site = Site::of_two(settings);
    site.grade(&[]).json(0);
    site
}

#[test]
fn grades_comments_and_reports_are_shown_and_then_sent_once() {
    let site = Site::of_two(json!({}));
    let earlier = json!({ "saved": 5, "grade": 7, "comment": "<p>Good idea.</p>", "feedback_files": { "notes.txt": "Mine" } });
    site.change(json!({ "students": { "4": earlier } }));
    site.grade(&[]).json(0);
    site.run(&["publish", "out", "--dry-run"])
        .says(0, &["Student One (4): Grade 20, in place of 7."]);
    assert_eq!(site.calls(SAVE), 0);

    assert_eq!(site.publish(&[]), "4 sent, 5 sent");
    let one = site.student("4");
    assert_eq!([&one["grade"], &site.student("5")["grade"]], [20.0, 0.0]);
    assert!(
        one["comment"].as_str().unwrap().starts_with("<p>Good idea.</p> robot-square: 100 of 100")
    );
    assert_eq!(one["feedback_files"]["notes.txt"], "Mine");
    assert_eq!(
        one["feedback_files"]["gridlab-report.html"],
        site.lab.read("out/reports/student-one-4.html")
    );
    assert_eq!(site.calls(SAVE), 2);

    site.grade(&[]).json(0);
    site.adjust("4,50,Use <b> less");
    assert_eq!(site.publish(&[]), "4 sent, 5 unchanged");
    let comment = site.student("4")["comment"].to_string();
    assert!(comment.contains("Good idea") && comment.contains("Use &lt;b&gt; less"), "{comment}");
    assert_eq!(comment.matches("(gridlab)").count(), 1);
    assert_eq!(site.calls(SAVE), 1);
}

#[test]
fn what_was_changed_in_moodle_stays_even_after_grading_again() {
    let site = graded(json!({}));
    site.change(json!({ "students": { "4": { "saved": 5, "grade": 3 }, "5": { "saved": 5, "comment": "See me" } } }));
    site.grade(&[]).json(0);
    assert_eq!(site.publish(&[]), "4 changed-in-moodle, 5 changed-in-moodle");
    assert_eq!(site.calls(SAVE), 0);
    assert_eq!(site.publish(&["--anyway", "5"]), "4 changed-in-moodle, 5 sent");
    assert!(site.student("5")["comment"].as_str().unwrap().starts_with("See me robot-square"));

    std::fs::remove_dir_all(site.lab.path("out/.gridlab-grading/moodle/students")).unwrap();
    site.grade(&[]).json(0);
    assert_eq!(site.publish(&[]), "4 changed-in-moodle, 5 unchanged");
}

#[test]
fn a_change_during_the_sending_stays_too() {
    let site = graded(json!({}));
    let by_hand = json!({ "students": { "4": { "saved": 5, "grade": 3 } } });
    site.change(json!({ "faults": { "upload.php": { "merge": by_hand, "once": true } } }));
    assert_eq!(site.publish(&[]), "4 changed-in-moodle, 5 sent");
    assert_eq!(site.student("4")["grade"], 3);
}

#[test]
fn a_broken_connection_sends_nobody_twice() {
    for (workflow, when, saves) in [(0, "after", 2), (1, "after", 2), (0, "before", 3)] {
        let site = graded(json!({ "markingworkflow": workflow }));
        site.change(json!({ "faults": { SAVE: { "skip": 1, "drop": when, "once": true } } }));
        site.run(&["publish", "out"])
            .says(3, &["1 student was sent", "connection to", "try again"]);
        site.publish(&[]);
        assert_eq!(site.publish(&[]), "4 unchanged, 5 unchanged");
        assert_eq!(site.calls(SAVE), saves, "{workflow} {when}");
    }
}

#[test]
fn students_are_held_for_a_lock_a_look_or_newer_work() {
    let work = |name: &str| json!({ "name": name, "files": { "a.py": RIGHT } });
    let site = Site::new(json!({ "students": {
        "4": work("Locked"), "5": work("Draft"), "6": work("Two programs"), "7": work("Again"),
        "8": work("Reopened"), "9": { "name": "Absent" },
    }}));
    site.change(
        json!({ "students": { "5": { "status": "draft" }, "6": { "files": { "b.py": WRONG } } } }),
    );
    site.grade(&[]).json(0);
    site.change(json!({ "students": {
        "4": { "locked": true }, "7": { "time": DUE }, "8": { "attempt": 1, "files": { "a.py": null } },
    }}));
    let held = "4 locked, 5 needs-a-look, 6 undecided, 7 resubmitted, 8 newer-attempt, 9 absent";
    assert_eq!(site.publish(&["--anyway", "4,6,7,8,9"]), held);
    assert_eq!(site.calls(SAVE), 0);
    site.adjust("5,,Submit next time\n6,50,\n9,0,");
    assert_eq!(
        site.publish(&[]),
        "4 locked, 5 sent, 6 sent, 7 resubmitted, 8 newer-attempt, 9 sent"
    );
}

#[test]
fn a_marking_workflow_is_never_taken_past_marking() {
    let site = graded(json!({ "markingworkflow": 1 }));
    site.change(json!({ "students": { "5": { "saved": 5, "comment": "Hidden from tokens" } } }));
    assert_eq!(site.publish(&[]), "4 sent, 5 hidden");
    assert_eq!(site.student("4")["state"], "readyforreview");
    site.adjust("4,50,");
    assert_eq!(site.publish(&[]), "4 sent, 5 hidden");
    site.change(json!({ "students": { "4": { "saved": 50, "state": "released" } } }));
    assert_eq!(site.publish(&[]), "4 unchanged, 5 hidden");
    site.adjust("4,60,");
    assert_eq!(site.publish(&["--anyway", "4"]), "4 workflow, 5 hidden");
}

#[test]
fn a_blind_class_goes_by_its_numbers() {
    let site = graded(json!({ "blindmarking": 1 }));
    assert_eq!(site.publish(&[]), "895 sent, 896 sent");
    assert_eq!(site.student("4")["grade"], 20.0);
    assert!(!holds(&site.lab.path("out"), "Student One"));
}

#[test]
fn each_of_a_team_gets_their_own_grade() {
    let site = Site::new(json!({ "settings": { "teamsubmission": 1 }, "students": {
        "4": { "name": "Student One", "group": 1, "files": { "a.py": RIGHT }, "time": DUE + 60 },
        "5": { "name": "Student Two", "group": 1, "extension": DUE + 60 },
        "6": { "name": "Student Three", "group": 2 },
    }}));
    let grades = site.grade(&["--late-penalty", "10"]).json(0);
    assert_eq!(student(&grades, "Student Two")["team"]["name"], "Team 1");
    assert_eq!(site.publish(&[]), "4 sent, 5 sent, 6 absent");
    assert_eq!([&site.student("4")["grade"], &site.student("5")["grade"]], [18.0, 20.0]);
}

#[test]
fn a_scale_keeps_its_grades_and_a_rubric_is_left_alone() {
    let site = Site::of_two(json!({ "grade": -3 }));
    site.change(json!({ "students": { "4": { "saved": 5, "grade": 2 } } }));
    site.grade(&[]).json(0);
    assert_eq!(site.publish(&[]), "4 sent, 5 sent");
    assert_eq!([&site.student("4")["grade"], &site.student("5")["grade"]], [2.0, -1.0]);

    site.change(json!({ "settings": { "grade": 20 }, "method": "rubric" }));
    site.run(&["publish", "out"]).says(2, &["graded with a rubric"]);
    site.change(json!({ "is_assistant": true }));
    site.run(&["publish", "out"]).says(2, &["may be graded with a rubric"]);
    assert_eq!(site.student("4")["grade"], 2.0);
}

#[test]
fn a_stored_folder_still_knows_what_it_read_and_sent() {
    use gridlab_classroom::{Adjustments, Class, Folder, Memory};
    use gridlab_moodle::Reading;

    let folder = Folder::new(Memory::default());
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/graded-moodle-1.zip");
    let mut zip = zip::ZipArchive::new(std::fs::File::open(sample).unwrap()).unwrap();
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).unwrap();
        let name = file.name().unwrap().to_string();
        if file.is_file() {
            std::io::copy(&mut file, &mut folder.storage().create(&name).unwrap()).unwrap();
        }
    }
    let class = Class::kept_in(folder.storage()).unwrap();
    let grades = class.finish(&Adjustments::read(&folder).unwrap(), &folder).unwrap();
    let late = grades.students.iter().find(|student| student.id == "6").unwrap();
    assert_eq!((late.days_late, late.score), (Some(2), Some(80.0)));
    let reading = Reading::of_class(&class, &folder).unwrap();
    assert_eq!(reading.address.to_string(), "http://127.0.0.1:8480/mod/assign/view.php?id=10");
    let entry: Value = folder.read_sealed("moodle/students/6").unwrap();
    assert_eq!(entry["sent"]["grade"], 16.0);
}
