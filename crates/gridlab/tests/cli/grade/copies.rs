use super::*;

#[test]
fn only_what_is_personal_and_rare_is_evidence_of_copying() {
    let lab = Lab::new();
    let lecture = "# Remember what Tuesday's lecture said about invariants and sentinels\n";
    let own = "# my cat wandered over the keyboard halfway through this\n";
    for name in ["a", "b", "c", "d"] {
        lab.write(&format!("class/{name}.py"), format!("{lecture}{WRONG}"));
    }
    lab.write("class/e.py", format!("{WRONG}{own}"))
        .write("class/f.py", format!("{}{WRONG}x = 1", own.to_uppercase()));
    for name in ["g", "h"] {
        lab.write(
            &format!("class/{name}.py"),
            format!("# move east until we hit the wall\nroom_count = width = steps = 0\n{WRONG}"),
        );
    }
    let grades = grades(&lab, &[]);
    assert_eq!(grades["copies"].as_array().unwrap().len(), 1, "{}", grades["copies"]);
    assert_eq!(grades["copies"][0]["students"], serde_json::json!(["e", "f"]));
    assert!(grades["copies"][0]["evidence"].as_str().unwrap().contains("my cat wandered"));
    assert!(lab.read("out/index.html").contains("MY CAT WANDERED"));
    assert!(!lab.read("out/reports/e.html").contains("MY CAT"));
}

#[test]
fn the_same_files_are_copies_unless_they_are_the_starter_or_name_both_authors() {
    let lab = Lab::new();
    lab.write("class/a.py", RIGHT).write("class/b.py", RIGHT);
    for name in ["Ana Ruiz", "Luis Gómez Paz"] {
        lab.write(
            &format!("class/{name}.py"),
            format!("# by ana ruiz and luis gomez\n{RECTANGLE}"),
        );
    }
    for name in ["class/c", "class/d"] {
        lab.run(&["new", "robot-square", "--lang", "python", "--dir", name]).says(0, &[]);
    }
    let copies = grades(&lab, &[])["copies"].take();
    assert_eq!(copies.as_array().unwrap().len(), 1, "{copies}");
    assert_eq!(copies[0]["students"], serde_json::json!(["a", "b"]));
    assert!(copies[0]["evidence"].as_str().unwrap().starts_with("The same files"));
}
