use gridlab_messages::Locale;

use super::Spec;

const WHOLE: &str = r#"format = 1
id = "loops-2027"
title.en = "Loops"
title.es = "Ciclos \"y\" más"
about = """
One.

Two."""
locale = "es"
languages = ["cpp", "Python"]
help = "cause"
grace_minutes = 15
late_penalty = 12.5

[[part]]
title = "Counting squares"
pages = "robot"
quizzes = ["robot-square"]
exercises = ["Robot-Square", "./stairs/"]
due = 2027-02-12 23:59-04:00
hand_in = "https://moodle.example.edu/mod/assign/view.php?id=7"

[[part.ask]]
name = "drawing"
exercise = "stairs"
kind = "picture"
title = { en = "Draw it", es-PR = "Dibújalo" }
points = 5
"#;

#[test]
fn every_key_survives_toml_and_json() {
    let spec = Spec::read(WHOLE).unwrap();
    let part = &spec.parts[0];
    assert_eq!(part.exercises, ["robot-square", "stairs"]);
    assert_eq!(part.due.unwrap().to_string(), "2027-02-12T23:59:00-04:00");
    assert_eq!(part.asks[0].id(), "stairs/drawing");
    assert_eq!(part.asks[0].title.in_locale(Locale::closest("es").unwrap()), "Dibújalo");
    assert_eq!(Spec::read(&spec.to_toml()).unwrap(), spec);
    assert_eq!(serde_json::from_value::<Spec>(serde_json::to_value(&spec).unwrap()).unwrap(), spec);
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    for (right, wrong, line, cause) in [
        ("format = 1", "format = 2\nnew = 1", 1, "reads format 1, not 2"),
        ("locale = \"es\"", "locale = \"Spanish\"", 9, "`Spanish` is not"),
        ("\"Python\"", "\"Pascal\"", 10, "`Pascal`"),
        ("\"cause\"", "\"all\"", 11, "unknown value `all`"),
        ("= 15", "= -1", 12, "whole number"),
        ("= 12.5", "= nan", 13, "from 0 to 100"),
        ("title = \"Counting squares\"", "", 15, "missing key `title`"),
        ("\"Counting squares\"", "\" \"", 16, "is empty"),
        ("pages = \"robot\"", "help = \"case\"", 17, "above the first [[part]]"),
        ("exercises =", "exercices =", 19, "did you mean exercises?"),
        ("./stairs/", "../stairs", 19, "beside course.toml"),
        ("./stairs/", "robot-square", 19, "twice"),
        ("2027-02-12 23:59-04:00", "12/02/2027", 20, "2027-02-12"),
        ("2027-02-12 23:59-04:00", "\"2027-02-30\"", 20, "no such"),
        ("2027-02-12 23:59-04:00", "23:59:00", 20, "2027-02-12"),
        ("https://moodle", "javascript://moodle", 21, "https://"),
        ("exercise = \"stairs\"", "exercise = \"queens\"", 25, "`queens`"),
        ("points = 5", "points = \"5\"", 28, "a number"),
    ] {
        let error = Spec::read(&WHOLE.replace(right, wrong)).unwrap_err();
        assert_eq!(error.place.map(|place| place.line), Some(line), "{wrong}: {error}");
        assert!(error.to_string().contains(cause), "{wrong}: {error}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    assert!(Spec::read(&format!("format = 1\ntitle = {}", "[".repeat(100_000))).is_err());
}
