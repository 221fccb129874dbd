use super::World;
use crate::board::{Direction, Square};

/// A robot in a world, and the way that it has come.
#[derive(Clone, Debug)]
pub struct Robot<'a> {
    pub(super) world: &'a World,
    pub(super) start: Square,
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
}
