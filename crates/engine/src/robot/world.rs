use crate::board::{Direction, Size, Square};

const ROOM: u8 = 1 << 4;

/// Rooms on a grid, and the doors between them. Every room can be reached from every other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct World {
    size: Size,
    /// For each square, [`ROOM`] and a bit for each door, in the order of [`Direction::ALL`].
    cells: Vec<u8>,
    rooms: usize,
}

impl World {
    /// The longest side of a world.
    pub const MAX_SIDE: u32 = 2000;
    /// The most squares in a world, rooms or not.
    pub const MAX_AREA: usize = 250_000;

    /// Whether a world of this size is within the limits.
    pub fn fits(size: Size) -> bool {
        size.width().max(size.height()) <= Self::MAX_SIDE && size.area() <= Self::MAX_AREA
    }

    /// Rooms with no doors yet. The caller connects them.
    pub(super) fn walled(size: Size, is_room: impl Fn(Square) -> bool) -> Self {
        let cells: Vec<u8> = size.squares().map(|at| if is_room(at) { ROOM } else { 0 }).collect();
        Self { size, rooms: cells.iter().filter(|&&cell| cell != 0).count(), cells }
    }

    /// Rooms with a door between every two neighbours.
    pub(super) fn open(size: Size, is_room: impl Fn(Square) -> bool) -> Self {
        let mut world = Self::walled(size, is_room);
        for square in size.squares() {
            world.add_door(square, Direction::North);
            world.add_door(square, Direction::East);
        }
        world
    }

    /// Adds a door, if there is a room on both sides of it.
    pub(super) fn add_door(&mut self, from: Square, direction: Direction) {
        let to = self.size.step(from, direction.offset());
        if let Some(to) = to.filter(|&to| self.is_room(from) && self.is_room(to)) {
            self.cells[self.size.index(from)] |= 1 << direction as u8;
            self.cells[self.size.index(to)] |= 1 << direction.opposite() as u8;
        }
    }

    /// For each square, whether the robot can get there from `start`.
    pub(super) fn reachable(&self, start: Square) -> Vec<bool> {
        let mut seen = vec![false; self.size.area()];
        let mut pending = vec![start];
        while let Some(room) = pending.pop() {
            if !std::mem::replace(&mut seen[self.size.index(room)], true) {
                pending.extend(Direction::ALL.iter().filter_map(|&way| self.through(room, way)));
            }
        }
        seen
    }

    /// A bit for each door of `room`, in the order of [`Direction::ALL`].
    pub(super) fn doors(&self, room: Square) -> u8 {
        self.cells[self.size.index(room)] & !ROOM
    }

    /// The grid's columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many rooms there are: the answer.
    pub fn room_count(&self) -> usize {
        self.rooms
    }

    /// Whether there is a room on `square`.
    pub fn is_room(&self, square: Square) -> bool {
        self.size.contains(square) && self.cells[self.size.index(square)] != 0
    }

    /// The rooms in reading order: top row first, left to right.
    pub fn rooms(&self) -> impl Iterator<Item = Square> {
        let top = self.size.height() - 1;
        let flipped = self.size.squares().map(move |at| Square::new(at.x, top - at.y));
        flipped.filter(|&square| self.is_room(square))
    }

    /// The leftmost room of the top row.
    pub fn first_room(&self) -> Square {
        self.rooms().next().expect("a world has a room")
    }

    /// The room behind the door on that side of `room`, if there is such a door.
    pub fn through(&self, room: Square, direction: Direction) -> Option<Square> {
        let cell = self.size.contains(room).then(|| self.cells[self.size.index(room)])?;
        self.size.step(room, direction.offset()).filter(|_| cell >> direction as u8 & 1 == 1)
    }
}
