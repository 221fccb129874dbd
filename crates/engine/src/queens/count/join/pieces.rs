//! Cuts a count into numbered pieces, each of which says which rows have their queens in the west
//! half, and where the queens of the [inner columns](Frame::inner) stand.
//!
//! Only one of the eight images of a solution is counted. Where two queens stand on the middle
//! lines, they choose it. Otherwise the *edges* do: the north edge is the set of northern rows whose
//! queens are in the west, and so on round the board. The north edge must rank highest.
//!
//! Checkpoints and shards count pieces, so any change to their order needs a new record format.

use super::planes::bits;
use super::quarters::{AllDiagonals, Frame};

/// A piece's number chooses the rows of at most so many inner queens, so that it fits in 64 bits.
const NUMBERED_QUEENS: u32 = 8;

/// What is left to fill of one half.
#[derive(Clone, Copy)]
pub struct Half {
    /// Its free rows in the north, and in the south.
    pub north: u32,
    pub south: u32,
    /// The inner columns whose queens are in the north.
    pub inner_edge: u32,
    /// The columns in which the middle row's queen may stand, if she is still to be placed here.
    pub middle_columns: Option<u32>,
    /// The diagonals of the queens that are placed.
    pub barred: AllDiagonals,
}

/// Two halves to join.
pub struct Task {
    pub west: Half,
    pub east: Half,
    /// The rank of the north edge, if edges choose the image.
    pub top_rank: Option<u32>,
    /// Whether the south edge has that rank too.
    pub is_south_tied: bool,
}

/// The pieces that differ only in their southern rows and inner queens.
struct Group {
    /// How many sets of rows come before it.
    start: u64,
    north: u32,
    /// The northern row of the middle column's queen, if the board has one off its centre. The
    /// middle row's queen is then in the west, and farther out.
    middle: Option<u32>,
}

pub struct Pieces {
    pub frame: Frame,
    /// The masks of a quarter's lines by their number of bits, from the lowest rank.
    masks: Vec<Vec<u32>>,
    groups: Vec<Group>,
    row_sets: u64,
}

impl Pieces {
    pub fn new(frame: Frame) -> Self {
        let mut masks = vec![Vec::new(); frame.side as usize + 1];
        for rank in 0..=frame.all() / 2 {
            for mask in [rank, rank ^ frame.all()] {
                masks[mask.count_ones() as usize].push(mask);
            }
        }
        // Of a solution and its mirror image, one has the innermost northern queen in the west.
        let by_edges = (1..=frame.all()).step_by(2).map(|north| (north, None));
        let by_middle = (0..frame.side - 1).filter(|_| frame.is_odd).flat_map(|row| {
            let norths = (0..=frame.all()).filter(move |north| north >> row & 1 == 0);
            norths.map(move |north| (north, Some(row)))
        });
        let mut pieces = Self { frame, masks, groups: Vec::new(), row_sets: 0 };
        for (north, middle) in by_edges.chain(by_middle) {
            let group = Group { start: pieces.row_sets, north, middle };
            pieces.row_sets += pieces.souths(&group).len() as u64;
            pieces.groups.push(group);
        }
        pieces
    }

    pub fn count(&self) -> u64 {
        self.row_sets * self.choices().0
    }

    /// The masks of a quarter's lines that have so many `bits`, from the lowest rank.
    pub fn masks_of(&self, bits: u32) -> &[u32] {
        self.masks.get(bits as usize).map_or(&[], Vec::as_slice)
    }

    /// The ways to give rows to the inner queens that a number chooses, and to the other ones.
    fn choices(&self) -> (u64, u64) {
        let queens = 2 * self.frame.inner;
        let numbered = queens.min(NUMBERED_QUEENS);
        let side = u64::from(self.frame.side);
        (side.pow(numbered), side.pow(queens - numbered))
    }

    fn souths(&self, &Group { north, middle, .. }: &Group) -> &[u32] {
        let frame = self.frame;
        let all = self.masks_of(frame.side - north.count_ones() - u32::from(middle.is_some()));
        let is_allowed = |&south: &u32| middle.is_some() || frame.rank(south) <= frame.rank(north);
        &all[..all.partition_point(is_allowed)]
    }

    /// What `piece` stands for. It is nothing if its inner queens attack each other.
    pub fn tasks(&self, piece: u64) -> impl Iterator<Item = Task> {
        let (numbered, others) = self.choices();
        let row_set = piece / numbered;
        let group = &self.groups[self.groups.partition_point(|group| group.start <= row_set) - 1];
        let south = self.souths(group)[(row_set - group.start) as usize];
        (0..others).filter_map(move |other| {
            self.lay_out(group, south, piece % numbered + other * numbered)
        })
    }

    /// Each digit of `choice` gives an inner queen one of her half's rows.
    fn lay_out(&self, group: &Group, south: u32, mut choice: u64) -> Option<Task> {
        let Group { north, middle, .. } = *group;
        let (frame, all) = (self.frame, self.frame.all());
        let west = Half {
            north,
            south,
            inner_edge: 0,
            middle_columns: middle.map(|row| all & u32::MAX << (row + 1)),
            barred: 0,
        };
        let east = Half {
            north: all ^ north ^ middle.map_or(0, |row| 1 << row),
            south: all ^ south,
            middle_columns: None,
            ..west
        };
        let mut halves = [west, east];
        let height = middle.map_or(0, |row| frame.distance(row));
        let mut queens = Vec::from_iter(frame.is_odd.then_some((0, height)));
        for column in 0..frame.inner {
            for (half, (whole, sign)) in halves.iter_mut().zip([(west, 1), (east, -1)]) {
                let row = whole.rows().nth((choice % u64::from(frame.side)) as usize)?;
                choice /= u64::from(frame.side);
                let (x, y) = (sign * frame.distance(column), half.place(frame, column, row)?);
                if queens
                    .iter()
                    .any(|&(other_x, other_y)| x.abs_diff(other_x) == y.abs_diff(other_y))
                {
                    return None;
                }
                queens.push((x, y));
            }
        }
        for (half, sign) in halves.iter_mut().zip([1, -1]) {
            half.barred = queens.iter().fold(0, |all, &(x, y)| all | frame.queen(sign * x, y));
        }
        let [west, east] = halves;
        let top_rank = middle.is_none().then(|| frame.rank(north));
        Some(Task { west, east, top_rank, is_south_tied: top_rank == Some(frame.rank(south)) })
    }
}

#[derive(Clone, Copy)]
enum Row {
    North(u32),
    South(u32),
    Middle,
}

impl Half {
    fn rows(self) -> impl Iterator<Item = Row> {
        let north = bits(self.north.into()).map(|row| Row::North(row as u32));
        let south = bits(self.south.into()).map(|row| Row::South(row as u32));
        north.chain(south).chain(self.middle_columns.map(|_| Row::Middle))
    }

    /// Gives `row` the queen of an inner `column`, and returns her height. None if it is not free.
    fn place(&mut self, frame: Frame, column: u32, row: Row) -> Option<i32> {
        let take = |free: &mut u32, row: u32| {
            *free = (*free >> row & 1 == 1).then_some(*free ^ 1 << row)?;
            Some(frame.distance(row))
        };
        match row {
            Row::North(row) => {
                self.inner_edge |= 1 << column;
                take(&mut self.north, row)
            }
            Row::South(row) => take(&mut self.south, row).map(|height| -height),
            Row::Middle => (self.middle_columns.take()? >> column & 1 == 1).then_some(0),
        }
    }
}
