use super::World;
use crate::board::{Direction, Figure, Mark, Path, Picture, Point, Square, Stroke};

/// A robot in a world, and the way that it has come.
#[derive(Clone, Debug)]
pub struct Robot<'a> {
    world: &'a World,
    start: Square,
    room: Square,
    moves: Vec<Direction>,
}

impl<'a> Robot<'a> {
    /// A robot in the room `start`.
    pub fn new(world: &'a World, start: Square) -> Self {
        Self { world, start, room: start, moves: Vec::new() }
    }

    /// Whether its room has a door on that side. Asking is free.
    pub fn can_move(&self, direction: Direction) -> bool {
        self.world.through(self.room, direction).is_some()
    }

    /// Goes through the door on that side, and says whether there was one.
    pub fn go(&mut self, direction: Direction) -> bool {
        let Some(room) = self.world.through(self.room, direction) else { return false };
        self.room = room;
        self.moves.push(direction);
        true
    }

    /// The room that it is in.
    pub fn room(&self) -> Square {
        self.room
    }

    /// Every move so far.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The rooms that it has been in, from the start on.
    pub fn trail(&self) -> Vec<Square> {
        let later = self.moves.iter().scan(self.start, |room, &direction| {
            *room = self.world.through(*room, direction)?;
            Some(*room)
        });
        std::iter::once(self.start).chain(later).collect()
    }

    /// The world with the robot's start and path, and the wall that it `hit`, if any.
    pub fn picture(&self, hit: Option<Direction>) -> Picture {
        let mut picture = self.world.picture();
        picture.title += &format!(", with the robot's path from {} to {}", self.start, self.room);
        picture.marks.push((self.start, Mark::Focus));
        picture.pieces.push((self.room, Figure::Robot));
        picture.paths.push(Path::new(Stroke::Trail, self.trail()));
        if let Some((dx, dy)) = hit.map(Direction::offset) {
            let from = Point::from(self.room);
            let wall = Point { x: from.x + f64::from(dx) / 2.0, y: from.y + f64::from(dy) / 2.0 };
            picture.paths.push(Path::new(Stroke::Conflict, [from, wall]));
        }
        picture
    }
}
