use super::*;

#[test]
fn lateness_comes_from_each_students_own_date() {
    let late = |name: &str, seconds: i64| json!({ "name": name, "files": { "mi código #1.py": RIGHT }, "time": DUE + seconds });
    let site = Site::new(json!({ "students": {
        "4": late("Punctual", 0), "5": late("Late", 1), "6": late("Extended", 3600),
        "7": late("Earlier", -3600), "8": { "name": "Absent" },
        "9": { "name": "Typed", "text": format!("<pre>{RIGHT}</pre>") },
    }}));
    site.change(
        json!({ "students": { "6": { "extension": DUE + 3600 }, "7": { "due": DUE - 100_000 } } }),
    );
    let grades = site.grade(&["--late-penalty", "10"]).json(0);
    let score = |name| student(&grades, name)["score"].as_f64();
    let scores = ["Punctual", "Late", "Extended", "Earlier", "Typed", "Absent"].map(score);
    assert_eq!(scores, [Some(100.0), Some(90.0), Some(100.0), Some(80.0), Some(100.0), None]);
    assert_eq!(site.calls("pluginfile.php"), 4);

    // A filter on the teacher's table of submissions hides students' own dates.
    let filtered = json!({ "errorcode": "userisfilteredout", "message": "Filtered" });
    site.change(json!({ "faults": { "mod_assign_get_participant": { "body": filtered } } }));
    let grades = site.grade(&[]).json(0);
    assert!(student(&grades, "Late")["score"].is_null());
    assert!(grades["notes"].to_string().contains("Clear the filters"), "{grades}");
}

#[test]
fn a_later_run_gets_only_what_changed() {
    let site = Site::of_two(json!({}));
    site.grade(&[]).json(0);
    assert_eq!(site.calls("pluginfile.php"), 2);
    site.change(json!({ "students": { "5": { "files": { "a.py": RIGHT }, "time": DUE } } }));
    assert_eq!(student(&site.grade(&[]).json(0), "Student Two")["score"], 100.0);
    assert_eq!(site.calls("pluginfile.php"), 1);

    let other = site.address().replace("id=7", "id=8");
    site.run(&[&["grade", &other, "-e", "robot-square", "-o", "out"], sandbox()].concat())
        .says(2, &["holds the grades of another assignment"]);
}

#[test]
fn moodles_date_overrules_a_courses_and_feedback_is_in_the_courses_language() {
    let site = Site::of_two(json!({}));
    let course = "format = 1\ntitle = \"Loops\"\nlocale = \"es\"\nlate_penalty = 10\n[[part]]\n\
        title = \"One\"\nexercises = [\"robot-square\"]\ndue = 2020-01-01T00:00:00Z\n";
    site.lab.write("loops/course.toml", course);
    let grades = site.grade(&["--course", "loops"]).json(0);
    assert_eq!(student(&grades, "Student One")["score"], 100.0);
    assert!(grades["notes"].to_string().contains("Moodle's date counts"), "{grades}");
    site.publish(&[]);
    assert!(site.student("4")["comment"].as_str().unwrap().contains("100 de 100"));

    site.change(json!({ "settings": { "duedate": 0 } }));
    assert_eq!(student(&site.grade(&["--course", "loops"]).json(0), "Student One")["score"], 0.0);
}

#[test]
fn the_token_reaches_no_program_and_no_file() {
    let spy = "import os\nfrom robot import *\ndisplay(os.environ.get('MOODLE_TOKEN', 'none'))\n";
    let site =
        Site::new(json!({ "students": { "4": { "name": "Spy", "files": { "a.py": spy } } } }));
    let start =
        ["grade", &site.address(), "-e", "robot-square", "-o", "out", "--no-sandbox", "--quick"];
    // Only the portable runner hands on gridlab's environment.
    let mut command = site.lab.command(&start);
    Ran::of(command.env("MOODLE_TOKEN", TOKEN).env("GRIDLAB_PORTABLE", "1"), b"").says(0, &[]);
    site.publish(&["--anyway", "4"]);
    assert!(site.lab.read("out/grades.json").contains("none"));
    assert!(!holds(&site.lab.path("out"), TOKEN));
}

#[test]
fn the_token_follows_no_redirect_and_no_other_hosts_file() {
    let site = Site::of_two(json!({}));
    let other = Site::of_two(json!({}));
    site.change(json!({ "file_host": other.root }));
    let grades = site.grade(&[]).json(0);
    super::super::assert_ungraded(&grades, "Student One", "not in this Moodle");

    let location = format!("{}/webservice/rest/server.php", other.root);
    let moved = json!({ "status": 307, "body": "", "location": location });
    site.change(json!({ "faults": { "core_webservice_get_site_info": moved } }));
    site.grade(&[]).says(2, &["on to another address"]);
    assert_eq!(other.change(json!({}))["log"], json!([]));
}
