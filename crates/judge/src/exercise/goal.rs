//! `goal`: a room in which the robot must end, in place of a number to display.

use gridlab_engine::board::Square;
use gridlab_engine::robot::World;
use serde::Deserialize;

/// An end of the top or the bottom row of rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Goal {
    pub fn room(self, world: &World) -> Square {
        let (east, north) = match self {
            Self::TopLeft => (-1, 1),
            Self::TopRight => (1, 1),
            Self::BottomLeft => (-1, -1),
            Self::BottomRight => (1, -1),
        };
        let nearness = |room: &Square| (north * i64::from(room.y), east * i64::from(room.x));
        world.rooms().max_by_key(nearness).expect("a world has a room")
    }
}
