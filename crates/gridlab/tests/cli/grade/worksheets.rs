use super::*;

pub(super) const SHEET: &[&str] = &["--worksheet", "sheet.csv"];

pub(super) fn class(files: &[(&str, &str)], sheet: impl AsRef<[u8]>) -> Lab {
    let lab = Lab::new();
    lab.write("class", zip(files)).write("sheet.csv", sheet);
    lab
}

fn filled(lab: &Lab) -> Vec<Vec<String>> {
    table(lab, "out/worksheet.csv")
}

pub(super) fn table(lab: &Lab, name: &str) -> Vec<Vec<String>> {
    let rows = csv::ReaderBuilder::new().has_headers(false).from_path(lab.path(name));
    let cells =
        |row: csv::Result<csv::StringRecord>| row.unwrap().iter().map(String::from).collect();
    rows.unwrap().into_records().map(cells).collect()
}

pub(super) fn column(lab: &Lab, index: usize) -> Vec<String> {
    filled(lab).into_iter().skip(1).map(|mut row| row.remove(index)).collect()
}

#[test]
fn moodles_worksheet_gets_grades_and_feedback() {
    let lab = class(
        &[
            ("Student One_101_assignsubmission_file/a.py", RECTANGLE),
            (
                "Student Two_102_assignsubmission_file/a.py",
                "from robot import *\ndisplay('<b>\\\\\" 1')",
            ),
            ("Student Three_103_assignsubmission_file/a.pdf", "%PDF"),
        ],
        "\u{feff}Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"\r\n\
         \"Participant 101\",\"Student One\",,20.00,\"Monday, 9:15\",\r\n\
         \"Participant 102\",\"Student Two\",5.00,20.00,-,\r\n\
         \"Participant 103\",\"Student Three\",,20.00,-,\"By hand\"\r\n\
         \"Participant 104\",\"Student Four\",,20.00,-,\r\n",
    );
    let grades = grades(&lab, SHEET);
    assert_ungraded(&grades, "Student Four", "No submission");
    assert!(grades["notes"][0].as_str().unwrap().contains("replaced for Student Two"));
    let rows = filled(&lab);
    assert_eq!(rows[1][..4], ["Participant 101", "Student One", "16.00", "20.00"]);
    assert!(rows[1][5].starts_with("robot-square: 80 of 100. Accepted"), "{}", rows[1][5]);
    assert!(rows[2][2] == "0.00" && !rows[2][5].contains(['<', '\\']), "{:?}", rows[2]);
    assert_eq!(rows.len(), 3, "the rows that gridlab does not change are left out");
    let names = ["One_101", "Two_102"]
        .map(|it| format!("Student {it}_assignsubmission_file_gridlab-report.html"));
    assert_eq!(zipped_names(&lab, "out/feedback.zip"), names);
    grade(&lab, &["--worksheet", "out/worksheet.csv"]).says(2, &["would destroy the input"]);
}

