//! The form of `course.toml`.

use gridlab_authoring::project::Project;
use gridlab_course::Course;
use gridlab_judge::Help;
use minijinja::{Value, context};
use toml::Table;

use super::fault::problem;

pub(super) fn parts(course: &Table) -> impl Iterator<Item = &Table> {
    course
        .get("part")
        .and_then(toml::Value::as_array)
        .into_iter()
        .flatten()
        .filter_map(toml::Value::as_table)
}

/// A value as it would be typed.
fn typed(table: &Table, key: &str) -> String {
    match table.get(key) {
        None | Some(toml::Value::String(_) | toml::Value::Table(_)) => {
            Project::wording(table, key).into()
        }
        Some(toml::Value::Datetime(time)) => time.to_string(),
        Some(other) => other.to_string(),
    }
}

fn fields(table: &Table, keys: &[&str]) -> Value {
    keys.iter().map(|&key| (key, typed(table, key))).collect()
}

pub(super) fn variables(project: &Project) -> Value {
    let course = project.course();
    let is_readable = course.is_ok();
    let course = course.unwrap_or_default();
    let part = |part: &Table| {
        let asks = part.get("ask").and_then(toml::Value::as_array).map_or(0, Vec::len);
        let others =
            asks + Project::names(part, "quizzes").len() + Project::names(part, "pages").len();
        // In the one form that a script reads.
        let due =
            typed(part, "due").parse::<gridlab_course::Time>().ok().map(|due| due.to_string());
        context! {
            exercises => Project::names(part, "exercises"),
            others,
            due,
            ..fields(part, &["title", "about", "hand_in"])
        }
    };
    context! {
        is_readable,
        path => project.course_path(),
        course => fields(&course, &["title", "about", "help", "locale", "grace_minutes", "late_penalty"]),
        allowed => Project::names(&course, "languages"),
        helps => Help::EVERY.iter().map(|help| help.name()).collect::<Vec<_>>(),
        parts => parts(&course).map(part).collect::<Vec<_>>(),
        problem => Course::from_files("", project.files().clone()).err().map(problem),
    }
}
