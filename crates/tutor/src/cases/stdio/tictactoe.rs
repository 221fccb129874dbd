//! The usual mistakes in choosing and naming a move.

use gridlab_engine::board::Square;
use gridlab_engine::tictactoe::{Game, Player, Position, solve_every_move};
use gridlab_messages::{Message, message};
use gridlab_text::pattern;

use super::sample::{MIN_CASES, Sample};
use crate::cases::pattern::Pattern;
use crate::finding::Hit;

/// A column and a row as printed, each counted from 0.
type Cell = (i32, i32);
/// From the square that was printed to the one that was meant.
type Rename = fn(Cell) -> Cell;

/// Each with the name of its sign in the rule.
const NAMINGS: &[(Rename, &str)] = &[
    (|(x, y)| (x, 2 - y), "from-top"),
    (|(x, y)| (2 - x, y), "from-right"),
    (|(x, y)| (2 - y, 2 - x), "swapped"),
    (|(x, y)| (y, x), "swapped"),
    (|(x, y)| (y, 2 - x), "swapped-from-top"),
    (|(x, y)| (2 - x, 2 - y), "from-top-right"),
    (|(x, y)| (x, y + 1), "row-too-small"),
    (|(x, y)| (x, y - 1), "row-too-large"),
    (|(x, y)| (x, 1 - y), "from-zero"),
];

struct Turn {
    position: Position,
    played: Cell,
    passed: bool,
}

pub(super) fn pattern(samples: &[Sample]) -> Option<Pattern> {
    let turns: Vec<Turn> = samples.iter().map(turn).collect::<Option<_>>()?;
    let failed: Vec<&Turn> = turns.iter().filter(|turn| !turn.passed).collect();
    if failed.len() < MIN_CASES {
        return None;
    }
    let is_meant = |rename: Rename| turns.iter().all(|turn| turn.is_right(rename(turn.played)));
    if let Some((_, naming)) = NAMINGS.iter().find(|naming| is_meant(naming.0)) {
        return Some(Pattern::reproduced(
            "square-named-wrongly",
            naming,
            turns.len(),
            Hit::default(),
        ));
    }
    let only = |holds: &dyn Fn(&Turn) -> bool| {
        failed.iter().all(|turn| holds(turn)) && !turns.iter().all(holds)
    };
    let explained = |name, hit| Some(Pattern::explained("win-or-block-missed", name, hit));
    if let Some(side) =
        Player::ALL.into_iter().find(|&side| only(&|turn| turn.position.to_move() == side))
    {
        return explained("side", Hit::default().with("side", side.to_string()));
    }
    let mut squares = Game::CLASSIC.size().squares();
    if let Some(missed) = squares.find(|&at| only(&|turn| turn.must_play(at))) {
        let name = if cell(missed) == (0, 2) { "first-square" } else { "square" };
        return explained(name, Hit::default().with("square", missed.to_string()));
    }
    if only(&|turn| {
        !turn.wins().is_empty() && turn.blocks().iter().any(|&at| cell(at) == turn.played)
    }) {
        return explained("blocks-first", Hit::default());
    }
    if let Some((name, _)) =
        lines().iter().find(|(_, lines)| only(&|turn| turn.misses_one_of(lines)))
    {
        return explained("line", Hit::default().with("line", name));
    }
    if only(&|turn| turn.wins().is_empty() && !turn.blocks().is_empty()) {
        return explained("never-blocks", Hit::default());
    }
    if only(&|turn| !turn.wins().is_empty()) {
        return explained("never-wins", Hit::default());
    }
    let is_taken =
        |turn: &&Turn| square(turn.played).is_none_or(|at| turn.position.play(at).is_err());
    failed.iter().all(is_taken).then(|| Pattern::Seen(message!("tutor-square-not-free")))
}

fn turn(sample: &Sample) -> Option<Turn> {
    let position = Position::parse(&sample.input, Some(Game::CLASSIC.size()), 3).ok()?;
    let named = pattern!(r"(?i)\b([a-d]) ?(\d)\b").captures_iter(sample.output).last()?;
    let column = "abcd".find(&named[1].to_lowercase())? as i32;
    let row: i32 = named[2].parse().ok()?;
    Some(Turn { position, played: (column, row - 1), passed: sample.failure.is_none() })
}

fn square((x, y): Cell) -> Option<Square> {
    Some(Square::new(x.try_into().ok()?, y.try_into().ok()?))
}

fn cell(square: Square) -> Cell {
    (square.x as i32, square.y as i32)
}

/// Each line alone, then the lines of each kind, with their names.
fn lines() -> Vec<(Message, Vec<[Cell; 3]>)> {
    let rows = [0, 1, 2].map(|y| [(0, y), (1, y), (2, y)]);
    let columns = [0, 1, 2].map(|x| [(x, 0), (x, 1), (x, 2)]);
    let diagonals = [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]];
    let alone = |line: &[Cell; 3]| {
        let names: Vec<_> = line.iter().filter_map(|&at| Some(square(at)?.to_string())).collect();
        (message!("tutor-line-of", squares = names.join(", ")), vec![*line])
    };
    let kinds = [
        (message!("tutor-any-row"), &rows[..]),
        (message!("tutor-any-column"), &columns),
        (message!("tutor-any-diagonal"), &diagonals),
    ];
    let each = kinds.iter().flat_map(|(_, lines)| lines.iter().map(alone));
    each.chain(kinds.iter().map(|(name, lines)| (name.clone(), lines.to_vec()))).collect()
}

impl Turn {
    fn is_right(&self, played: Cell) -> bool {
        let solution = solve_every_move(self.position, &());
        let mut keeping = solution.moves.iter().filter(|option| option.value == solution.value);
        keeping.any(|option| cell(option.square) == played)
    }

    /// Whether `at` wins, or blocks where nothing wins.
    fn must_play(&self, at: Square) -> bool {
        let wins = self.wins();
        if wins.is_empty() { self.blocks() } else { wins }.contains(&at)
    }

    fn wins(&self) -> Vec<Square> {
        self.completing(self.position.to_move())
    }

    fn blocks(&self) -> Vec<Square> {
        self.completing(!self.position.to_move())
    }

    fn completing(&self, side: Player) -> Vec<Square> {
        self.position.threats(side).iter().map(|threat| threat.square).collect()
    }

    /// Whether one of `lines` lacks one mark, for either side.
    fn misses_one_of(&self, lines: &[[Cell; 3]]) -> bool {
        let board = self.position.to_string();
        let mark = |(x, y): Cell| board.as_bytes()[(4 * (2 - y) + x) as usize];
        lines.iter().any(|line| {
            let mut marks = line.map(mark);
            marks.sort_unstable();
            &marks == b".XX" || &marks == b".OO"
        })
    }
}
