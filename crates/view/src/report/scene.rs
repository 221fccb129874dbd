//! A robot's walk, as a page plays it.

use gridlab_engine::board::{Mark, Square};
use gridlab_engine::robot::Robot;
use gridlab_judge::{Act, Location, Trial, Walk};
use gridlab_messages::{Message, message};
use serde::Serialize;

use super::words;
use crate::{svg, terminal};

/// The longest side of a world that a page lets its user draw.
pub(crate) const MAX_DRAWN_SIDE: u32 = 30;

/// `assets/case_view.js` has the same type.
#[derive(Serialize)]
pub(crate) struct Scene {
    /// The board before anything happens.
    svg: String,
    /// The world's file, if it is small enough to draw on.
    world: Option<String>,
    /// The start, each step, and the end.
    frames: Vec<Frame>,
}

/// The state after one step.
#[derive(Serialize)]
struct Frame {
    /// The robot's column and row, from the top left as in SVG.
    at: [u32; 2],
    line: Option<Location>,
    moves: usize,
    text: Message,
    /// Towards the wall that it hit, in SVG's directions.
    #[serde(skip_serializing_if = "Option::is_none")]
    hit: Option<[i32; 2]>,
    /// What stands as its answer from here on: what it displays, or with a goal its room.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
}

impl Scene {
    pub fn of(trial: &Trial) -> Option<Self> {
        let walk = trial.walk()?;
        let svg = svg::element(&walk.first_picture());
        Some(Self { svg, world: world_file(walk), frames: frames(trial, walk) })
    }
}

fn world_file(walk: &Walk) -> Option<String> {
    let size = walk.world.size();
    (size.width().max(size.height()) <= MAX_DRAWN_SIDE).then(|| {
        let mut picture = walk.world.picture();
        picture.marks.push((walk.start, Mark::Focus));
        anstream::adapter::strip_str(&terminal::draw(&picture)).to_string()
    })
}

fn frames(trial: &Trial, walk: &Walk) -> Vec<Frame> {
    let mut robot = Robot::new(&walk.world, walk.start);
    let place = |room: Square| [room.x, walk.world.size().height() - 1 - room.y];
    let frame = |robot: &Robot, line, text| Frame {
        at: place(robot.room()),
        line,
        moves: robot.moves().len(),
        text,
        hit: None,
        answer: walk.goal.map(|_| robot.room().to_string()),
    };
    let mut frames =
        vec![frame(&robot, None, message!("report-frame-start", start = walk.start.to_string()))];
    for step in &walk.steps {
        frames.push(match step.act {
            Act::Move(direction) => {
                robot.go(direction);
                frame(&robot, step.location, message!("report-frame-move", direction))
            }
            Act::Hit(direction) => {
                let (dx, dy) = direction.offset();
                Frame {
                    hit: Some([dx, -dy]),
                    ..frame(&robot, step.location, message!("report-frame-hit", direction))
                }
            }
            Act::Say(message) => {
                let text = &walk.messages[usize::from(message)];
                let frame = frame(&robot, step.location, message!("report-frame-say", text));
                Frame { answer: frame.answer.or_else(|| Some(text.clone())), ..frame }
            }
        });
    }
    let unseen = walk.moves - robot.moves().len() as u64;
    let text = match unseen {
        0 => message!("report-frame-end"),
        _ => message!("report-frames-unseen", unseen),
    };
    let line = trial.failure.as_ref().and_then(|failure| words::broken_line(failure, Some(trial)));
    let last = frame(&robot, line, text);
    frames.push(Frame {
        hit: frames.last().and_then(|last| last.hit),
        answer: last.answer.or_else(|| walk.answer_message.clone()),
        ..last
    });
    frames
}
