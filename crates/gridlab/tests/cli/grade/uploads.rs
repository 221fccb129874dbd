//! What goes back to the course site, the first time and later.

use std::io::Read;
use std::time::{Duration, UNIX_EPOCH};

use super::worksheets::{SHEET, class, column, table};
use super::*;

const HEADER: &str =
    "Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments";
const CHANGES: &str = "out/worksheet-changes.csv";
const DOWNLOADED: &str = "2001-09-09T01:46:40Z";

fn graded_class() -> Lab {
    let names = ["A_1", "B_2", "C_3"].map(|name| format!("{name}_assignsubmission_file/a.py"));
    let sheet = format!(
        "{HEADER}\nParticipant 1,A,,100,-,\nParticipant 2,B,,100,-,\nParticipant 3,C,,100,-,"
    );
    let lab = class(&names.each_ref().map(|name| (&**name, WRONG)), sheet);
    let file = std::fs::File::options().write(true).open(lab.path("sheet.csv")).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
    grades(&lab, SHEET);
    lab
}

fn adjust(lab: &Lab, rows: &str) -> Value {
    grade_without_judging(
        lab.write("out/adjustments.csv", format!("id,set,comment\n{rows}\n")),
        &[],
    )
}

fn names_and_grades(lab: &Lab, file: &str) -> Vec<String> {
    table(lab, file).iter().skip(1).map(|row| format!("{} {}", row[1], row[2])).collect()
}

#[test]
fn each_row_is_dated_so_that_moodle_takes_it_unless_it_has_a_newer_grade() {
    let lab = graded_class();
    assert_eq!(column(&lab, 4), [DOWNLOADED; 3]);
    assert!(!lab.path(CHANGES).exists());

    adjust(&lab, "1,40,");
    adjust(&lab, "1,40,\n2,50,");
    // Nothing may have been uploaded yet, so the first file stays whole.
    assert_eq!(names_and_grades(&lab, "out/worksheet.csv"), ["A 40.00", "B 50.00", "C 0.00"]);
    assert_eq!(names_and_grades(&lab, CHANGES), ["A 40.00", "B 50.00"]);
    let dates = column(&lab, 4);
    assert!(*dates[0] > *DOWNLOADED && dates[2] == DOWNLOADED, "{dates:?}");

    adjust(&lab, "2,50,");
    assert_eq!(names_and_grades(&lab, CHANGES), ["A 0.00", "B 50.00"]);
}

#[test]
fn what_the_teacher_changed_in_moodle_stays() {
    let lab = graded_class();
    let mut moodle = table(&lab, "out/worksheet.csv");
    moodle[1][5] += " See me";
    moodle[2][2] = "33.00".into();
    moodle[3][5] = "My own words".into();
    let mut download = csv::Writer::from_path(lab.path("sheet.csv")).unwrap();
    moodle.iter().for_each(|row| download.write_record(row).unwrap());
    download.flush().unwrap();

    for _ in 0..2 {
        let grades = adjust(&lab, "1,40,");
        assert!(grades["notes"].to_string().contains("stays as it is there for B."));
        assert_eq!(names_and_grades(&lab, "out/worksheet.csv"), ["A 40.00"]);
        assert_eq!(names_and_grades(&lab, CHANGES), ["A 40.00"]);
    }
    let feedback = &column(&lab, 5)[0];
    assert!(feedback.ends_with("Final score: 40 of 100. (gridlab) See me"), "{feedback}");
    assert_eq!(feedback.matches("(gridlab)").count(), 1);

    adjust(&lab, "1,40,\n2,60,\n3,,Later");
    assert_eq!(names_and_grades(&lab, CHANGES), ["A 40.00", "B 60.00", "C 0.00"]);
    assert!(column(&lab, 5)[2].starts_with("My own words robot-square"));
}

#[test]
fn a_report_for_canvas_has_the_form_of_the_file_whose_name_it_gets() {
    let lab = Lab::new();
    lab.write("class/one_1_11_main.py", WRONG).write("class/one_1_12_notes.pdf", "%PDF");
    lab.write("class/two_2_13_work.zip", zip(&[("main.py", WRONG)]));
    lab.write("class/three_3_text.html", WRONG.replace('\n', "<br>"));
    grade(&lab, &[]).says(0, &["attach the reports of three in SpeedGrader"]);

    let file = std::fs::File::open(lab.path("out/feedback.zip")).unwrap();
    let mut feedback = zip::ZipArchive::new(file).unwrap();
    let mut read = |name: &str| {
        let mut bytes = Vec::new();
        feedback.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    };
    let source = String::from_utf8(read("one_1_11_gridlab-report.html")).unwrap();
    let report = source.strip_prefix(WRONG).unwrap().trim();
    assert!(report.contains("Wrong answer") && report.lines().all(|line| line.starts_with('#')));
    lab.write("inner.zip", read("two_2_13_gridlab-report.html"));
    assert_eq!(zipped_names(&lab, "inner.zip"), ["gridlab-report.html"]);
}
