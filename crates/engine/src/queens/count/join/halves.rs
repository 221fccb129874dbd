//! Cuts a count into pieces, each of which says which rows have their queens in the west half.
//!
//! Only one of the eight images of a solution is counted. Where two queens stand on the middle
//! lines, they choose it. Otherwise the *edges* do: the north edge is the set of northern rows whose
//! queens are in the west, and so on round the board. The north edge must rank highest.

use super::lanes::{Lanes, SLACK};
use super::pairs::Matcher;
use super::quarters::{Diagonals, Frame, Quarter, key};
use super::sliced::Sliced;

/// What one solution counts for: its eight images, times 3 so that up to four tied edges divide it.
const WEIGHT: u64 = 24;

/// The rows of one half's queens.
#[derive(Clone, Copy)]
struct Rows {
    north: u32,
    south: u32,
}

#[derive(Clone, Copy)]
pub struct Piece {
    west: Rows,
    /// The northern row of the middle column's queen, if the board has one off its centre. The
    /// middle row's queen is then in the west, and farther out.
    middle: Option<u32>,
}

pub struct Halves {
    frame: Frame,
    shared: Diagonals,
    north: Quarter,
    south: Quarter,
    /// The masks of a quarter's lines by their number of bits, from the lowest rank.
    masks: Vec<Vec<u32>>,
}

/// One thread's working space.
pub struct Workspace {
    /// The halves whose edge ranks lower than the north one, and those that tie with it.
    west: [Sliced; 2],
    east: [Sliced; 2],
    sifted: [Vec<Diagonals>; 2],
    matcher: Matcher,
}

impl Halves {
    pub fn new(n: u32) -> Self {
        let frame = Frame { side: n / 2, is_odd: n % 2 == 1 };
        let mut masks = vec![Vec::new(); frame.side as usize + 1];
        for rank in 0..=frame.all() / 2 {
            for mask in [rank, rank ^ frame.all()] {
                masks[mask.count_ones() as usize].push(mask);
            }
        }
        Self {
            frame,
            shared: frame.shared(),
            north: Quarter::new(frame, true),
            south: Quarter::new(frame, false),
            masks,
        }
    }

    pub fn workspace(&self) -> Workspace {
        let matcher = Matcher::new(key(self.shared, self.shared, true));
        Workspace {
            west: Default::default(),
            east: Default::default(),
            sifted: Default::default(),
            matcher,
        }
    }

    fn masks_of(&self, bits: u32) -> impl Iterator<Item = u32> {
        self.masks.get(bits as usize).into_iter().flatten().copied()
    }

    /// The same for an edge and for its mirror image.
    fn rank(&self, edge: u32) -> u32 {
        edge.min(edge ^ self.frame.all())
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let side = self.frame.side;
        let mut pieces = Vec::new();
        // Of a solution and its mirror image, one has the innermost northern queen in the west.
        for north in (1..=self.frame.all()).step_by(2) {
            let souths = self.masks_of(side - north.count_ones());
            let souths = souths.filter(|&south| self.rank(south) <= self.rank(north));
            pieces.extend(souths.map(|south| Piece { west: Rows { north, south }, middle: None }));
        }
        for row in (0..side - 1).filter(|_| self.frame.is_odd) {
            for north in (0..=self.frame.all()).filter(|north| north >> row & 1 == 0) {
                let souths = self.masks_of(side - 1 - north.count_ones());
                pieces.extend(
                    souths.map(|south| Piece { west: Rows { north, south }, middle: Some(row) }),
                );
            }
        }
        pieces
    }

