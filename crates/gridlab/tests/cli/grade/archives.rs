use super::*;

fn tar(name: &str, contents: &str, link: Option<&str>) -> Vec<u8> {
    let (mut tar, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
    header.set_size(contents.len() as u64);
    tar.append_data(&mut header, name, contents.as_bytes()).unwrap();
    if let Some(target) = link {
        header.set_entry_type(tar::EntryType::Symlink);
        header.set_size(0);
        tar.append_link(&mut header, "link", target).unwrap();
    }
    tar.into_inner().unwrap()
}

#[test]
fn a_bad_archive_is_refused_for_its_student_alone() {
    let lab = Lab::new();
    let outside = lab.path("escaped.py").display().to_string();
    let mut linked = zip::ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("main.py", &outside, SimpleFileOptions::default()).unwrap();
    let mut huge = tar::Header::new_gnu();
    huge.set_path("main.py").unwrap();
    huge.set_size(101 << 20);
    huge.set_cksum();
    let deep = (0..5).fold(RIGHT.as_bytes().to_vec(), |inner, _| zip(&[("a.zip", inner)]));
    lab.write(
        "class",
        zip(&[
            ("Fine_1_assignsubmission_file/a.tar", tar("main.py", RIGHT, Some("main.py"))),
            ("Climbs_2_assignsubmission_file/a.zip", zip(&[("..\\..\\..\\..\\escaped.py", RIGHT)])),
            ("Outer_3_assignsubmission_file/../../../escaped.py", RIGHT.into()),
            ("Absolute_4_assignsubmission_file/a.zip", zip(&[(&*outside, RIGHT)])),
            ("Links_5_assignsubmission_file/a.zip", linked.finish().unwrap().into_inner()),
            ("Tar links_6_assignsubmission_file/a.tar", tar("main.py", RIGHT, Some("../x"))),
            ("Huge_7_assignsubmission_file/a.tar", huge.as_bytes().to_vec()),
            ("Deep_8_assignsubmission_file/a.zip", deep),
            ("Damaged_9_assignsubmission_file/a.zip", b"PK\x03\x04 and no more".to_vec()),
        ]),
    );
    let grades = grades(&lab, &[]);
    assert_eq!(student(&grades, "Fine")["score"], 100.0);
    for name in ["Climbs", "Outer", "Absolute"] {
        assert_ungraded(&grades, name, "leaves its folder");
    }
    assert_ungraded(&grades, "Links", "is a link");
    assert_ungraded(&grades, "Tar links", "is a link");
    assert_ungraded(&grades, "Huge", "100 MB");
    assert_ungraded(&grades, "Deep", "more than 4 deep");
    assert_ungraded(&grades, "Damaged", "cannot be read");
    assert!(!lab.path("escaped.py").exists());
    assert_eq!(std::fs::read_dir(lab.path("out/files")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_to_a_classmate_is_refused() {
    let lab = Lab::new();
    lab.write("class/a/main.py", RIGHT).write("class/b/notes.txt", "see the link");
    std::os::unix::fs::symlink("../a/main.py", lab.path("class/b/main.py")).unwrap();
    assert_ungraded(&grades(&lab, &[]), "b", "is a link");
}

#[test]
fn names_that_clash_on_disk_are_all_kept() {
    let lab = Lab::new();
    lab.write("class/a.zip", zip(&[("x", "a file"), ("x/main.py", RIGHT)]));
    lab.write("class/B b.py", RIGHT).write("class/b-b.py", WRONG);
    let grades = grades(&lab, &[]);
    let scores = ["a", "B b", "b-b"].map(|name| student(&grades, name)["score"].as_f64());
    assert_eq!(scores, [Some(100.0), Some(100.0), Some(0.0)]);
    assert_ne!(student(&grades, "B b")["report"], student(&grades, "b-b")["report"]);
}

#[cfg(unix)]
#[test]
fn the_teachers_own_links_are_followed() {
    let lab = Lab::new();
    lab.write("mail/a.py", RIGHT).write("mail/b/main.py", WRONG).write("class/.keep", "");
    for name in ["a.py", "b", "c.py"] {
        std::os::unix::fs::symlink(format!("../mail/{name}"), lab.path("class").join(name))
            .unwrap();
    }
    let grades = grades(&lab, &[]);
    assert_eq!(
        ["a", "b"].map(|name| student(&grades, name)["score"].as_f64()),
        [Some(100.0), Some(0.0)]
    );
    assert_ungraded(&grades, "c", "a link to something that is not there");
}
