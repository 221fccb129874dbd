//! `gridlab grade --course`: hand-in files, pairs, dates and sections.

use gridlab_classroom::{Edit, Folder, Memory, Storage};
use gridlab_course::{HandIn, Spec, Work};
use serde_json::{Value, json};

use super::{RECTANGLE, RIGHT, WRONG, assert_ungraded, sandbox, student, zip};
use crate::common::Lab;

const SPEC: &str = "format = 1\ntitle = 'Loops'\nlanguages = ['python']\n\
    [[part]]\ntitle = 'Lab'\nexercises = ['robot-square']\ndue = 2027-02-12T23:59:00-04:00\n\
    [[part]]\ntitle = 'Later'\nexercises = ['robot-rectangle']\ndue = 2027-03-01\n";
const ASKS: &str = "[[part.ask]]\nname = 'why'\nexercise = 'robot-rectangle'\ntitle = 'Why?'\npoints = 10\n\
    [[part.ask]]\nname = 'walk'\nkind = 'picture'\ntitle = 'Draw it'\npoints = 5\n";

/// A hand-in file for the part with this `index`.
fn hand_in(
    index: usize,
    names: &[&str],
    program: &str,
    answers: &[(&str, &[u8])],
) -> (String, Vec<u8>) {
    let part = &Spec::read(&format!("{SPEC}{ASKS}")).unwrap().parts[index];
    let work = Work {
        names: names.iter().map(ToString::to_string).collect(),
        made: "2027-02-10T10:00:00-04:00".parse().unwrap(),
        programs: [(part.exercises[0].clone(), vec![("main.py".into(), program.into())])].into(),
        answers: answers.iter().map(|(id, bytes)| (id.to_string(), bytes.to_vec())).collect(),
    };
    HandIn::pack(part, &work).unwrap()
}

/// Moodle's download and worksheet, a student at a time.
struct Moodle {
    lab: Lab,
    rows: Vec<String>,
}

impl Moodle {
    fn new(spec: &str) -> Self {
        let lab = Lab::new();
        lab.write("loops/course.toml", spec);
        Self { lab, rows: Vec::new() }
    }

    fn enrol(&mut self, name: &str, status: &str, time: &str) -> usize {
        let id = self.rows.len() + 1;
        self.rows.push(format!(
            "Participant {id},{name},s{id}@example.edu,\"{status}\",,100,\"{time}\",-\n"
        ));
        id
    }

    fn submit_at(
        &mut self,
        name: &str,
        status: &str,
        time: &str,
        (file, bytes): (String, Vec<u8>),
    ) {
        let id = self.enrol(name, status, time);
        self.lab.write(&format!("class/{name}_{id}_assignsubmission_file/{file}"), bytes);
    }

    fn submit(&mut self, name: &str, names: &[&str], program: &str) {
        self.submit_at(name, "Submitted", "-", hand_in(0, names, program, &[]));
    }

    fn grade(&self, more: &[&str]) -> Value {
        let header = "Identifier,Full name,Email address,Status,Grade,Maximum grade,\
            Last modified (submission),Last modified (grade)\n";
        self.lab.write("sheet.csv", format!("{header}{}", self.rows.concat()));
        grade(&self.lab, &[&["--worksheet", "sheet.csv"], more].concat())
    }
}

fn grade(lab: &Lab, more: &[&str]) -> Value {
    let start = ["grade", "class", "--course", "loops", "--out", "out", "--json", "--quick"];
    lab.run(&[&start, more, sandbox()].concat()).json(0)
}

#[track_caller]
fn assert_told(grades: &Value, name: &str, score: impl Into<Value>, note: &str) {
    let student = student(grades, name);
    assert_eq!(student["score"], score.into(), "{student}");
    let notes = student["notes"].to_string();
    assert!(if note.is_empty() { notes == "[]" } else { notes.contains(note) }, "{name}: {notes}");
}

