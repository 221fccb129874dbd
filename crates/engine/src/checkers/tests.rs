use oorandom::Rand32;

use super::*;
use crate::board::Side;
use crate::{Cancelled, Watch};

/// A watch that has already cancelled.
pub struct Stop;

impl Watch for Stop {
    fn cancelled(&self) -> bool {
        true
    }
}

pub fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

pub fn pick<T: Copy>(random: &mut Rand32, items: &[T]) -> T {
    items[random.rand_range(0..items.len() as u32) as usize]
}

/// At most `pieces` pieces anywhere, with a random share of kings and of each colour.
pub fn random_position(random: &mut Rand32, pieces: u32) -> Position {
    let (mut sides, mut kings) = ([0; 2], 0);
    let (crowns, blacks) = (random.rand_range(0..5), random.rand_range(1..4));
    for _ in 0..pieces {
        let square = SquareNumber::new(random.rand_range(1..33)).unwrap().set();
        if (sides[0] | sides[1]) & square == 0 {
            sides[usize::from(random.rand_range(0..4) < blacks)] |= square;
            kings |= if random.rand_range(0..4) < crowns { square } else { 0 };
        }
    }
    Position::new(pick(random, &Side::ALL), sides[1], sides[0], kings)
}

/// `text` with a few pieces cut out, repeated, or put in from `parts`.
pub fn mutate(random: &mut Rand32, text: &str, parts: &[&str]) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..random.rand_range(1..5) {
        let start = random.rand_range(0..letters.len() as u32 + 1) as usize;
        let end = letters.len().min(start + pick(random, &[0, 0, 1, 1, 2, 9, 40]));
        let new: Vec<char> = match random.rand_range(0..5) {
            0 => Vec::new(),
            1 => letters[start..end].repeat(2),
            2 => char::from_u32(random.rand_range(0..0x180)).into_iter().collect(),
            _ => pick(random, parts).chars().collect(),
        };
        letters.splice(start..end, new);
    }
    letters.into_iter().collect()
}

fn names(fen: &str) -> Vec<String> {
    position(fen).moves().iter().map(Move::to_string).collect()
}

#[test]
fn the_generator_agrees_with_the_plain_one() {
    let mut random = Rand32::new(1);
    for round in 0..20_000 {
        let position = random_position(&mut random, round % 45);
        let outcome = |m: Move| (m.to_string(), position.after(m).unwrap().to_string());
        let mut moves: Vec<_> = position.moves().into_iter().map(outcome).collect();
        moves.sort();
        assert_eq!(moves, plain::moves(position), "{position}");
        assert_eq!(position.must_capture() || position.can_step(), !moves.is_empty());
        assert_eq!(position.to_string().parse(), Ok(position));
        for legal in position.moves() {
            assert_eq!(position.read_move(&legal.to_string()), Ok(legal));
            assert_eq!(position.read_move(&position.short_form(legal)), Ok(legal));
        }
    }
}

#[test]
fn the_hard_rules() {
    assert_eq!(names("B:W14,15,22,23:BK10"), ["10x17x26x19x10", "10x19x26x17x10"]);
    assert_eq!(names("B:W26,27:B22"), ["22x31"]);
    assert_eq!(names("B:W6,7,8,14,15,16,22,23,24:BK2").len(), 14);
    assert_eq!(names("B:W15:B1,10"), ["10x19"]);
    assert!(names("B:W32:B28").is_empty());
}

const PUBLISHED: [u64; 14] = [
    1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128, 388623673,
    1766623630,
];

#[test]
fn perft_gives_the_published_counts() {
    for (depth, count) in (0..).zip(PUBLISHED) {
        for kernel in Kernel::available().into_iter().filter(|_| depth <= 9) {
            let perft = Perft::new().with_kernel(kernel);
            assert_eq!(perft.count(Position::START, depth, &()), Ok(count));
        }
        // A table this small is overwritten many times.
        assert_eq!(Perft::new().with_table(1).count(Position::START, depth, &()), Ok(count));
    }
}