#[test]
fn other_languages_and_spreadsheets_are_read() {
    let spanish = b"Identificador;Nombre completo;Calificaci\xf3n;Calificaci\xf3n m\xe1xima;;\r\n\
        Participante7;D\xf3s;;10,00;;\r\n;;;;;\r\n";
    let lab = class(&[("Do\u{301}s_7_assignsubmission_file/a.py", RECTANGLE)], spanish);
    grade(&lab, SHEET).says(0, &[]);
    let written = "\u{feff}Identificador,Nombre completo,Calificación,Calificación máxima\nParticipante7,Dós,\"8,00\",\"10,00\"\n";
    assert_eq!(lab.read("out/worksheet.csv"), written);

    lab.write("sheet.csv", "sep=\t\nWoche 1\n\nID\tVollständiger Name\tbewertung \tBestwertung\nTeilnehmer/in7\tDós\t\t15");
    grade(&lab, SHEET).says(0, &[]);
    assert_eq!([&*filled(&lab)[0][2], &filled(&lab)[1][2]], ["Bewertung", "12.00"]);

    lab.write("sheet.csv", "Identifiant,Nom,Note,Note maximale\nParticipant7,Dós,,\"5,00\"");
    grade(&lab, SHEET).says(2, &["--column id=TITLE"]);
    let named =
        ["--column=id=Identifiant", "--column=grade=Note", "--column=maximum=Note maximale"];
    grade(&lab, &[SHEET, &named].concat()).says(0, &[]);
    assert_eq!(column(&lab, 2), ["4,00"]);

    lab.write("sheet.csv", "Identifier,Grade,Maximum grade\nParticipant 7,,\"1,000\"");
    let unnamed = ["--column=id=", "--column=grade=", "--column=maximum="];
    grade(&lab, &[SHEET, &unnamed].concat()).says(2, &["sheet.csv:2", "--max-grade"]);
    grade(&lab, &[SHEET, &unnamed, &["--max-grade", "1000"]].concat()).says(0, &[]);
    assert_eq!(column(&lab, 1)[0].replace(',', "."), "800.00");
}

