//! The static site's first page, which lists the exercises and holds the editor.

use crate::sheet::Sheet;
use gridlab_engine::board::Picture;
use gridlab_engine::magic;
use gridlab_engine::robot::{Family, Robot};
use gridlab_judge::Exercise;
use serde_json::json;

use crate::pages::front;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

pub fn sheet(visit: &Visit) -> Result<Sheet, Problem> {
    let mut exercises = Vec::new();
    let mut pictures = Vec::new();
    for &name in Exercise::BUILT_IN {
        let exercise = Exercise::built_in(name)?;
        let has_robot = exercise.family().is_some();
        exercises.push(json!({ "name": name, "title": exercise.title(), "has_robot": has_robot }));
        pictures.extend(picture(&exercise, visit)?.map(|picture| (name.to_owned(), picture)));
    }
    Ok(Sheet::new("exercises", json!({ "exercises": exercises })).with_pictures(pictures))
}

pub(super) fn picture(exercise: &Exercise, visit: &Visit) -> Result<Option<Picture>, Problem> {
    if Exercise::WARM_UPS.contains(&exercise.name()) {
        return Ok(exercise.sample_picture());
    }
    if let Some(family) = exercise.family() {
        return Ok(small_world(family));
    }
    let topic = match exercise.kind() {
        "magic-square" => return Ok(magic::build(3).ok().and_then(|grid| grid.picture())),
        "under-control" => "control",
        "checkers-moves" => "checkers",
        kind => kind,
    };
    Ok(front::sample(topic, visit)?.map(|[plain, _]| plain))
}

fn small_world(family: Family) -> Option<Picture> {
    let rows = match family {
        Family::Diamond => 5,
        Family::Square | Family::Maze => 4,
        _ => 3,
    };
    let world = family.world(rows, family.columns(rows).unwrap_or(5), 1)?;
    let starts = family.starts(&world);
    Some(Robot::new(&world, starts[starts.len() / 2]).picture(None))
}
