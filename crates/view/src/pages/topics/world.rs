//! Drawing a world for the robot.

use gridlab_engine::board::Direction::{East, North};
use gridlab_engine::board::{Axes, Figure, Mark, Square};
use gridlab_messages::message;
use serde_json::json;

use super::sight::Sight;
use super::sketch::{MAX_SIDE, Sketch, Tool};
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

const TOOLS: [(&str, Tool); 4] = [
    ("room", Tool::Room),
    ("above", Tool::Wall(North)),
    ("right", Tool::Wall(East)),
    ("start", Tool::Start),
];

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let form = &visit.form;
    let mut sketch = if form.asks("open") { Sketch::open(visit)? } else { Sketch::read(form)? };
    let (tool_name, tool) = form.choice("tool", &TOOLS)?;
    if form.asks("clear") {
        sketch.fill();
    }
    if let Some(at) = visit.square("at", sketch.size)? {
        if form.asks("remove") {
            sketch.remove(tool, at);
        } else {
            sketch.apply(tool, at, visit.square("to", sketch.size)?.unwrap_or(at));
        }
    }

    let mut picture = sketch.picture().with_axes(Axes::Names);
    picture.pieces.extend(sketch.start().map(|room| (room, Figure::Robot)));
    let world = sketch.world();
    let status = match &world {
        Ok((world, start)) => {
            message!("robot-page-drawn", rooms = world.room_count(), start = start.to_string())
        }
        Err(error) => match sketch.start().and(error.place) {
            Some(place) => {
                // The file gives a room two lines and four columns.
                let x = place.column as u32 / 4;
                let down = place.line as u32 / 2;
                let room = Square::new(x, sketch.size.height() - down);
                picture.marks.push((room, Mark::Bad));
                message!("robot-page-cut-off", room = room.to_string())
            }
            None => message!("robot-page-no-rooms"),
        },
    };
    let sight = Sight {
        address: sketch.address(),
        held: sketch.outside().with("tool", tool_name),
        status: vec![status],
        data: json!({
            "size": sketch.size, "max_side": MAX_SIDE, "tool": tool_name, "text": sketch.text(),
            "is_whole": world.is_ok(), "has_program": visit.services.has_program(),
        }),
        ..Sight::default()
    };
    Ok(sight.with("world", picture))
}
