use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};

use oorandom::Rand32;

use super::bits::{self, Symmetry};
use super::lines::OpenLines;
use super::prover::{Finding, Prover, UNLIMITED};
use super::*;
use crate::Watch;
use crate::board::{Size, Square};

fn game(width: u32, height: u32, k: u32) -> Game {
    Game::new(Size::new(width, height).unwrap(), k).unwrap()
}

/// Minimax that knows only the rules, and remembers what it has seen.
struct Plain {
    lines: Vec<u64>,
    known: HashMap<[u64; 3], Value>,
}

impl Plain {
    fn new(game: Game) -> Self {
        Self { lines: game.lines().collect(), known: HashMap::new() }
    }

    fn of(&mut self, position: Position) -> Value {
        self.value(position.sides(), position.empty())
    }

    fn value(&mut self, [mover, other]: [u64; 2], empty: u64) -> Value {
        if let Some(&value) = self.known.get(&[mover, other, empty]) {
            return value;
        }
        if self.lines.iter().any(|line| line & !other == 0) {
            return Value::Loss;
        }
        let mut best = if empty == 0 { Value::Draw } else { Value::Loss };
        for cell in bits::each(empty) {
            if best != Value::Win {
                let value = !self.value([other, mover | cell], empty ^ cell);
                best = if value == Value::Loss { best } else { value };
            }
        }
        self.known.insert([mover, other, empty], best);
        best
    }
}

/// Unfinished positions with `empty` squares left. Moves that leave a threat are avoided where
/// possible, for a position with one is seldom hard.
fn random_positions(seed: u64, count: usize, empty: u32) -> impl Iterator<Item = Position> {
    let mut random = Rand32::new(seed);
    let attempt = move || {
        let (width, height) = (random.rand_range(2..9), random.rand_range(2..7));
        let mut position = Position::start(game(width, height, random.rand_range(3..6)));
        let calm = random.rand_range(0..4) != 0;
        while position.empty().count_ones() > empty {
            let children: Vec<_> = position.moves().map(|m| position.play(m).unwrap()).collect();
            let picks = (0..8).map(|_| random.rand_u32() as usize % children.len().max(1));
            let picks: Vec<_> = picks.filter_map(|pick| children.get(pick)).collect();
            let quiet =
                picks.iter().find(|child| calm && child.threats(!child.to_move()).is_empty());
            position = **quiet.or(picks.first())?;
        }
        let open =
            |player| position.game().lines().filter(move |l| l & position.marks(player) == 0);
        let lively = open(Player::X).count() + open(Player::O).count() >= 5;
        (lively && position.status() == Status::Playing).then_some(position)
    };
    std::iter::repeat_with(attempt).flatten().take(count)
}

/// Checks the prover's value, its move, and every move's value.
fn check_proof(position: Position, plain: &mut Plain) -> Value {
    let (value, context) = (plain.of(position), format!("{position}, {}", position.game()));
    let alone = solve::settle(position, &[], &()).0;
    let with_moves = solve::settle(position, &Vec::from_iter(position.moves()), &()).0;
    let mut after = |square| !plain.of(position.play(square).unwrap());
    for solution in [alone, with_moves] {
        assert_eq!([solution.value, after(solution.best.unwrap())], [value; 2], "{context}");
        for judged in solution.moves {
            assert_eq!(judged.value, after(judged.square), "{context}, {}", judged.square);
        }
    }
    value
}

#[test]
fn proofs_agree_with_minimax_on_random_positions() {
    let positions = random_positions(1, 700, 9).chain(random_positions(2, 60, 12));
    let values: Vec<_> = positions.map(|p| check_proof(p, &mut Plain::new(p.game()))).collect();
    for value in [Value::Win, Value::Draw, Value::Loss] {
        assert!(values.iter().filter(|&&found| found == value).count() >= 20, "few are a {value}");
    }
}

#[test]
#[ignore = "takes a minute or two"]
fn proofs_agree_with_minimax_on_deeper_positions() {
    for position in random_positions(3, 5000, 10).chain(random_positions(4, 150, 14)) {
        check_proof(position, &mut Plain::new(position.game()));
    }
}

#[test]
fn proofs_agree_with_minimax_on_every_tiny_board() {
    let sizes = (1..=8).flat_map(|width| (1..=8).map(move |height| (width, height)));
    for (width, height) in sizes.filter(|(width, height)| width * height <= 10) {
        for game in (1..=5).map(|k| game(width, height, k)) {
            check_proof(Position::start(game), &mut Plain::new(game));
        }
    }
    let mut plain = Plain::new(Game::CLASSIC);
    for position in classic_positions().into_iter().filter(|p| p.status() == Status::Playing) {
        check_proof(position, &mut plain);
    }
}

