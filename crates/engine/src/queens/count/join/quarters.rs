//! Every way to put queens on some rows of a quarter of the board, as the diagonals that they take.
//!
//! Rows and columns are numbered from the centre outwards, and leave out the middle line of an odd
//! board. All is told of the west half; the east is its mirror image.

use super::planes::bits;

/// The diagonals of the west half that another quarter can share: rising ones in the low 32 bits,
/// and falling ones in the high.
pub type Diagonals = u64;
/// The same, with the far corners' diagonals in the upper half.
pub type AllDiagonals = u128;

/// The most columns of a quarter that the bits below suffice for.
const MAX_WIDTH: u32 = 11;
/// The bit of each diagonal that reaches the east half. They fill the top six bits of three bytes,
/// which then serve as offsets into a table.
const SHARED: [u32; 21] =
    [2, 10, 18, 3, 11, 19, 4, 12, 20, 5, 13, 21, 6, 14, 22, 7, 15, 23, 26, 27, 28];
/// The bits of those that come next.
const UNSHARED: [u32; 11] = [0, 1, 8, 9, 16, 17, 24, 25, 29, 30, 31];

/// The shape of a board.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The rows, and the columns, of a quarter.
    pub side: u32,
    pub is_odd: bool,
    /// How many of its columns, from the centre, get their queens before the join. That bounds the
    /// lists of halves, however large the board is. They must be under half of its columns.
    pub inner: u32,
}

impl Frame {
    pub fn new(n: u32) -> Self {
        Self { side: n / 2, is_odd: n % 2 == 1, inner: (n / 2).saturating_sub(MAX_WIDTH) }
    }

    /// The columns of a quarter that are left to the join.
    pub fn width(self) -> u32 {
        self.side - self.inner
    }

    /// A mask of all the rows, or columns, of a quarter.
    pub fn all(self) -> u32 {
        (1 << self.side) - 1
    }

    /// The same for an edge and for its mirror image.
    pub fn rank(self, edge: u32) -> u32 {
        edge.min(edge ^ self.all())
    }

    /// The diagonals that are in both halves.
    pub fn shared(self) -> Diagonals {
        SHARED[..2 * self.width() as usize - 1].iter().map(|bit| 1 << bit | 1 << (32 + bit)).sum()
    }

    /// Those of a queen that is so many squares from the centre. Both are doubled, since the centre
    /// of an even board is a corner. She may stand in the east.
    pub fn queen(self, west: i32, north: i32) -> AllDiagonals {
        let (rising, falling) = ((north + west) / 2, (north - west) / 2);
        let width = self.width() as i32;
        let bit = |diagonal: i32, westwards: i32| match usize::try_from(westwards - width) {
            Ok(beyond) => 1 << UNSHARED.get(beyond).map_or(64 + beyond as u32, |&bit| bit),
            Err(_) if diagonal.abs() < width => 1 << SHARED[(diagonal + width - 1) as usize],
            Err(_) => 0_u128,
        };
        bit(rising, rising) | bit(falling, -falling) << 32
    }

    /// Twice the distance of a row or a column from the centre.
    pub fn distance(self, line: u32) -> i32 {
        2 * line as i32 + 1 + i32::from(self.is_odd)
    }
}

/// The `shared` part of a half's diagonals, in seven bytes. The east half was laid out as its
/// mirror image, whose rising diagonals are falling ones.
#[inline(always)]
pub fn key(diagonals: Diagonals, shared: Diagonals, is_west: bool) -> u64 {
    let key = if is_west { diagonals } else { diagonals.rotate_left(32) } & shared;
    key & u64::MAX >> 8 | key >> 58 << (26 + (shared >> 58).count_ones())
}

/// The placements on some rows of one quarter, by the columns that they fill.
pub struct Quarter {
    /// Where those of each mask of columns start.
    starts: Vec<u32>,
    placements: Vec<Diagonals>,
}

impl Quarter {
    /// Those on these `rows` of the north quarter, or else of the south, that keep off `barred`.
    pub fn new(frame: Frame, is_north: bool, rows: u32, barred: AllDiagonals) -> Self {
        let masks = 1_usize << frame.width();
        let mut starts = vec![1; masks + 1];
        starts[0] = 0;
        let mut placements: Vec<AllDiagonals> = vec![0];
        let (mut earlier_starts, mut earlier) = (starts.clone(), Vec::new());
        for (filled, row) in (1..).zip(bits(rows.into())) {
            let height = frame.distance(row as u32) * if is_north { 1 } else { -1 };
            let queens: Vec<AllDiagonals> = (frame.inner..frame.side)
                .map(|column| frame.queen(frame.distance(column), height))
                .collect();
            let open = (0..).zip(&queens).filter(|(_, queen)| *queen & barred == 0);
            let open: u64 = open.map(|(column, _)| 1 << column).sum();
            std::mem::swap(&mut starts, &mut earlier_starts);
            std::mem::swap(&mut placements, &mut earlier);
            let mut len = 0;
            for columns in 0..masks {
                // Each is one with a row less, and a queen in that row.
                let choices = if columns.count_ones() == filled { columns as u64 } else { 0 };
                for column in bits(choices & open) {
                    let (queen, fewer) = (queens[column], columns ^ 1 << column);
                    let fewer = earlier_starts[fewer] as usize..earlier_starts[fewer + 1] as usize;
                    if placements.len() < len + fewer.len() {
                        placements.resize(len + fewer.len() + 256, 0);
                    }
                    for &others in &earlier[fewer] {
                        placements[len] = others | queen;
                        len += usize::from(others & queen == 0);
                    }
                }
                starts[columns + 1] = len as u32;
            }
        }
        let placements = &placements[..starts[masks] as usize];
        Self { starts, placements: placements.iter().map(|&all| all as Diagonals).collect() }
    }

    /// The lowest bit of `columns` is the first that is left to the join.
    #[inline(always)]
    pub fn filling(&self, columns: u32) -> &[Diagonals] {
        let index = columns as usize;
        &self.placements[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}
