//! The fast paths against published counts, and against a search with no cleverness in it.

mod complete;
mod count;
mod find;
mod read;

use oorandom::Rand32;

use super::Board;
use crate::Watch;
use crate::board::Square;

/// OEIS A000170 and A002562, from n = 1.
const ALL: [u128; 15] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
const UNIQUE: [u128; 15] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053];

struct Impatient;

impl Watch for Impatient {
    fn cancelled(&self) -> bool {
        true
    }
}

fn attack(a: Square, b: Square) -> bool {
    a.x == b.x || a.y == b.y || a.x.abs_diff(b.x) == a.y.abs_diff(b.y)
}

/// Every completion of `board`, in order.
fn plain_completions(board: &Board) -> Vec<Vec<u32>> {
    let (given, blocked): (Vec<_>, Vec<_>) = (board.queens().collect(), board.blocked().collect());
    let mut starts = vec![Vec::new()];
    for x in 0..board.n() {
        let allowed = |at: &Square| {
            !blocked.contains(at) && given.iter().all(|&queen| queen == *at || !attack(queen, *at))
        };
        let column: Vec<Square> =
            (0..board.n()).map(|y| Square::new(x, y)).filter(allowed).collect();
        let longer = |rows: &Vec<u32>| {
            let safe =
                |at: &&Square| (0..).zip(rows).all(|(x, &y)| !attack(Square::new(x, y), **at));
            column.iter().filter(safe).map(|at| [&rows[..], &[at.y]].concat()).collect::<Vec<_>>()
        };
        starts = starts.iter().flat_map(longer).collect();
    }
    starts
}

/// A board with about `percent` of its squares blocked, and `queens` queens that are at peace.
fn random_board(n: u32, queens: usize, percent: u32, random: &mut Rand32) -> Board {
    let mut board = Board::empty(n).unwrap();
    for square in board.size().squares().filter(|_| random.rand_range(0..100) < percent) {
        board.block(square);
    }
    let mut placed = Vec::new();
    for _ in 0..100 * n {
        let square = Square::new(random.rand_range(0..n), random.rand_range(0..n));
        if placed.len() < queens && placed.iter().all(|&queen| !attack(queen, square)) {
            placed.push(square);
            board.place(square);
        }
    }
    board
}