    /// The solutions that `piece` stands for, times 3.
    #[inline(always)]
    pub fn count(&self, lanes: impl Lanes, piece: Piece, space: &mut Workspace) -> u64 {
        let Piece { west, middle } = piece;
        let (frame, all) = (self.frame, self.frame.all());
        let taken = middle.map_or(0, |row| 1 << row);
        let east = Rows { north: all ^ west.north ^ taken, south: all ^ west.south };
        let height = middle.map_or(0, |row| frame.distance(row));
        let barred = if frame.is_odd { frame.queen(0, height) } else { 0 };
        let top_rank = middle.is_none().then(|| self.rank(west.north));

        for (rows, lists, is_west) in
            [(west, &mut space.west, true), (east, &mut space.east, false)]
        {
            (lists[0].len, lists[1].len) = (0, 0);
            let mut filler =
                Filler { halves: self, rows, barred, top_rank, sifted: &mut space.sifted };
            match middle.filter(|_| is_west) {
                Some(row) => {
                    for column in row + 1..frame.side {
                        filler.fill(
                            lanes,
                            all ^ 1 << column,
                            frame.queen(frame.distance(column), 0),
                            lists,
                        );
                    }
                }
                None => filler.fill(lanes, all, 0, lists),
            }
            let shared = self.shared;
            for list in lists {
                list.slice(lanes, key(shared, shared, true), |diagonals| {
                    key(diagonals, shared, is_west)
                });
            }
        }

        let ties = 1 + usize::from(top_rank == Some(self.rank(west.south)));
        let (mut dealt, mut others) = (&space.west, &space.east);
        // Dealing a mask costs more than looking one up.
        if dealt[0].len > others[0].len {
            (dealt, others) = (others, dealt);
        }
        let mut sum = 0;
        for (tied, dealt) in dealt.iter().enumerate() {
            let [lower, level] = space.matcher.count(lanes, dealt, [&others[0], &others[1]]);
            let ties = (ties + tied) as u64;
            sum += lower * (WEIGHT / ties) + level * (WEIGHT / (ties + 1));
        }
        sum
    }
}

/// Makes the halves that have their queens in certain rows.
struct Filler<'a> {
    halves: &'a Halves,
    rows: Rows,
    /// The diagonals of the middle column's queen.
    barred: Diagonals,
    /// The rank that their edge may not pass, if edges choose the image.
    top_rank: Option<u32>,
    sifted: &'a mut [Vec<Diagonals>; 2],
}

impl Filler<'_> {
    /// Adds those that fill these `columns`, beside a `queen` on the middle row.
    #[inline(always)]
    fn fill(&mut self, lanes: impl Lanes, columns: u32, queen: Diagonals, lists: &mut [Sliced; 2]) {
        let Self { halves, rows, .. } = *self;
        let barred = self.barred | queen;
        let [outer_room, inner_room] = &mut *self.sifted;
        for edge in halves.masks_of(rows.north.count_ones()).filter(|edge| edge & !columns == 0) {
            let rank = Some(halves.rank(edge));
            if self.top_rank.is_some() && rank > self.top_rank {
                break;
            }
            let mut outer = halves.north.filling(rows.north, edge);
            let mut inner = halves.south.filling(rows.south, columns ^ edge);
            if outer.len() > inner.len() {
                (outer, inner) = (inner, outer);
            }
            let outer = if barred == 0 { outer } else { allowed(outer, barred, 0, outer_room) };
            let len = allowed(inner, barred, queen, inner_room).len();
            // Whole vectors, whose last lanes fit nothing.
            inner_room[len..len + 4].fill(u64::MAX);
            let inner = &inner_room[..len.next_multiple_of(4)];

            let list = &mut lists[usize::from(rank == self.top_rank)];
            let room = list.len + outer.len() * inner.len() + SLACK;
            if list.masks.len() < room {
                list.masks.resize(2 * room, 0);
            }
            let mut len = list.len;
            for &placement in outer {
                len += lanes.combine(placement, inner, &mut list.masks[len..]);
            }
            list.len = len;
        }
    }
}

/// The `placements` that keep off the `barred` diagonals, each with `queen`. Four places stay spare.
#[inline(always)]
fn allowed<'a>(
    placements: &[Diagonals],
    barred: Diagonals,
    queen: Diagonals,
    room: &'a mut Vec<Diagonals>,
) -> &'a [Diagonals] {
    if room.len() < placements.len() + 4 {
        room.resize(2 * placements.len() + 4, 0);
    }
    let mut len = 0;
    if barred == 0 {
        len = placements.len();
        room[..len].copy_from_slice(placements);
    } else {
        for &placement in placements {
            room[len] = placement | queen;
            len += usize::from(placement & barred == 0);
        }
    }
    &room[..len]
}
