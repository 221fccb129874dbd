//! The worlds of one game, laid one above the other on a single grid.
//!
//! A cell then says both which world the robot is in and where, and a move adds the same number to
//! every cell that it may be in.

use std::collections::VecDeque;

use oorandom::Rand64;

use super::meter::{Meter, Spent};
use crate::board::{Direction, Square};
use crate::robot::shape::Member;

const MAX_CELLS: usize = 1 << 22;
/// The largest table of distances, in bytes. A larger game does without one.
const MAX_PAIRS: usize = 1 << 25;

pub(super) type Cell = u32;

pub(super) struct Room {
    cell: Cell,
    /// An index into the atlas's worlds.
    pub world: usize,
    pub answer: i64,
    /// A set of rooms is known by the sum of these random numbers.
    pub key: u128,
}

pub(super) struct Atlas {
    stride: u32,
    /// Each world's first cell.
    origins: Vec<Cell>,
    /// For each cell, a bit for each door.
    pub doors: Vec<u8>,
    /// For each cell, an index into `rooms`.
    numbers: Vec<u32>,
    /// World by world, so the rooms of the timed worlds come first.
    pub rooms: Vec<Room>,
    /// How many of the worlds have their moves counted.
    pub timed: usize,
    /// For each timed room and each room, the fewest moves that show a difference between them.
    /// It is 0 if their answers are the same.
    distances: Vec<u8>,
}

impl Atlas {
    pub fn new(members: &[&Member], timed: usize, meter: &mut Meter) -> Result<Self, Spent> {
        let sizes = members.iter().map(|member| member.world.size());
        let stride = sizes.clone().map(|size| size.width()).max().unwrap_or(1);
        let cells: u64 = sizes.map(|size| u64::from(size.height() * stride)).sum();
        let cells = usize::try_from(cells).ok().filter(|&cells| cells <= MAX_CELLS).ok_or(Spent)?;
        meter.spend(8 * cells)?;
        let mut atlas = Self {
            stride,
            origins: Vec::new(),
            doors: vec![0; cells],
            numbers: vec![0; cells],
            rooms: Vec::new(),
            timed,
            distances: Vec::new(),
        };
        let mut random = Rand64::new(1);
        let mut origin = 0;
        for (world, member) in members.iter().enumerate() {
            atlas.origins.push(origin);
            origin += member.world.size().height() * stride;
            for room in member.world.rooms() {
                let cell = atlas.cell(world, room);
                let key = u128::from(random.rand_u64()) << 64 | u128::from(random.rand_u64());
                atlas.doors[cell as usize] = member.world.doors(room);
                atlas.numbers[cell as usize] = atlas.rooms.len() as u32;
                atlas.rooms.push(Room { cell, world, answer: member.answer, key });
            }
        }
        atlas.measure_distances(meter)?;
        Ok(atlas)
    }

    pub fn cell(&self, world: usize, room: Square) -> Cell {
        self.origins[world] + room.y * self.stride + room.x
    }

    pub fn number(&self, cell: Cell) -> usize {
        self.numbers[cell as usize] as usize
    }

    pub fn room(&self, cell: Cell) -> &Room {
        &self.rooms[self.number(cell)]
    }

    /// The ways out of `cell`, and what each adds to a cell.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = (Direction, i32)> {
        let doors = self.doors[cell as usize];
        let open = Direction::ALL.into_iter().filter(move |&way| doors >> way as u8 & 1 == 1);
        open.map(|way| (way, way.offset().0 + way.offset().1 * self.stride as i32))
    }

    /// The distances from the timed room in `cell`, by the other room's number, if there is a table.
    pub fn distances_from(&self, cell: Cell) -> Option<&[u8]> {
        let first = self.number(cell) * self.rooms.len();
        self.distances.get(first..first + self.rooms.len())
    }

    /// Fills the table, breadth first from the pairs of rooms whose doors differ.
    fn measure_distances(&mut self, meter: &mut Meter) -> Result<(), Spent> {
        let count = self.rooms.len();
        let timed = self.rooms.partition_point(|room| room.world < self.timed);
        let pairs = timed.saturating_mul(count);
        if pairs > MAX_PAIRS || 16 * pairs as u64 > meter.left() {
            return Ok(());
        }
        meter.spend(4 * pairs)?;
        let mut distances = vec![0u8; pairs];
        let doors = |cell: Cell| self.doors[cell as usize];
        let pair = |[one, other]: [Cell; 2]| self.number(one) * count + self.number(other);
        let beside = |cells: [Cell; 2]| {
            let shared =
                self.exits(cells[0]).filter(move |&(way, _)| doors(cells[1]) >> way as u8 & 1 == 1);
            shared.map(move |(_, shift)| cells.map(|cell| cell.wrapping_add_signed(shift)))
        };
        let look_alike = |[one, other]: [Cell; 2]| doors(one) == doors(other);
        let mut pending = VecDeque::new();
        for one in &self.rooms[..timed] {
            for other in self.rooms.iter().filter(|other| other.answer != one.answer) {
                let cells = [one.cell, other.cell];
                if look_alike(cells) && !beside(cells).all(look_alike) {
                    distances[pair(cells)] = 1;
                    pending.push_back(cells);
                }
            }
        }
        while let Some(cells) = pending.pop_front() {
            let further = distances[pair(cells)].saturating_add(1);
            for next in beside(cells).filter(|&next| look_alike(next)) {
                if distances[pair(next)] == 0 {
                    distances[pair(next)] = further;
                    pending.push_back(next);
                }
            }
        }
        self.distances = distances;
        Ok(())
    }
}
