use oorandom::Rand32;

use super::{Impatient, plain_completions, random_board};
use crate::Cancelled;
use crate::board::Square;
use crate::queens::board::Cell;
use crate::queens::complete::{Reached, Search};
use crate::queens::{Board, Kernel, Placement, find_seeded};

fn assert_completes(board: &Board, solution: &Placement) {
    assert_eq!((solution.n(), solution.conflict()), (board.n(), None));
    assert!(board.queens().all(|queen| solution.rows()[queen.x as usize] == queen.y));
    assert!(solution.queens().all(|queen| board.cell(queen) != Cell::Blocked));
}

fn assert_agrees_with_plain_search(board: &Board) -> bool {
    let expected = plain_completions(board);
    let found = board.complete(1, &()).unwrap();
    assert_eq!(found.is_some(), !expected.is_empty(), "\n{board}");
    found.iter().for_each(|solution| assert_completes(board, solution));
    if let Ok(first) = board.first(&()) {
        assert_eq!(first.as_ref().map(Placement::rows), expected.first().map(Vec::as_slice));
    }
    for kernel in Kernel::available() {
        assert_eq!(
            board.count_with(kernel, &()),
            Ok(expected.len() as u128),
            "{kernel:?}\n{board}"
        );
    }
    // The search on its own, to the last queen.
    let mut solutions = 0;
    if let Some(mut search) = Search::new(board) {
        while let Reached::Goal = search.run(0, u32::MAX, |_| false) {
            solutions += 1;
        }
    }
    assert_eq!(solutions, expected.len(), "\n{board}");
    found.is_some()
}

#[test]
fn small_boards_agree_with_plain_search() {
    let mut random = Rand32::new(1);
    let mut solvable = 0;
    for round in 0..600 {
        let (queens, percent) = (random.rand_range(0..3) as usize, random.rand_range(0..50));
        let board = random_board(round % 10 + 1, queens, percent, &mut random);
        solvable += usize::from(assert_agrees_with_plain_search(&board));
    }
    assert!((100..500).contains(&solvable), "both answers are tested");
}

#[test]
fn boards_around_the_width_of_a_mask_agree_with_plain_search() {
    let mut random = Rand32::new(2);
    for n in [20, 31, 32, 33, 64, 65] {
        // Part of a solution, so that there is something to count.
        let mut board = Board::empty(n).unwrap();
        let mut queens: Vec<Square> = find_seeded(n, 5, &()).unwrap().unwrap().queens().collect();
        for _ in 0..13 {
            queens.swap_remove(random.rand_range(0..queens.len() as u32) as usize);
        }
        queens.into_iter().for_each(|queen| board.place(queen));
        assert!(assert_agrees_with_plain_search(&board));
    }
    for n in [15, 16, 17] {
        assert_agrees_with_plain_search(&random_board(n, 0, 62, &mut random));
    }
}

#[test]
fn half_filled_boards_of_a_thousand_complete() {
    let mut random = Rand32::new(3);
    for percent in [0, 0, 40] {
        let board = random_board(1000, 500, percent, &mut random);
        assert_eq!(board.queens().count(), 500);
        assert_completes(&board, &board.complete(0, &()).unwrap().unwrap());
    }
}

#[test]
fn too_few_rows_or_diagonals_are_seen_at_once() {
    let crowded_rows = |at: Square| at.x < 30 && at.y >= 29;
    let narrow_band = |at: Square| at.x.abs_diff(at.y) > 29;
    for blocked in [crowded_rows, narrow_band] {
        let mut board = Board::empty(60).unwrap();
        board.size().squares().filter(|&at| blocked(at)).for_each(|at| board.block(at));
        assert_eq!((board.complete(0, &()), board.count(&())), (Ok(None), Ok(0)));
    }
}

#[test]
fn queens_that_attack_leave_no_completion() {
    let board: Board = "....\n.Q..\nQ...\n....".parse().unwrap();
    assert_eq!((board.complete(0, &()), board.count(&())), (Ok(None), Ok(0)));
}

#[test]
fn a_stopped_search_does_not_say_none() {
    let board = random_board(20, 1, 10, &mut Rand32::new(4));
    assert_eq!(board.complete(0, &Impatient), Err(Cancelled));
    assert_eq!(board.count(&Impatient), Err(Cancelled));
}