#[test]
fn both_of_a_pair_get_the_grade_and_each_doubt_goes_to_the_teacher() {
    let own = |mark: &str| format!("{WRONG}# {mark}\n");
    let mut moodle = Moodle::new(SPEC);
    moodle.submit("Ann Ames", &["bob bérg", "Ann Ames"], RIGHT);
    moodle.enrol("Bob Berg Soto", "No submission", "-");
    moodle.submit("Cy Cole", &["Cy Cole", "Di Dunn"], RECTANGLE);
    moodle.submit("Di Dunn", &["Dunn, Di", "Cy Cole"], RECTANGLE);
    moodle.submit("Ed Eng", &["Ed Eng", "Zed Zorn"], &own("e"));
    moodle.submit("Flo Fay", &["Flo Fay", "Kim"], &own("f"));
    moodle.enrol("Kim One", "No submission", "-");
    moodle.enrol("Kim Two", "No submission", "-");
    moodle.submit("Gus Gray", &["Gus Gray", "Ann Ames"], &own("g"));
    moodle.submit("Hal Hay", &["Hal Hay", "Ida Ito"], &own("h"));
    moodle.submit("Ida Ito", &["Ida Ito", "Hal Hay"], &RIGHT.replace("n * n", "n ** 2"));
    moodle.submit("Jo Jay", &["Jo Jay", "Kim Two"], &own("j"));
    moodle.submit("Lu Lee", &["Lu Lee", "Kim Two"], &own("l"));
    moodle.submit("Mo May", &["Ann Ames", "Bob Berg"], &own("m"));
    let grades = moodle.grade(&["--part", "lab"]);

    assert_told(&grades, "Bob Berg Soto", 100.0, "");
    assert_eq!(student(&grades, "Bob Berg Soto")["team"]["name"], "Ann Ames & Bob Berg Soto");
    assert!(
        moodle
            .lab
            .read("out/worksheet.csv")
            .contains("Bob Berg Soto,s2@example.edu,No submission,100.00")
    );
    assert_told(&grades, "Ann Ames", 100.0, "Gus Gray names this student");
    assert_told(&grades, "Di Dunn", student(&grades, "Cy Cole")["score"].clone(), "is the same");
    assert_told(&grades, "Ed Eng", 0.0, "fits no student");
    assert_told(&grades, "Flo Fay", 0.0, "Kim One and Kim Two");
    assert_told(&grades, "Gus Gray", 0.0, "handed in something else");
    assert_told(&grades, "Hal Hay", 0.0, "programs earn 100");
    assert_told(&grades, "Jo Jay", 0.0, "so does another student");
    assert_told(&grades, "Kim Two", Value::Null, "Lu Lee names this student");
    assert_told(&grades, "Mo May", 0.0, "not the sender's");
    assert_eq!(grades["copies"], json!([]));
}

#[test]
fn naming_a_student_hides_no_copy_unless_they_agree() {
    let mut moodle = Moodle::new(SPEC);
    moodle.submit("Ann Ames", &["Ann Ames"], RIGHT);
    moodle.submit("Bob Berg", &["Bob Berg", "Ann Ames"], RIGHT);
    assert_eq!(moodle.grade(&["--part", "Lab"])["copies"][0]["students"], json!(["1", "2"]));

    // With another explanation each, and under blind marking.
    let lab = Moodle::new(&format!("{SPEC}{ASKS}")).lab;
    for (id, names) in [(1, ["Ann Ames", "Bob Berg"]), (2, ["Bob Berg", "Ann Ames"])] {
        let (file, bytes) =
            hand_in(1, &names, RECTANGLE, &[("robot-rectangle/why", names[0].as_bytes())]);
        lab.write(&format!("class/Participant_{id}_assignsubmission_file/{file}"), bytes);
    }
    let grades = grade(&lab, &["--part", "Later"]);
    assert_eq!((grades["students"].as_array().unwrap().len(), &grades["copies"]), (2, &json!([])));
}

