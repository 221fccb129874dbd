//! The `course.toml` that a teacher starts from.

use gridlab_judge::Exercise;
use gridlab_messages::{Message, message};
use toml::Value;

use crate::spec::Spec;

impl Spec {
    /// The text for a new course in the folder `name`. `random` makes its id unlike any other's.
    pub fn template(name: &str, random: u64) -> String {
        let quoted = |text: Message| Value::from(text.to_string());
        format!(
            r#"format = {format}
# {about_id}
id = "{random:08x}"
title = {title}
# {optional}
# locale = "es"
# languages = ["cpp", "python"]
# help = "cause"
# grace_minutes = 15
# late_penalty = 10

[[part]]
title = {warm_up}
exercises = {warm_ups}

[[part]]
title = {first_part}
# {about_exercises}
exercises = ["robot-square", "robot-rectangle"]
# due = 2027-02-12T23:59:00-04:00
# hand_in = "https://moodle.example.edu/mod/assign/view.php?id=7"

# [[part.ask]]
# name = "explanation"
# exercise = "robot-square"
# title = {question}
# points = 10
"#,
            format = Self::FORMAT,
            about_id = message!("course-new-id"),
            title = Value::from(name),
            optional = message!("course-new-optional"),
            warm_up = quoted(message!("course-new-warm-up")),
            warm_ups = Value::from(Exercise::WARM_UPS.to_vec()),
            first_part = quoted(message!("course-new-first-part")),
            about_exercises = message!("course-new-exercises"),
            question = quoted(message!("course-new-question")),
        )
    }
}

#[test]
fn it_reads_with_every_optional_line_in_use() {
    let text = Spec::template("a \"b\"", 7);
    assert_eq!(Spec::read(&text).unwrap().title.to_string(), "a \"b\"");
    let whole = pattern!(r"(?m)^# (\w+ = |\[)").replace_all(&text, "$1");
    assert_eq!(Spec::read(&whole).unwrap().parts[1].asks[0].points, Some(10.0));
}
