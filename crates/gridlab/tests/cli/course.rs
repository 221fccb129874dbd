//! `gridlab course`.

use std::io::Read;

use gridlab_course::Course;

use crate::common::Lab;

const SPEC: &str = "format = 1\ntitle = 'Loops' # secret-one\nabout = 'Hello <!-- secret-two -->'\n\
    help = 'case'\n[[part]]\ntitle = 'One'\nexercises = ['robot-square', 'sums']\n";

fn with_course() -> Lab {
    let lab = Lab::new();
    let files = [
        ("course.toml", SPEC),
        ("students.csv", "name,section\nsecret-three,A\n"),
        (
            "sums/exercise.toml",
            "format = 1\ntitle = 'Sums'\nkind = 'plain'\n[[group]]\nname = 'all'\npoints = 100\nfiles = ['cases', 'hidden']\n",
        ),
        ("sums/cases/a.in", "1 2\n"),
        ("sums/cases/a.out", "3\n"),
        ("sums/hidden/b.in", "4040 5050\n"),
        ("sums/hidden/b.out", "9090\n"),
        ("sums/solutions/sum.py", "# secret-four\nprint(sum(map(int, input().split())))\n"),
        ("later/exercise.toml", "# secret-five\n"),
    ];
    for (name, text) in files {
        lab.write(&format!("loops/{name}"), text);
    }
    lab
}

fn unzipped(lab: &Lab, name: &str) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(std::fs::File::open(lab.path(name)).unwrap()).unwrap();
    let count = zip.len();
    let entry = |index| {
        let mut file = zip.by_index(index).unwrap();
        let mut text = String::new();
        file.read_to_string(&mut text).unwrap();
        (file.name().unwrap().to_string(), text)
    };
    (0..count).map(entry).collect()
}

#[test]
fn a_new_course_checks_and_packs_as_it_is() {
    let lab = Lab::new();
    lab.run(&["course", "new", "week 1"]).says(0, &["gridlab course check"]);
    lab.run(&["course", "new", "week 1"]).says(2, &["already there"]);
    lab.run(&["course", "check", "week 1"]).says(0, &["week 1 has no faults"]);
    lab.run(&["course", "pack", "week 1", "-o", "a b.zip"]).says(0, &["index.html?course=a+b.zip"]);
    lab.run(&["course", "pack", "week 1", "-o", "week 1/course.toml"]).says(2, &[]);
}

#[test]
fn the_students_zip_holds_what_exercise_pack_gives_and_no_more() {
    let lab = with_course();
    lab.run(&["course", "pack", "loops", "-o", "course.zip"]).says(0, &["hidden/b.in"]);
    lab.run(&["exercise", "pack", "loops/sums", "-o", "sums.zip"]).says(0, &[]);
    let files = unzipped(&lab, "course.zip");
    let own = unzipped(&lab, "sums.zip").into_iter().map(|(name, _)| format!("loops/{name}"));
    let mut expected: Vec<String> = own.chain(["loops/course.toml".into()]).collect();
    expected.sort();
    assert_eq!(Vec::from_iter(files.iter().map(|file| file.0.clone())), expected);
    assert!(files.iter().all(|(_, text)| !text.contains("secret-") && !text.contains("9090")));

    let copy = Course::from_zip("renamed.zip", &std::fs::read(lab.path("course.zip")).unwrap());
    let helps =
        copy.unwrap().exercises().unwrap().into_iter().map(|exercise| exercise.help().name());
    assert_eq!(Vec::from_iter(helps), ["case", "case"]);
}

#[test]
fn the_teachers_zip_is_the_folder_unchanged() {
    let lab = with_course();
    lab.run(&["course", "pack", "loops", "-o", "own.zip", "--teacher"]).says(0, &["keep it from"]);
    let files = unzipped(&lab, "own.zip");
    assert_eq!(files.len(), 9);
    assert!(files.iter().all(|(name, text)| lab.read(name) == *text));
    lab.run(&["course", "pack", "own.zip", "-o", "again.zip", "--teacher"]).says(0, &[]);
    assert_eq!(unzipped(&lab, "again.zip"), files);
}

#[test]
fn check_finds_a_wrong_solution_and_names_the_line_of_a_mistake() {
    let lab = with_course();
    lab.write("loops/sums/solutions/sum.py", "print(3)\n");
    let checked = lab.run(&["course", "check", "loops", "--json"]).json(1);
    assert_eq!([&checked["exercises"][0]["ok"], &checked["exercises"][1]["ok"]], [true, false]);

    for (spec, phrases) in [
        (SPEC.replace("'sums'", "'sum'"), ["course.toml:7", "did you mean sums?"]),
        (format!("{SPEC}pages = ['chess']"), ["course.toml:8", "checkers, control"]),
        (format!("{SPEC}quizzes = ['sums']"), ["course.toml:8", "has no quiz"]),
    ] {
        lab.write("loops/course.toml", spec).run(&["course", "check", "loops"]).says(2, &phrases);
    }
    lab.write("loops/course.toml", SPEC);
    for (table, phrases) in [
        ("name,extension\nA,14/02/2027", ["students.csv:2", "2027-02-14"]),
        ("name,section,extention\nA,B,2", ["students.csv:1", "did you mean extension?"]),
        ("name,part,extension\nA,Two,2", ["students.csv:2", "`One`"]),
    ] {
        lab.write("loops/students.csv", table).run(&["course", "check", "loops"]).says(2, &phrases);
    }
}

#[test]
fn the_examples_and_the_stored_course_are_sound() {
    for folder in
        ["../../examples/counting-squares", "../../examples/lecture", "tests/stored/course-1"]
    {
        let path = format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(Lab::new().run(&["course", "check", &path, "--json"]).json(0)["ok"], true);
    }
}