#[test]
fn a_hand_in_file_leaves_no_doubt_which_program_is_for_what() {
    let lab = Moodle::new(SPEC).lab;
    let misnamed = format!("# gridlab: robot-rectangle\n{RIGHT}");
    let (file, bytes) = hand_in(0, &["Ann Ames", "Bob Berg"], &misnamed, &[]);
    lab.write(&format!("class/{file}"), bytes);
    lab.write("class/cy/a.zip", hand_in(1, &["Cy"], RECTANGLE, &[]).1);
    lab.write(
        "class/di/a.zip",
        zip(&[("hand-in.json", "{"), ("programs/robot-square/a.py", RIGHT)]),
    );
    lab.write("class/ed/robot-square.c", "int main(void) { return 0; }");

    let grades = grade(&lab, &["--part", "Lab"]);
    assert_told(&grades, "Ann Ames", 100.0, "");
    assert_told(&grades, "Bob Berg", 100.0, "no worksheet to check");
    assert_ungraded(&grades, "cy", "is for Later");
    assert_told(&grades, "di", 100.0, "cannot be read");
    assert_ungraded(&grades, "ed", "does not allow");

    let whole = grade(&lab, &[]);
    assert_eq!(whole["max_score"], 200.0);
    assert_told(&whole, "Ann Ames", 100.0, "No program for robot-rectangle");
    assert!(whole["notes"].to_string().contains("counted from the last"));
}

#[test]
fn lateness_is_counted_from_each_students_own_date() {
    let mut moodle = Moodle::new(&format!("grace_minutes = 15\nlate_penalty = 10\n{SPEC}"));
    let extended = "Submitted - Extension granted until: Monday, 15 February 2027, 9:00 AM";
    let rows = [
        ("On Time", "Submitted", "Friday, 12 February 2027, 11:59 PM", 0),
        ("In Grace", "Submitted - 15 mins late", "Saturday, 13 February 2027, 12:14 AM", 0),
        ("Past Grace", "Submitted - 16 mins late", "Saturday, 13 February 2027, 12:15 AM", 1),
        ("Undated Grace", "Submitted - 10 mins 5 secs late", "13/2/2027", 0),
        ("Has Date", "Submitted - 2 days late", "Sunday, 14 February 2027, 11:59 PM", 1),
        ("Has Days", "Submitted - 1 day 3 hours late", "-", 0),
        ("Other Part", "Submitted - 1 day 3 hours late", "-", 2),
        ("Site Extended", extended, "Monday, 15 February 2027, 8:00 AM", 0),
        ("By Mail", "Submitted - 3 days late", "Monday, 15 February 2027, 11:59 PM", 0),
        ("Site Differs", "Submitted", "Sunday, 14 February 2027, 1:00 AM", 2),
    ];
    for (name, status, time, _) in rows {
        let names = if name == "Past Grace" { vec![name, "The Partner"] } else { vec![name] };
        moodle.submit_at(name, status, time, hand_in(0, &names, RIGHT, &[]));
    }
    moodle.enrol("The Partner", "No submission", "-");
    moodle.lab.write(
        "loops/students.csv",
        "Name;ID;Part;Extension;Handed in\nDate, Has;;lab;2027-02-14T16:00Z;\n;s6@example.edu;;2;\n\
        Other Part;;Later;9;\nBy Mail;;Lab;;2027-02-12 10:00\nNobody Here;;Lab;1;\n",
    );
    let grades = moodle.grade(&["--part", "Lab"]);
    for (name, _, _, days) in rows.into_iter().chain([("The Partner", "", "", 1)]) {
        let student = student(&grades, name);
        assert_eq!(student["days_late"], days, "{name}");
        assert_eq!(student["score"], f64::from(100 - 10 * days), "{name}");
    }
    let notes = grades["notes"].to_string();
    assert!(
        notes.contains("for Nobody Here is not used") && notes.contains("Site Differs is late"),
        "{notes}"
    );
    assert_told(&moodle.grade(&["--part", "Lab", "--late-penalty", "0"]), "Has Date", 100.0, "");
}

