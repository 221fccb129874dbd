//! The ruling on a robot that had to end in a given room.

use gridlab_engine::board::Square;
use gridlab_messages::{Message, message};

use crate::{Failure, Verdict, Walk};

/// The failure of a walk that ended in `room`, which is not the `goal`.
pub(super) fn missed(walk: &Walk, room: Square, goal: Square, has_printed: bool) -> Failure {
    let has_spoken = has_printed || !walk.messages.is_empty();
    let (message, help) = match walk.moves {
        0 if has_spoken => (message!("goal-unmoved"), message!("goal-unmoved-help-printed")),
        0 => (message!("goal-unmoved"), message!("goal-unmoved-help")),
        _ if walk.robot().trail().contains(&goal) => {
            (message!("goal-passed"), message!("goal-passed-help"))
        }
        moves => (message!("goal-short", moves), whereabouts(room, goal)),
    };
    Failure {
        got: room.to_string().into(),
        ..Failure::new(Verdict::WrongAnswer, message).help(help)
    }
}

/// Where `goal` lies, as seen from `room`.
fn whereabouts(room: Square, goal: Square) -> Message {
    let columns = room.x.abs_diff(goal.x);
    let rows = room.y.abs_diff(goal.y);
    let is_east = goal.x > room.x;
    let is_north = goal.y > room.y;
    match (columns, rows) {
        (_, 0) => message!("goal-in-row", columns, is_east),
        (0, _) => message!("goal-in-column", rows, is_north),
        _ => message!("goal-aslant", columns, is_east, rows, is_north),
    }
}