/// A zone that claims too much spoils a value only rarely, so the claim itself is checked. The
/// table is tiny, so that entries are replaced.
#[test]
fn a_defence_survives_the_loss_of_all_outside_its_zone() {
    let mut narrow = 0;
    for position in random_positions(5, 1500, 11) {
        let (mut plain, [mover, other]) = (Plain::new(position.game()), position.sides());
        let mut prover = Prover::new(position.game(), 8, &());
        prover.allow(u64::MAX);
        if let Ok(Finding::Hold(zone)) = prover.attack(mover, other, UNLIMITED) {
            let given = mover | position.empty() & !zone;
            assert_eq!(zone & !position.empty(), 0, "{position}");
            assert!(plain.lines.iter().all(|line| line & !given != 0), "{position}");
            assert_ne!(plain.value([given, other], zone), Value::Win, "{position}");
            narrow += u32::from(given != mover);
        }
    }
    assert!(narrow > 300);
}

#[test]
fn pairs_and_potential_each_prove_something_of_their_own() {
    let proofs = |game: Game| {
        let open = OpenLines::new(&Vec::from_iter(game.lines()), 0, 0);
        [pairing::by_pairs(open.gaps()), pairing::by_potential(open.gaps())].map(|p| p.is_some())
    };
    assert_eq!(proofs(game(3, 3, 3)), [false, false]);
    assert_eq!(proofs(game(8, 1, 3)), [true, false]);
    assert!(proofs(game(5, 5, 5))[1]);
}

#[test]
fn empty_boards_have_their_published_values() {
    let draws = [(3, 3, 3), (4, 4, 4), (5, 5, 4), (6, 6, 5), (7, 7, 5)];
    let wins = [(4, 3, 3), (4, 4, 3), (6, 5, 4), (5, 6, 4)];
    for (games, value) in [(&draws[..], Value::Draw), (&wins[..], Value::Win)] {
        for &(width, height, k) in games {
            let start = Position::start(game(width, height, k));
            let solution = solve(start, &());
            assert_eq!(solution.value, value, "{}", start.game());
            assert_eq!(solve(start.play(solution.best.unwrap()).unwrap(), &()).value, !value);
        }
    }
}

#[test]
fn a_cancelled_search_claims_nothing() {
    struct Impatient(AtomicU32);
    impl Watch for Impatient {
        fn cancelled(&self) -> bool {
            self.0.fetch_add(1, Ordering::Relaxed) >= 3
        }
    }
    let start = Position::start(game(8, 8, 5));
    let solution = solve_every_move(start, &Impatient(0.into()));
    assert_eq!((solution.value, solution.best, solution.moves.len()), (Value::Unknown, None, 64));
    assert!(solution.moves.iter().all(|judged| judged.value == Value::Unknown));
    assert!(start.play(choose_move(start, &Impatient(0.into())).unwrap()).is_ok());
}

#[test]
fn on_3x3_wins_are_quickest_and_losses_slowest() {
    // Scores for the side to move, worked back from the end: 100 less the plies, signed.
    let mut scores: HashMap<Position, i32> = HashMap::new();
    for position in classic_positions().into_iter().rev() {
        let after = |square| {
            let theirs = scores[&position.play(square).unwrap()];
            theirs.signum() - theirs
        };
        let at_end = if position.status() == Status::Drawn { 0 } else { -100 };
        let score = position.moves().map(after).max().unwrap_or(at_end);
        let solution = solve(position, &());
        let value = [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize];
        let plies = (score != 0).then_some(100 - score.unsigned_abs());
        assert_eq!((solution.value, solution.plies), (value, plies), "{position}");
        assert_eq!(solution.best.map(after), position.moves().map(after).max(), "{position}");
        assert_eq!(choose_move(position, &()), solution.best);
        scores.insert(position, score);
    }
}

#[test]
fn numbers_and_board_agree_on_every_position() {
    let positions = classic_positions();
    assert_eq!(positions.len(), 5478);
    for position in positions {
        let numbers = Fifteen::of(position).unwrap();
        for player in Player::ALL {
            let hand = numbers.hand(player);
            let number = |&square: &Square| Fifteen::number(square).unwrap();
            let threats = position.threats(player).into_iter();
            let mut on_board: Vec<(u8, u32)> = threats
                .map(|t| (number(&t.square), t.line.iter().map(|at| 1 << number(at)).sum()))
                .collect();
            let set = |numbers: [u8; 3]| numbers.iter().map(|number| 1 << number).sum::<u32>();
            let triples = |m: u8| hand.pairs(15 - m).map(move |[a, b]| (m, set([a, b, m])));
            let mut by_sums: Vec<_> = numbers.winning_numbers(player).flat_map(triples).collect();
            on_board.sort();
            by_sums.sort();
            assert_eq!(on_board, by_sums, "{position}");
            let has_15 = hand.numbers().any(|m| hand.pairs(15 - m).any(|pair| !pair.contains(&m)));
            assert_eq!(has_15, position.status() == Status::Won(player), "{position}");
        }
    }
}

