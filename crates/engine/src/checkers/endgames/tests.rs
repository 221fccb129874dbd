use std::sync::{Arc, LazyLock};

use super::*;
use crate::board::Side;
use crate::checkers::tests::{Stop, position, random_position};

pub static TABLES: LazyLock<Arc<Endgames>> = LazyLock::new(|| Endgames::solve(&()).unwrap().into());

#[test]
fn totals_and_longest_wins_are_the_known_ones() {
    for (pieces, totals, longest, example) in [
        (2, [716, 2370, 402], 13, "B:W30:B25"),
        (3, [100_250, 8477, 87_305], 61, "B:WK10:B2,3"),
        (4, [2_574_304, 1_717_922, 1_917_090], 109, "B:W29,30:B2,15"),
    ] {
        let (mut counts, mut kings, mut most) = ([0; 3], [0; 3], 0);
        index::each_board(
            pieces,
            index::start(pieces)..index::start(pieces + 1),
            |_| true,
            |index, board| {
                assert_eq!(index, index::of(board));
                let kind = match TABLES.look_up(Position { board, side: Side::Black }) {
                    Value::Win(plies) => {
                        most = most.max(plies);
                        0
                    }
                    Value::Draw => 1,
                    Value::Loss(_) => 2,
                };
                counts[kind] += 1;
                kings[kind] += u32::from(board.kings == board.us | board.them);
            },
        );
        assert_eq!((counts, most), (totals, longest));
        assert_eq!(TABLES.value(position(example)), Some(Value::Win(longest)));
        // Ed Trice's figures for king against king.
        assert!(pieces > 2 || kings == [230, 654, 108]);
    }
}

#[test]
fn each_value_follows_from_those_of_its_moves() {
    let mut random = oorandom::Rand32::new(1);
    for round in 0..50_000 {
        let position = random_position(&mut random, round % 5);
        let values = position.moves().into_iter().map(|m| TABLES.look_up(position.apply(m)));
        let best = values.map(Value::one_ply_earlier).max().unwrap_or(Value::Loss(0));
        assert_eq!(TABLES.value(position), Some(best), "{position}");
    }
    assert_eq!(TABLES.value(Position::START), None);
}

#[test]
fn five_piece_values_follow_from_their_moves_and_outlast_storing() {
    let tables = Endgames::from_bytes(Endgames::solve_large(&()).unwrap().to_bytes()).unwrap();
    assert!(tables.plies.starts_with(&TABLES.plies));
    let mut random = oorandom::Rand32::new(1);
    let mut positions: Vec<_> = (0..50_000).map(|_| random_position(&mut random, 5)).collect();
    // Few random positions are long wins.
    let is_long = |index: usize| tables.plies[index] > 140;
    index::each_board(5, index::start(5)..index::start(6), is_long, |_, board| {
        positions.push(Position { board, side: Side::Black });
    });
    assert!(positions.len() > 50_000);
    for position in positions {
        let values = position.moves().into_iter().map(|m| tables.look_up(position.apply(m)));
        let best = values.map(Value::one_ply_earlier).max().unwrap_or(Value::Loss(0));
        assert_eq!(tables.value(position), Some(best), "{position}");
    }
}

#[test]
fn stored_tables_are_checked() {
    let bytes = TABLES.to_bytes();
    assert_eq!(Endgames::from_bytes(bytes.clone()).as_ref(), Some(&**TABLES));
    for place in [0, 5_000_000, TABLES.plies.len() - 1, bytes.len() - 2] {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1;
        assert_eq!(Endgames::from_bytes(damaged), None);
    }
    assert_eq!(Endgames::from_bytes(bytes[1..].to_vec()), None);
    assert_eq!(Endgames::from_bytes(Vec::new()), None);
}

#[test]
fn solving_can_be_cancelled() {
    assert_eq!(Endgames::solve(&Stop), Err(Cancelled));
}