#[test]
fn a_teams_grade_goes_by_the_group_column() {
    let lab = class(
        &[
            ("Team Three_3_assignsubmission_file/a.py", RIGHT),
            ("Blue_1_assignsubmission_file/a.py", WRONG),
        ],
        "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,One,Team_Three,,10\n\
         Participant 2,Two,Team_Three,,10\nParticipant 3,Three,Green,,10\nParticipant 4,Four,Blue,,10",
    );
    let grades = grades(&lab, SHEET);
    assert_eq!(column(&lab, 3), ["10.00", "10.00", "0.00"]);
    assert_eq!(student(&grades, "Two")["team"]["name"], "Team Three");
    let owners = |zip| {
        zipped_names(&lab, zip)
            .iter()
            .map(|it| it.split("_assign").next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(owners("out/feedback.zip"), ["Four_4", "One_1", "Two_2"]);
    assert_eq!(owners("out/feedback-teams.zip"), ["Blue_1", "Team Three_3"]);

    lab.write(
        "sheet.csv",
        "Identifier,Full name,Grade,Maximum grade\nParticipant 1,One,,10\nParticipant 3,Three,,10",
    );
    grade(&lab, SHEET).says(0, &["no grade for Blue and Team Three", "group column"]);
    assert_eq!(filled(&lab).len(), 1);
    assert!(!lab.path("out/feedback.zip").exists());
}

#[test]
fn a_team_is_no_participant_for_sharing_an_id_and_a_letter() {
    let lab = class(
        &[("Команда A_1_assignsubmission_file/a.py", RIGHT)],
        "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,Участник A,Другие,,10",
    );
    grade(&lab, SHEET).says(0, &["no grade for Команда A"]);
    assert_eq!(filled(&lab).len(), 1);
}

#[test]
fn blind_marking_and_plain_names_find_their_rows() {
    let lab = class(
        &[
            ("Participant_1_assignsubmission_file/a.py", RIGHT),
            ("two_student.py", RIGHT),
            ("s3.py", RIGHT),
            ("twin.py", RIGHT),
        ],
        "Identifier,Full name,Email address,Grade,Maximum grade\nParticipant 1,Hidden,,,10\n\
         Participant 2,Student Two,,,10\nParticipant 3,Three,s3@example.edu,,10\n\
         Participant 4,Twin,,,10\nParticipant 5,Twin,,,10",
    );
    grade(&lab, SHEET).says(0, &["no grade for twin"]);
    assert_eq!(column(&lab, 3), ["10.00", "10.00", "10.00"]);
}

#[test]
fn canvass_gradebook_gets_one_column_filled() {
    let book = "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (11),Lab 2 (12),Current Score\n\
        ,,,,,Manual Posting,,\n    Points Possible,,,,,5.00,50.00,(read only)\n\
        \"One, Student\",7.0,007,s1,A,4.00,,80.00\n\"Two, Student\",8,008,s2,A,EX,,\n";
    let lab = class(
        &[("onestudent_LATE_7_8_main-1.py", RECTANGLE), ("twostudent_8_text.html", "<p>Sorry</p>")],
        book,
    );
    grade(&lab, SHEET).says(2, &["which assignment", "Lab 1 (11) and Lab 2 (12)"]);
    let grades = grades(&lab, &[SHEET, &["--column", "grade=lab 2"]].concat());
    let upload = "Student,ID,SIS User ID,SIS Login ID,Section,Lab 2 (12)\n,,,,,\n    Points Possible,,,,,50.00\n\
        \"One, Student\",7.0,007,s1,A,40.00\n";
    assert_eq!(lab.read("out/worksheet.csv"), upload);
    assert_eq!(zipped_names(&lab, "out/feedback.zip"), ["onestudent_7_8_gridlab-report.html"]);
    assert_eq!(student(&grades, "One, Student")["late"], true);
    assert_ungraded(&grades, "Two, Student", "No program");
}

#[test]
fn canvas_keeps_the_excused_and_may_have_its_columns_in_any_order() {
    let lab = class(
        &[("team_2_9_92_main.py", RIGHT), ("two_2_93_main.py", WRONG)],
        "Lab (5),Section,ID,Student\n10,,7,Points Possible\n,A,9,Nine\nEX,A,2,Two\n",
    );
    grade(&lab, &[SHEET, &["--late-penalty", "10"]].concat())
        .says(0, &["EX for excused, and is kept for Two"]);
    let upload = "Student,ID,Section,Lab (5)\nPoints Possible,,,10\nNine,9,A,10.00\n";
    assert_eq!(lab.read("out/worksheet.csv"), upload);
}

#[test]
fn moodles_lateness_locks_comments_and_scales_are_heeded() {
    let lab = class(
        &[("Tom amp; Jerry_9_assignsubmission_file/a.py", RIGHT)],
        "Identifier,Full name,Group,Status,Grade,Maximum grade,Grade can be changed,Feedback comments\n\
         Participant 1,One,Tom & Jerry,Submitted for grading - 1 day 2 hours late,,10,Yes,Well done\n\
         Participant 2,Two,Tom & Jerry,Draft (not submitted),,10,Yes,\n\
         Participant 3,Three,Tom & Jerry,Submitted for grading,4.00,10,No,\n",
    );
    let late = [SHEET, &["--late-penalty", "10"]].concat();
    grade(&lab, &late).says(0, &["2 days late, which takes 20", "a draft", "unchanged for Three"]);
    assert_eq!(column(&lab, 4), ["8.00", "10.00"]);
    let feedback = column(&lab, 7);
    assert!(feedback[0].starts_with("Well done robot-square: 100 of 100"), "{}", feedback[0]);

    // The worksheet that Moodle gives after the upload.
    lab.write("sheet.csv", lab.read("out/worksheet.csv"));
    let grades = grade_without_judging(&lab, &late);
    assert_eq!(filled(&lab).len(), 1);
    let [one, two] = ["One", "Two"].map(|name| student(&grades, name));
    assert_eq!((&one["days_late"], &one["automatic_score"]), (&2.into(), &100.0.into()));
    let report =
        |student: &Value| lab.read(&format!("out/{}", student["report"].as_str().unwrap()));
    assert!(report(one).contains("2 days late") && !report(two).contains("days late"));

    lab.write(
        "sheet.csv",
        "Identifier,Full name,Group,Grade,Scale\nParticipant 1,One,Tom & Jerry,,\"Poor\nGood\"\n",
    );
    grade(&lab, &["--late-penalty", "0"]).says(0, &["scale of words"]);
    assert_eq!(filled(&lab).len(), 1);
}