#[test]
fn exactly_the_reachable_boards_are_read() {
    let reachable: std::collections::HashSet<_> = classic_positions().into_iter().collect();
    let board = |code: usize| (0..9).map(|i| ['.', 'X', 'O'][code / 3usize.pow(i) % 3]).collect();
    let read: Vec<Position> =
        (0..19683).map(board).filter_map(|b: String| b.parse().ok()).collect();
    assert_eq!(read.len(), reachable.len());
    assert!(read.iter().all(|p| reachable.contains(p) && p.to_string().parse() == Ok(*p)));
    let two_lines = "XXX.O/OO.O./XXX.O".parse::<Position>().unwrap_err();
    assert!(two_lines.cause.to_string().contains("no single last move"));
}

#[test]
fn the_census_has_the_published_counts() {
    let c = census(Game::CLASSIC).unwrap();
    assert_eq!([c.positions, c.unfinished, c.classes], [5478, 4520, 765]);
    assert_eq!([c.games, c.x_wins, c.o_wins, c.draws], [255_168, 131_184, 77_904, 46_080]);
    // Nobody can win, so every order of the six squares is a game.
    assert_eq!(census(game(3, 2, 4)).unwrap().draws, 720);
    assert_eq!(census(game(5, 4, 4)), None);
}

#[test]
fn symmetries_keep_lines_and_can_be_undone() {
    for game in [game(8, 8, 5), game(5, 5, 4), game(7, 3, 3), game(1, 6, 2)] {
        let (size, lines) = (game.size(), Vec::from_iter(game.lines()));
        for (way, &line) in Symmetry::all(size).flat_map(|w| lines.iter().map(move |l| (w, l))) {
            assert!(lines.contains(&way.apply(size, line)));
            assert_eq!(way.undo(size, way.apply(size, line)), line);
        }
    }
    assert_eq!(OpenLines::new(&Vec::from_iter(game(8, 8, 2).lines()), 0, 0).gaps().len(), 210);
}

#[test]
fn a_board_reads_alike_however_it_is_drawn() {
    for text in [
        "X.O,.X.,...",
        "X.O,\n.X.,\n...",
        "|X|.|O|\n|.|X|.|\n|.|.|.|",
        "X|.|O|\n.|X|.|\n.|.|.|",
        "x-o\n-x-\n---",
        "Week 3, problem 1\n\n3  X . O\n2  + X .\n1  . . .\n   a b c\n\nO to move.",
        " X |   | O \n---+---+---\n   | X |   \n---+---+---\n   |   |   ",
        "X| |O\n-----\n |X|\n-----\n | |",
        "┌───┬───┬───┐\n│ X │   │ O │\n│   │ X │   │\n│   │   │   │\n└───┴───┴───┘",
        "X,,O\n,X,\n,,",
        "X,,O\n,X,\n,,\n,,",
        "X\t\tO\n\tX\t\n\t\t\n",
        "|X-O|\n|-X-|\n|---|",
        "X+O\n+X+\n+++",
        "+---+\n|X.O|\n|.X.|\n|...|\n+---+",
        "\"X\";\".\";\"O\"\n.;X;.\n.;.;.",
        "X\t.\tO\n.\tX\t.\n.\t.\t.",
    ] {
        assert_eq!(
            text.parse().map(|it: Position| it.to_string()),
            Ok("X.O/.X./...".into()),
            "{text}"
        );
    }
    assert_eq!(" | | \n |X| \n | | ".parse(), ".../.X./...".parse::<Position>());
    assert!("XOXO / XOXO / OXOX".parse::<Position>().is_ok());
    assert!(
        "X  \n O \n  X"
            .parse::<Position>()
            .unwrap_err()
            .cause
            .to_string()
            .contains("spaces are not")
    );
    for (text, line) in [("X.Q\n...\n...", 1), ("X..\n...\nqq.", 3), ("X..\nsee below\n...", 2)] {
        assert_eq!(text.parse::<Position>().unwrap_err().place.unwrap().line, line, "{text}");
    }
}
