//! The options that an output folder keeps, and lateness.

use super::worksheets::{SHEET, class, column};
use super::*;

const FRENCH: &str = "Identifiant,Nom complet,Statut,Note,Note maximale\n\
    Participant1,Un,Remis pour évaluation - En retard de 1 jour 2 heures,,\"10,00\"\n\
    Participant2,Deux,Remis pour évaluation,,\"10,00\"\n\
    Participant3,Trois,Remis pour évaluation - En retard de 3 lunes,,\"10,00\"\n";
const COLUMNS: &[&str] =
    &["--column=id=Identifiant", "--column=grade=Note", "--column=maximum=Note maximale"];

fn french_class() -> Lab {
    let files =
        ["Un_1", "Deux_2", "Trois_3"].map(|name| format!("{name}_assignsubmission_file/a.py"));
    class(&files.each_ref().map(|file| (&**file, RIGHT)), FRENCH)
}

#[test]
fn the_output_folder_keeps_its_options_until_they_are_turned_off() {
    let lab = french_class();
    let given = ["--late-penalty", "10", "--partial", "--max-grade", "20"];
    let first = grades(&lab, &[SHEET, COLUMNS, &given].concat());
    assert_eq!(column(&lab, 3), ["16,00", "20,00"]);
    assert_eq!(grade_without_judging(&lab, &[]), first);
    assert_eq!(column(&lab, 3), ["16,00", "20,00"]);
    grade(&lab, &[]).says(0, &["uses `--late-penalty 10`, `--partial`", "--column 'grade=Note'"]);

    let ran = grade(&lab, &["--late-penalty", "0", "--no-partial", "--max-grade", "auto"]);
    assert!(!ran.says(0, &["uses `--worksheet sheet.csv`"]).out.contains("--partial"));
    assert_eq!(column(&lab, 3), ["10,00"; 3]);

    std::fs::remove_file(lab.path("sheet.csv")).unwrap();
    grade(&lab, &[]).says(2, &["no longer there", "--no-worksheet"]);
    assert_eq!(grades(&lab, &["--no-worksheet"])["notes"], serde_json::json!([]));
    assert!(!lab.path("out/worksheet.csv").exists());
}

#[test]
fn lateness_that_cannot_be_read_is_for_the_teacher() {
    let lab = french_class();
    let without_status = grades(&lab, &["--late-penalty", "10"]);
    assert_ungraded(&without_status, "Deux", "cannot be read whether this work is late");

    let grades = grade_without_judging(&lab, &[SHEET, COLUMNS].concat());
    assert_eq!(["Un", "Deux"].map(|name| &student(&grades, name)["score"]), [80.0, 100.0]);
    assert_ungraded(&grades, "Trois", "days-late");
    lab.write("out/adjustments.csv", "id,exercise,set\n3,days-late,3\n1,days-late,0\n");
    grade_without_judging(&lab, &[]);
    assert_eq!(column(&lab, 3), ["10,00", "10,00", "7,00"]);
}

#[test]
fn canvas_tells_only_who_is_late() {
    let lab = class(&[("one_LATE_1_11_a.py", RIGHT), ("two_2_12_a.py", RIGHT)], "");
    let grades = grades(&lab, &["--late-penalty", "10"]);
    assert_ungraded(&grades, "one", "not known by how much");
    assert_eq!(student(&grades, "two")["score"], 100.0);
}
