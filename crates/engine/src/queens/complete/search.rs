use crate::board::Square;
use crate::queens::board::{Board, Cell};
use crate::queens::{Line, Placement};

/// Exhaustive search that always fills the column or row with the fewest open squares. It keeps its
/// own stack, so it can stop after any step and go on later.
#[derive(Clone)]
pub(in crate::queens) struct Search<'a> {
    board: &'a Board,
    /// By [`Line::slots`].
    taken: Vec<bool>,
    /// The open squares in each free column and row, by slot.
    room: Vec<u32>,
    /// The columns and the rows, with the free ones in the first `free` places.
    lines: [Vec<u32>; 2],
    free: usize,
    queens: Vec<Square>,
    choices: Vec<Choice>,
    /// The untried squares of all choices, the latest choice's last.
    untried: Vec<Square>,
    /// Whether the present position has yet to be looked at.
    fresh: bool,
}

#[derive(Clone, Copy)]
struct Choice {
    options: usize,
    left: usize,
}

/// Why [`Search::run`] stopped.
pub(in crate::queens) enum Reached {
    Goal,
    End,
    Limit,
}

impl<'a> Search<'a> {
    /// `None` if the board's own queens attack each other.
    pub fn new(board: &'a Board) -> Option<Self> {
        let (n, queens) = (board.n(), board.queens().collect::<Vec<_>>());
        let mut taken = vec![false; 6 * n as usize];
        for slot in queens.iter().flat_map(|&queen| Line::slots(queen, n)) {
            if std::mem::replace(&mut taken[slot], true) {
                return None;
            }
        }
        // Lines near the centre are the hardest to fill, so they win ties.
        let lines = [0, n].map(|base| {
            let mut free: Vec<u32> = (0..n).filter(|line| !taken[(base + line) as usize]).collect();
            free.sort_by_key(|&line| (2 * line + 1).abs_diff(n));
            free
        });
        let (free, room) = (lines[0].len(), vec![0; 2 * n as usize]);
        let (choices, untried) = (Vec::new(), Vec::new());
        let mut search =
            Self { board, taken, room, lines, free, queens, choices, untried, fresh: true };
        let mut room = search.room.clone();
        for square in search.columns().iter().flat_map(|&x| search.open_in(x as usize)) {
            Line::slots(square, n)[..2].iter().for_each(|&slot| room[slot] += 1);
        }
        search.room = room;
        Some(search)
    }

    pub fn n(&self) -> u32 {
        self.board.n()
    }

    /// The columns without a queen.
    pub fn columns(&self) -> &[u32] {
        &self.lines[0][..self.free]
    }

    /// The rows without a queen.
    pub fn rows(&self) -> &[u32] {
        &self.lines[1][..self.free]
    }

    /// The open squares of a free column or row, given by its slot.
    pub fn open_in(&self, slot: usize) -> impl Iterator<Item = Square> {
        let row = (slot as u32).checked_sub(self.n());
        let across = if row.is_some() { self.columns() } else { self.rows() };
        let square = move |&at| row.map_or(Square::new(slot as u32, at), |y| Square::new(at, y));
        across.iter().map(square).filter(|&square| self.is_open(square))
    }

    /// The open squares of the free line that has the fewest. Some line must be free.
    pub fn options(&self) -> impl Iterator<Item = Square> {
        let pairs = self.columns().iter().zip(self.rows());
        let slots = pairs.flat_map(|(&x, &y)| [x as usize, (self.n() + y) as usize]);
        self.open_in(slots.min_by_key(|&slot| self.room[slot]).expect("some line is free"))
    }

    /// The queens placed so far, and `more` for the free columns.
    pub fn placement(&self, more: impl IntoIterator<Item = Square>) -> Placement {
        let mut rows = vec![0; self.n() as usize];
        for queen in self.queens.iter().copied().chain(more) {
            rows[queen.x as usize] = queen.y;
        }
        Placement(rows)
    }

    /// Goes on to the next position with at most `goal` columns free, for at most `steps` steps.
    /// Positions that are `hopeless` are left unsearched.
    pub fn run(
        &mut self,
        goal: usize,
        steps: u32,
        mut hopeless: impl FnMut(&Self) -> bool,
    ) -> Reached {
        for _ in 0..steps {
            if std::mem::take(&mut self.fresh) {
                if self.free <= goal {
                    return Reached::Goal;
                }
                let mut untried = std::mem::take(&mut self.untried);
                let before = untried.len();
                if !hopeless(self) {
                    untried.extend(self.options());
                }
                let options = untried.len() - before;
                self.untried = untried;
                self.choices.push(Choice { options, left: options });
            }
            let Some(choice) = self.choices.last_mut() else { return Reached::End };
            let placed = choice.left < choice.options;
            let next = if choice.left > 0 {
                choice.left -= 1;
                self.untried.pop()
            } else {
                self.choices.pop();
                None
            };
            if placed {
                self.lift();
            }
            if let Some(square) = next {
                self.place(square);
                self.fresh = true;
            }
        }
        Reached::Limit
    }

    /// How much of the tree is behind, supposing that a choice's branches are of one size.
    pub fn share_done(&self) -> f64 {
        self.choices.iter().rev().fold(0.0, |inner, choice| {
            let done = (choice.options - choice.left).saturating_sub(1);
            (done as f64 + inner) / choice.options.max(1) as f64
        })
    }

    /// Puts a queen on an open square. Outside [`Search::run`], she stays for good.
    pub fn place(&mut self, queen: Square) {
        self.free -= 1;
        for (lines, line) in self.lines.iter_mut().zip([queen.x, queen.y]) {
            let at = lines.iter().position(|&other| other == line).expect("the square is open");
            lines[at..=self.free].rotate_left(1);
        }
        self.recount(queen, -1);
        Line::slots(queen, self.n()).into_iter().for_each(|slot| self.taken[slot] = true);
        self.queens.push(queen);
    }

    fn lift(&mut self) {
        let queen = self.queens.pop().expect("a choice placed her");
        let n = self.n();
        Line::slots(queen, n).into_iter().for_each(|slot| self.taken[slot] = false);
        self.recount(queen, 1);
        for lines in &mut self.lines {
            let rank = |line: u32| ((2 * line + 1).abs_diff(n), line);
            let at =
                lines[..self.free].partition_point(|&line| rank(line) < rank(lines[self.free]));
            lines[at..=self.free].rotate_right(1);
        }
        self.free += 1;
    }

    /// Changes the room of the other free lines for each open square that `queen` attacks.
    fn recount(&mut self, queen: Square, change: i32) {
        let n = self.n();
        for at in 0..self.free {
            let (x, y) = (self.lines[0][at], self.lines[1][at]);
            let rise = x.abs_diff(queen.x);
            let diagonal = [queen.y + rise, queen.y.wrapping_sub(rise)].map(|y| Square::new(x, y));
            for square in
                [Square::new(queen.x, y), Square::new(x, queen.y), diagonal[0], diagonal[1]]
            {
                // Clamping instead of skipping keeps unpredictable branches out of the loop.
                let clamped = Square::new(square.x, square.y.min(n - 1));
                let change = change * i32::from((square.y < n) & self.is_open(clamped));
                for slot in [clamped.x as usize, (n + clamped.y) as usize] {
                    self.room[slot] = self.room[slot].wrapping_add_signed(change);
                }
            }
        }
    }

    #[inline]
    fn is_open(&self, square: Square) -> bool {
        let slots = Line::slots(square, self.n());
        slots.iter().fold(self.board.cell(square) == Cell::Free, |open, &at| open & !self.taken[at])
    }
}
