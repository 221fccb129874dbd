use serde_json::{Value, json};

use super::Project;

fn apply(project: &mut Project, change: Value) -> Result<Option<String>, gridlab_judge::Error> {
    let statement = |shape: &gridlab_engine::robot::shape::Shape, _: &[_]| {
        format!("# Shape\n\nRooms: {}\n\nCount them.\n", shape.description().room)
    };
    project.apply(&serde_json::from_value(change).unwrap(), statement)
}

fn with(template: &str, title: &str) -> Project {
    let mut project = Project::new(Default::default());
    project.begin("id");
    add(&mut project, template, title);
    project
}

fn add(project: &mut Project, template: &str, title: &str) -> String {
    let change = json!({"change": "new", "template": template, "title": title, "language": "python", "source": "queens"});
    apply(project, change).unwrap().unwrap()
}

fn edit(project: &mut Project, mut edit: Value) {
    edit["change"] = "exercise".into();
    edit["exercise"] = "a".into();
    apply(project, edit).unwrap();
    project.exercise("a").unwrap().open().unwrap();
}

fn text(project: &Project, path: &str) -> String {
    project.folder.text(path).unwrap_or_default()
}

#[test]
fn each_template_gives_a_sound_exercise_with_a_name_of_its_own() {
    let mut project = with("plain", "Año \"bisiesto\"");
    let names = [("function", "año bisiesto"), ("shape", "楼梯"), ("copy", "Queens")]
        .map(|(template, title)| add(&mut project, template, title));
    assert_eq!(names, ["ano-bisiesto-2", "exercise", "queens-2"]);
    for name in project.exercise_names() {
        let exercise = project.exercise(name).unwrap().open().unwrap();
        assert!(exercise.statement().unwrap().starts_with(&format!("# {}\n", exercise.title())));
    }
    assert!(text(&project, "course.toml").ends_with(
        "exercises = [\"ano-bisiesto\", \"ano-bisiesto-2\", \"exercise\", \"queens-2\"]\n"
    ));
}

#[test]
fn the_groups_follow_the_cases() {
    let mut project = with("plain", "A");
    edit(&mut project, json!({"edit": "hide", "path": "hidden/3.in", "value": false}));
    edit(&mut project, json!({"edit": "remove-case", "path": "hidden/4.in"}));
    assert!(text(&project, "a/exercise.toml").contains("files = [\"cases\"]\n"));
    edit(&mut project, json!({"edit": "add-cases", "cases": [{"input": "9"}], "hidden": true}));
    edit(&mut project, json!({"edit": "expected", "path": "cases/1.in", "value": "10"}));
    edit(&mut project, json!({"edit": "hide", "path": "cases/1.in", "value": true}));
    let exercise = project.exercise("a").unwrap().open().unwrap();
    let cases = exercise.list_cases(1).unwrap().into_iter().map(|case| case.id);
    assert_eq!(cases.collect::<Vec<_>>(), ["2", "3", "hidden/1", "hidden/4"]);
    assert_eq!(text(&project, "a/hidden/1.out"), "10");
}

#[test]
fn a_new_signature_changes_only_what_the_teacher_has_not() {
    let mut project = with("function", "A");
    project.folder.write("a/cases/1.in", "1 2");
    project.folder.write("a/starters/main.rs", "// Mine");
    edit(
        &mut project,
        json!({"edit": "signature", "value": "mean(all: list[list[int]]) -> float"}),
    );
    assert_eq!(
        [text(&project, "a/cases/1.in"), text(&project, "a/starters/main.rs")],
        ["1 2", "// Mine"]
    );
    assert!(text(&project, "a/solutions/main.py").contains("def mean(all):"));
    assert!(
        text(&project, "a/statement.md").contains("`mean`")
            && text(&project, "a/exercise.toml").contains("tolerance")
    );
    assert_eq!(text(&project, "a/drivers/main.c"), "");

    project.folder.write("a/solutions/main.py", "mine");
    edit(&mut project, json!({"edit": "solution", "value": "cpp"}));
    assert!(text(&project, "a/solutions/main.cpp").contains("double mean("));
    edit(&mut project, json!({"edit": "solution", "value": "python"}));
    assert_eq!(text(&project, "a/solutions/main.py"), "mine");
}

#[test]
fn a_shape_changes_whole_or_not_at_all() {
    let mut project = with("shape", "A");
    project.folder.write("a/statement.md", "# A\n\nMine.\n\nRooms: x + y < n\n\nAlso mine.\n");
    let mut lines =
        json!({"parameters": "k", "width": "k", "height": "k", "room": "x <", "up_to": "4"});
    let before = project.clone();
    assert!(
        apply(
            &mut project,
            json!({"change": "exercise", "exercise": "a", "edit": "shape", "value": lines})
        )
        .is_err()
    );
    assert_eq!(project, before);
    lines["room"] = "y <= x".into();
    edit(&mut project, json!({"edit": "shape", "value": lines}));
    assert_eq!(text(&project, "a/statement.md"), "# A\n\nMine.\n\nRooms: y <= x\n\nAlso mine.\n");
    assert!(text(&project, "a/exercise.toml").contains("k = [2, 4]"));
}

#[test]
fn an_exercise_takes_its_questions_to_another_part() {
    let old = "# Mine\nformat = 1\ntitle = { en = 'A', es = 'B' }\n\n[[part]]\ntitle = 'One'\nexercises = ['a', 'b']\n\n\
               [[part.ask]]\nname = 'why'\nexercise = 'b'\n";
    let mut project = Project::new([("course.toml".into(), old.into())].into());
    for edit in [
        json!({"edit": "add-part"}),
        json!({"edit": "move", "part": 0, "exercise": "b", "is_up": false}),
        json!({"edit": "set", "key": "title", "value": "C"}),
        json!({"edit": "set", "part": 1, "key": "due", "value": "2027-02-12T23:59:00-04:00"}),
    ] {
        let mut change = edit;
        change["change"] = "course".into();
        apply(&mut project, change).unwrap();
    }
    let wanted = "format = 1\ntitle = { en = 'C', es = 'B' }\n[[part]]\ntitle = 'One'\nexercises = ['a']\n[[part]]\ntitle = 'Part 2'\n\
                  exercises = ['b']\ndue = 2027-02-12T23:59:00-04:00\nask = [{ name = 'why', exercise = 'b' }]";
    assert_eq!(project.course().unwrap(), wanted.parse().unwrap());
    assert!(text(&project, "course.toml").starts_with("# Mine\n"));
}
