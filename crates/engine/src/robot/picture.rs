//! What worlds and walks look like.

use gridlab_messages::message;

use super::{Robot, World};
use crate::board::{Direction, Figure, Ground, Mark, Path, Picture, Point, Stroke};

impl World {
    /// The empty world.
    pub fn picture(&self) -> Picture {
        let title =
            message!("robot-world", size = self.size().to_string(), rooms = self.room_count());
        let mut picture = Picture::new(self.size(), Ground::Rooms, title);
        picture.holes = self.size().squares().filter(|&square| !self.is_room(square)).collect();
        let sides = self.rooms().flat_map(|room| Direction::ALL.map(|side| (room, side)));
        picture.walls = sides.filter(|&(room, side)| self.through(room, side).is_none()).collect();
        picture
    }
}

impl Robot<'_> {
    /// The world with the robot's start and path, and the wall that it `hit`, if any.
    pub fn picture(&self, hit: Option<Direction>) -> Picture {
        let mut picture = self.world.picture();
        picture.title = message!(
            "robot-path",
            world = &picture.title,
            start = self.start.to_string(),
            end = self.room().to_string()
        );
        picture.marks.push((self.start, Mark::Focus));
        picture.pieces.push((self.room(), Figure::Robot));
        picture.paths.push(Path::new(Stroke::Trail, self.trail()));
        if let Some((dx, dy)) = hit.map(Direction::offset) {
            let from = Point::from(self.room());
            let wall = Point { x: from.x + f64::from(dx) / 2.0, y: from.y + f64::from(dy) / 2.0 };
            picture.paths.push(Path::new(Stroke::Conflict, [from, wall]));
        }
        picture
    }
}
