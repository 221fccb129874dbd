//! The static site's page on which a teacher grades a class.

use gridlab_judge::Exercise;
use serde_json::json;

use crate::pages::problem::Problem;
use crate::sheet::Sheet;

pub fn sheet() -> Result<Sheet, Problem> {
    let mut exercises = Vec::new();
    for &name in Exercise::BUILT_IN {
        exercises.push(json!({ "name": name, "title": Exercise::built_in(name)?.title() }));
    }
    Ok(Sheet::new("teach", json!({ "exercises": exercises })))
}