#[test]
fn every_kernel_agrees_with_a_plain_count() {
    fn plain(position: Position, depth: u32) -> u64 {
        let mut total = u64::from(depth == 0);
        if depth > 0 {
            position.each_move(|next| total += plain(position.apply(next), depth - 1));
        }
        total
    }
    let mut random = Rand32::new(2);
    for round in 0..3000 {
        let (position, depth) = (random_position(&mut random, round % 41), 1 + round % 6);
        let expected = Ok(plain(position, depth));
        for kernel in Kernel::available() {
            let perft = Perft::new().with_kernel(kernel).with_table(usize::from(round % 7 == 0));
            assert_eq!(perft.count(position, depth, &()), expected, "{position} {depth}");
        }
    }
}

#[test]
fn perft_says_why_it_has_no_count() {
    let (perft, kings) = (Perft::new().with_table(16), position("B:WK32:BK1"));
    assert_eq!(perft.count(kings, 11, &()), Perft::new().count(kings, 11, &()));
    assert_eq!(perft.count(kings, 60, &()), Err(PerftError::TooMany));
    assert_eq!(perft.count(kings, 101, &()), Err(PerftError::TooDeep));
    assert_eq!(perft.count(Position::START, 20, &Stop), Err(Cancelled.into()));
    assert_eq!(perft.count(position("W::."), 100, &()), Ok(0));
}

#[test]
fn fen_is_read_as_people_write_it() {
    for (text, clean) in [
        ("B:W21-24:B1-3", "B:W21,22,23,24:B1,2,3"),
        ("W:W31,29,K15:B14,09.", "W:WK15,29,31:B9,14"),
        ("?:BK7-9:W20", "B:W20:BK7,K8,K9"),
        (" w : w 18, k10 : b 3, ", "W:WK10,18:B3"),
        ("[FEN \"W:W18:B3:H0:F12\"]", "W:W18:B3"),
        ("W:Wa1,Kc3:Bb8", "W:WK22,29:B1"),
        ("W:W1:B32", "W:WK1:BK32"),
        ("W::.", "W:W:B"),
        ("B:W:B5", "B:W:B5"),
    ] {
        assert_eq!(position(text).to_string(), clean);
    }
    assert_eq!(position("B:W21-32:B1-12"), Position::START);
}

#[test]
fn a_bad_fen_is_explained() {
    for (text, cause, column) in [
        ("B:W5,9:B1,9", "square 9 has two pieces", 11),
        ("B:W5,K5:B1", "square 5 has two pieces", 6),
        ("W:W31-50:B1-20", "`50` is not a square", 4),
        ("B:W0:B1", "`0` is not a square", 4),
        ("B:W9-5:B1", "runs backwards", 4),
        ("B:W5:W6", "listed twice", 6),
        ("B", "no pieces", 1),
        ("X:W5:B6", "not a side to move", 1),
        ("8/8/8/8/8/8/8/K6k w - - 0 1", "chess", 1),
        ("", "does not start", 1),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert!(error.cause.to_string().contains(cause), "{text}: {error}");
        assert_eq!(error.place.unwrap().column, column, "{text}");
    }
}