/// A copy of the output folder, as a browser would hold it.
fn in_memory(lab: &Lab) -> Folder {
    let memory = Memory::default();
    let mut waiting = vec![String::new()];
    while let Some(prefix) = waiting.pop() {
        for entry in std::fs::read_dir(lab.path("out").join(&prefix)).unwrap().flatten() {
            let name = format!("{prefix}{}", entry.file_name().display());
            match std::fs::read(entry.path()) {
                Ok(bytes) => memory.replace(&name, &mut |file| file.write_all(&bytes)).unwrap(),
                Err(_) => waiting.push(name + "/"),
            }
        }
    }
    Folder::new(memory)
}

#[test]
fn an_assistant_marks_the_answers_of_their_own_section() {
    use gridlab_view::classroom::{review_page, save_edit};

    let mut moodle = Moodle::new(&format!("{SPEC}{ASKS}"));
    let answers: [(_, &[u8]); 2] =
        [("robot-rectangle/why", b"<b>Two sides</b>"), ("walk", b"\x89PNG")];
    moodle.submit_at(
        "Ann Ames",
        "Submitted",
        "-",
        hand_in(1, &["Ann Ames", "Bob Berg"], WRONG, &answers),
    );
    moodle.enrol("Bob Berg", "No submission", "-");
    moodle.submit_at("Cy Cole", "Submitted", "-", hand_in(1, &["Cy Cole"], WRONG, &[]));
    moodle.lab.write("loops/students.csv", "name,section\nAnn Ames,A\nBob Berg,B\nCy Cole,B\n");
    assert_eq!(moodle.grade(&["--part", "Later"])["max_score"], 115.0);
    moodle.lab.run(&["review", "out", "--section", "C"]).says(2, &["`A` or `B`"]);

    let folder = in_memory(&moodle.lab);
    let page = review_page(&folder, 0, Some("a")).unwrap();
    assert!(page.contains("&lt;b&gt;Two sides") && page.contains("data:image/png;base64,iVBORw=="));
    assert!(!page.contains("Cy Cole"));
    let save = |id: &str, name: &str, change: Value| {
        let page = review_page(&folder, 0, None).unwrap();
        let version = page.split(&format!("data-id=\"{id}\"")).nth(1).unwrap();
        let version = version.split("data-version=\"").nth(1).unwrap().split('"').next().unwrap();
        let edit: Edit = serde_json::from_value(change).unwrap();
        let section = Some("A".into());
        let edit =
            Edit { id: id.into(), name: name.into(), version: version.into(), section, ..edit };
        json!(save_edit(&folder, &edit, 0).unwrap())["saved"] == true
    };
    assert!(save("1", "Ann Ames", json!({"exercise": "walk", "set": "4"})));
    assert!(!save("1", "Ann Ames", json!({"exercise": "walk", "set": "6"})));
    assert!(save("1", "Ann Ames", json!({"add": "1", "audience": {"failure": "robot-rectangle"}})));
    assert!(!save("3", "Cy Cole", json!({"add": "1"})));
    let grades: Value =
        serde_json::from_slice(&folder.storage().read(Folder::JSON).unwrap()).unwrap();
    let scores = ["Ann Ames", "Bob Berg", "Cy Cole"].map(|name| &student(&grades, name)["score"]);
    assert_eq!(scores, [5.0, 5.0, 0.0]);
}

#[test]
fn the_stored_course_grades_the_stored_hand_in_file() {
    let stored = |name: &str| format!("{}/tests/stored/{name}", env!("CARGO_MANIFEST_DIR"));
    let (file, course) = (stored("hand-in-1.zip"), stored("course-1"));
    let start = ["grade", &file, "--course", &course, "--part", "Counting squares", "-o", "out"];
    let more = ["--late-penalty", "0", "--json"];
    let grades = Lab::new().run(&[&start, &more[..], sandbox()].concat()).json(0);
    let first = student(&grades, "Student One");
    assert_eq!((&first["score"], &first["section"]), (&json!(100.0), &json!("A")));
    assert_eq!(first["hand_in"]["answers"].as_object().unwrap().len(), 3);
    assert_eq!(student(&grades, "Student Two")["score"], 100.0);
}
