use super::{Key, read};
use crate::{Exercise, Language};

#[test]
fn each_built_in_exercise_has_three_to_five_explained_questions() {
    for name in &Exercise::BUILT_IN[Exercise::WARM_UPS.len()..] {
        let questions = Exercise::built_in(name).unwrap().quiz().unwrap().unwrap().questions;
        assert!((3..=5).contains(&questions.len()), "{name}");
        assert!(questions.iter().all(|question| !question.explanation.is_empty()), "{name}");
        assert!(questions.iter().any(|question| question.from.is_some()), "{name}");
        // So `exercise check` proves every version that any student sees.
        for question in questions.iter().filter(|question| !question.programs.is_empty()) {
            assert!(question.from.is_some(), "{name}");
            assert_eq!(question.programs.len(), Language::EVERY.len(), "{name}");
        }
    }
}

#[test]
fn a_number_is_read_as_people_write_it() {
    let marks = |value, tolerance, given| Key::Number { value, tolerance }.mark(given);
    for given in ["40320", " 40,320 ", "40 320", "40320.0", "+40320"] {
        assert_eq!(marks(40320.0, 0.0, given), Some(true), "{given}");
    }
    assert_eq!(marks(2.31, 0.01, "2,3"), Some(true));
    assert_eq!(marks(2.31, 0.01, "2.29"), Some(false));
    for given in ["", "b", "nan", "3 or 4"] {
        assert_eq!(marks(3.0, 0.0, given), None, "{given}");
    }
}

#[test]
fn a_choice_is_given_by_its_letter_or_its_text() {
    let key = Key::Choice { choices: vec!["`2`".into(), "1".into()], right: 0 };
    let marks = ["a", "A)", "2", "b", "1", "c"].map(|given| key.mark(given));
    assert_eq!(marks, [Some(true), Some(true), Some(true), Some(false), Some(false), None]);
}

#[test]
fn a_mistake_has_its_line_and_its_cause() {
    for (keys, line, cause) in [
        ("answer = 'x'", 3, "not a number"),
        ("answer = 3\nchoices = [1, 2]", 3, "none of the choices"),
        ("answer = 1\nchoices = [1, 1]", 4, "the same as another"),
        ("answer = 1\ntolerance = -1", 4, "from 0 up"),
        ("answer = 1\nfrom = 'moves'", 4, "no program"),
        ("answer = 1\nfrom = 'moves'\nprogram = 'import robot'", 4, "no world"),
        ("answer = 1\nworld = 'x x'", 4, "cannot reach"),
        ("answer = 1\nprograms.cobol = ''", 4, "language"),
        ("answer = 1\nprogram = 'import robot'\nprograms.python = ''", 5, "two versions"),
        ("answer = 1\nexplain = ''", 4, "unknown key"),
    ] {
        let error = read::quiz(&format!("[[question]]\ntext = 'Why?'\n{keys}")).unwrap_err();
        assert_eq!(error.place.map(|place| place.line), Some(line), "{keys}");
        assert!(error.cause.to_string().contains(cause), "{error}");
    }
}