#[test]
fn mutated_fen_is_refused_or_reads_back_the_same() {
    let parts =
        [":", ",", "K", "W", "B", "-", ".", "0", "33", "99999999999", "a1", " ", "–", "\"", "?"];
    let (mut random, mut accepted) = (Rand32::new(3), 0);
    for round in 0..50_000 {
        let fen = random_position(&mut random, round % 12).to_string();
        let text = mutate(&mut random, &fen, &parts);
        match text.parse::<Position>() {
            Ok(read) => {
                accepted += 1;
                assert_eq!(read.board.us & read.board.them, 0, "{text}");
                assert_eq!(read.to_string().parse(), Ok(read), "{text}");
            }
            Err(error) => assert!(error.place.is_some() && error.help.is_some(), "{text}"),
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn an_illegal_move_names_its_rule() {
    for (fen, text, why) in [
        ("B:W21-32:B1-12", "22-18", "it is Black's turn"),
        ("B:W21-32:B1-12", "15-19", "no piece on 15"),
        ("B:W21-32:B1-12", "1-5", "not empty"),
        ("B:W21-32:B1-12", "11-19", "one square diagonally"),
        ("B:W21-32:B1-12", "11-45", "1 to 32"),
        ("B:W30:B15", "15-11", "only a king"),
        ("B:W30:BK15", "15-15", "cannot stay"),
        ("B:W15,23:B10", "10x19", "must go on"),
        ("B:W15:B10", "10-14", "can capture"),
        ("B:W26,27:B22", "22x31x24", "crowned on 31"),
        ("B:W32:B28", "28-32", "game is over"),
        ("B:W6,7,14,15:B2", "2x18", "ambiguous"),
        ("B:W30:B15", "hello", "not a move"),
    ] {
        let error = position(fen).read_move(text).unwrap_err();
        assert!(error.cause.to_string().contains(why), "{text}: {error}");
    }
    for text in ["11-15", "11x15", "11 15", "11 – 15", "F6-E5", "f6e5", "011-015"] {
        assert_eq!(Position::START.read_move(text).unwrap().to_string(), "11-15");
    }
}

#[test]
fn a_third_repetition_draws() {
    let mut game = Game::new(position("B:WK32:BK1"));
    for text in ["1-6", "32-27", "6-1", "27-32"].repeat(2) {
        assert_eq!(game.ending(), None);
        game.play(game.position().read_move(text).unwrap()).unwrap();
    }
    assert_eq!(game.ending(), Some(Ending::Repetition));
    assert!(game.play(Position::START.moves()[0]).is_err());
    game.undo();
    assert_eq!(game.ending(), None);
}

#[test]
fn forty_idle_moves_draw_and_a_mans_move_starts_the_count_again() {
    // The kings wander, each pair in its own half, and never come back to a position.
    fn wander(game: &mut Game, plies: usize) -> bool {
        let position = game.position();
        plies == 0
            || position.moves().into_iter().any(|next| {
                let at_home = (next.to().get() <= 16) == (position.side == Side::Black);
                let is_new = !game.positions().contains(&position.apply(next));
                if !(position.is_reversible(next) && at_home && is_new) {
                    return false;
                }
                game.push(next);
                wander(game, plies - 1) || game.undo().is_none()
            })
    }
    let mut game = Game::new(position("B:WK31,K32,29:BK1,K2,4"));
    assert!(wander(&mut game, 78));
    let mut reset = game.clone();
    assert!(wander(&mut game, 1) && game.ending().is_none());
    assert!(wander(&mut game, 1) && game.ending() == Some(Ending::FortyMoves));
    let man = reset.position().moves().into_iter().find(|m| m.from().get() == 4);
    reset.push(man.unwrap());
    assert!(wander(&mut reset, 5) && reset.ending().is_none());
}

#[test]
fn the_explained_shifts_give_the_first_hop_of_every_move() {
    let mut random = Rand32::new(4);
    for round in 0..2000 {
        let position = random_position(&mut random, round % 30);
        let first_hop = |m: Move| (m.from(), m.route().nth(1).unwrap());
        let mut expected: Vec<_> = position.moves().into_iter().map(first_hop).collect();
        let mut hops: Vec<_> = position.explain().shifts.into_iter().flat_map(|s| s.hops).collect();
        expected.dedup();
        hops.sort();
        assert_eq!(hops, expected, "{position}");
    }
}

#[test]
fn a_side_may_be_empty_in_any_spelling() {
    for fen in ["B:W:B5", "B::B5", "B:B5", "B:B5:W.", "B:W-:B5", "B:WK:B5;", "W:B:W:B5"] {
        assert_eq!(
            fen.parse().map(|read: Position| read.to_string()),
            Ok("B:W:B5".into()),
            "{fen}"
        );
    }
}
