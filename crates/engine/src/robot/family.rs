use super::{World, maze};
use crate::board::{Size, Square};

/// A kind of world, and where the robot may start in it. The robot knows this, but not the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Family {
    /// As many rows as columns, from the top left.
    Square,
    /// Any rectangle, from the top left.
    Rectangle,
    /// Any rectangle, from any room.
    Anywhere,
    /// Centred rows of 1, 3, 5... rooms, from any room.
    Pyramid,
    /// Centred rows of 1, 3... h... 3, 1 rooms, from any room.
    Diamond,
    /// Any connected rooms, with holes, loops and missing doors, from any room.
    Maze,
}

impl Family {
    /// All six, easiest first.
    pub const ALL: [Self; 6] =
        [Self::Square, Self::Rectangle, Self::Anywhere, Self::Pyramid, Self::Diamond, Self::Maze];

    /// The number of columns that goes with `rows`, where that is not free to choose.
    pub fn columns(self, rows: u32) -> Option<u32> {
        match self {
            Self::Square | Self::Diamond => Some(rows),
            Self::Pyramid => Some(rows.saturating_mul(2).saturating_sub(1)),
            Self::Rectangle | Self::Anywhere | Self::Maze => None,
        }
    }

    /// The family's world of this size, if it has one. Only mazes depend on `seed`.
    pub fn world(self, rows: u32, columns: u32, seed: u64) -> Option<World> {
        let size = Size::new(columns, rows).filter(|&size| World::fits(size))?;
        if self.columns(rows).is_some_and(|only| only != columns) {
            return None;
        }
        let middle = columns / 2;
        Some(match self {
            Self::Square | Self::Rectangle | Self::Anywhere => World::open(size, |_| true),
            Self::Pyramid => World::open(size, |at| at.x.abs_diff(middle) + at.y <= middle),
            Self::Diamond if rows.is_multiple_of(2) => return None,
            Self::Diamond => {
                World::open(size, |at| at.x.abs_diff(middle) + at.y.abs_diff(middle) <= middle)
            }
            Self::Maze => maze::generate(size, seed),
        })
    }

    /// Whether `world` is of this family.
    pub fn includes(self, world: &World) -> bool {
        let size = world.size();
        self == Self::Maze || self.world(size.height(), size.width(), 0).as_ref() == Some(world)
    }

    /// The rooms of `world` in which the robot may start, in reading order.
    pub fn starts(self, world: &World) -> Vec<Square> {
        match self {
            Self::Square | Self::Rectangle => vec![world.first_room()],
            _ => world.rooms().collect(),
        }
    }

    /// The fewest moves that any right program needs from its worst start, where that is proved.
    pub fn least_moves(self, size: Size) -> Option<u64> {
        let (h, w) = (u64::from(size.height()), u64::from(size.width()));
        let line = |rooms: u64| if rooms < 3 { rooms - 1 } else { 2 * rooms - 3 };
        match self {
            Self::Square => Some(h - 1),
            Self::Rectangle => Some(h + w - 2),
            Self::Anywhere => Some(line(h) + line(w)),
            Self::Pyramid => Some(2 * h - 2),
            Self::Diamond => Some(line(h)),
            Self::Maze => None,
        }
    }
}
