//! Every way to put queens on a quarter of the board, as the diagonals that they take.
//!
//! Rows and columns are numbered from the centre outwards, and leave out the middle line of an odd
//! board. All is told of the west half; the east is its mirror image.

/// The diagonals of the west half: rising ones in the low 32 bits, and falling ones in the high.
pub type Diagonals = u64;

/// The largest side of a quarter that the bits below suffice for.
pub const MAX_SIDE: u32 = 10;
/// The bit of each diagonal that reaches the east half. They fill the top six bits of three bytes,
/// which then serve as offsets into a table.
const SHARED: [u32; 19] = [2, 10, 18, 3, 11, 19, 4, 12, 20, 5, 13, 21, 6, 14, 22, 7, 15, 23, 26];
/// The bits of the others.
const UNSHARED: [u32; 11] = [0, 1, 8, 9, 16, 17, 24, 25, 29, 30, 31];

/// The shape of a board.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The rows, and the columns, of a quarter.
    pub side: u32,
    pub is_odd: bool,
}

impl Frame {
    /// A mask of all the rows, or columns, of a quarter.
    pub fn all(self) -> u32 {
        (1 << self.side) - 1
    }

    /// The diagonals that are in both halves.
    pub fn shared(self) -> Diagonals {
        SHARED[..2 * self.side as usize - 1].iter().map(|bit| 1 << bit | 1 << (32 + bit)).sum()
    }

    /// Those of a queen that is so many squares from the centre. Both are doubled, since the centre
    /// of an even board is a corner.
    pub fn queen(self, west: i32, north: i32) -> Diagonals {
        let (rising, falling) = ((north + west) / 2, (north - west) / 2);
        let side = self.side as i32;
        let bit = |diagonal: i32| match diagonal.abs() - side {
            ..0 => SHARED[(diagonal + side - 1) as usize],
            beyond => UNSHARED[beyond as usize],
        };
        1 << bit(rising) | 1 << (32 + bit(falling))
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
    key & u64::MAX >> 8 | key >> 58 << 27
}

/// The placements on one quarter, by the rows and columns that they fill.
pub struct Quarter {
    side: u32,
    /// Where those of each pair of masks start.
    starts: Vec<u32>,
    placements: Vec<Diagonals>,
}

impl Quarter {
    /// The north one, or else the south one.
    pub fn new(frame: Frame, is_north: bool) -> Self {
        let side = frame.side;
        let queen = |row: u32, column: u32| {
            frame.queen(frame.distance(column), frame.distance(row) * if is_north { 1 } else { -1 })
        };
        let queens: Vec<_> = (0..side * side).map(|at| queen(at / side, at % side)).collect();
        let mut starts = vec![0, 1];
        let mut placements = vec![0];
        let mut len = 1;
        for index in 1..1_u32 << (2 * side) {
            let (rows, columns) = (index >> side, index & frame.all());
            // Each is one with a row less, and a queen in that row.
            let mut left = if rows.count_ones() == columns.count_ones() { columns } else { 0 };
            while left != 0 {
                let (row, column) = (rows.trailing_zeros(), left.trailing_zeros());
                let fewer = (index ^ 1 << (row + side) ^ 1 << column) as usize;
                let earlier = starts[fewer] as usize..starts[fewer + 1] as usize;
                if placements.len() < len + earlier.len() {
                    placements.resize(len + earlier.len() + 4096, 0);
                }
                let queen = queens[(row * side + column) as usize];
                for at in earlier {
                    let others = placements[at];
                    placements[len] = others | queen;
                    len += usize::from(others & queen == 0);
                }
                left &= left - 1;
            }
            starts.push(len as u32);
        }
        Self { side, starts, placements }
    }

    #[inline(always)]
    pub fn filling(&self, rows: u32, columns: u32) -> &[Diagonals] {
        let index = (rows << self.side | columns) as usize;
        &self.placements[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}
