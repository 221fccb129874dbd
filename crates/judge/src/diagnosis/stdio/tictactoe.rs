//! The usual mistakes in choosing and naming a move.

use gridlab_engine::board::Square;
use gridlab_engine::tictactoe::{Game, Player, Position, solve_every_move};

use super::{MIN_CASES, Pattern, Sample};

/// A column and a row as printed, each counted from 0.
type Place = (i32, i32);
/// From the square that was printed to the one that was meant.
type Rename = fn(Place) -> Place;

#[rustfmt::skip]
const NAMINGS: &[(Rename, &str)] = &[
    (|(x, y)| (x, 2 - y), "counts the rows from the top. Row 1 is at the bottom, and is the last line of the input"),
    (|(x, y)| (2 - x, y), "counts the columns from the right. Column a is on the left"),
    (|(x, y)| (2 - y, 2 - x), "swaps the row and the column. The letter is the place within a line of the input, and the number tells the line"),
    (|(x, y)| (y, x), "swaps the row and the column. The letter is the place within a line of the input, and the number tells the line"),
    (|(x, y)| (y, 2 - x), "swaps the row and the column, and counts the rows from the top. The letter is the column, and row 1 is at the bottom"),
    (|(x, y)| (2 - x, 2 - y), "counts from the top right. Column a is on the left, and row 1 at the bottom"),
    (|(x, y)| (x, y + 1), "prints a row that is one too small. The rows are 1, 2 and 3"),
    (|(x, y)| (x, y - 1), "prints a row that is one too large. The rows are 1, 2 and 3"),
    (|(x, y)| (x, 1 - y), "counts the rows from 0 at the top. Row 1 is at the bottom, and row 3 at the top"),
];

struct Turn {
    position: Position,
    played: Place,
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
        return Some(Pattern::Explained(format!(
            "It chooses well, but names the square wrongly: in all {} cases it {naming}.",
            turns.len()
        )));
    }
    let only = |holds: &dyn Fn(&Turn) -> bool| {
        failed.iter().all(|turn| holds(turn)) && !turns.iter().all(holds)
    };
    let explained = |text: &str| Some(Pattern::Explained(text.into()));
    if let Some(side) =
        Player::ALL.into_iter().find(|&side| only(&|turn| turn.position.to_move() == side))
    {
        return explained(&format!(
            "It fails only when {side} is to move. Check how it tells whose turn it is: X moves when both have equally many marks."
        ));
    }
    let mut squares = Game::CLASSIC.size().squares();
    if let Some(missed) = squares.find(|&at| only(&|turn| turn.must_play(at))) {
        let cause = match place(missed) {
            (0, 2) => " If the program numbers it 0, look for a test that takes 0 for no square.",
            _ => "",
        };
        return explained(&format!("Every win or block that it misses is on {missed}.{cause}"));
    }
    if only(&|turn| {
        !turn.wins().is_empty() && turn.blocks().iter().any(|&at| place(at) == turn.played)
    }) {
        return explained(
            "In every failure it blocks, though it could win at once. Look for a win first, and for a block only after that.",
        );
    }
    if let Some((name, _)) =
        lines().iter().find(|(_, lines)| only(&|turn| turn.misses_one_of(lines)))
    {
        return explained(&format!(
            "Every win or block that it misses is on {name}. Check the squares that it has for that."
        ));
    }
    if only(&|turn| turn.wins().is_empty() && !turn.blocks().is_empty()) {
        return explained(
            "It takes every win, and fails only where it must block. When it cannot win at once, look for a line that the opponent lacks one mark of, and take that square.",
        );
    }
    if only(&|turn| !turn.wins().is_empty()) {
        return explained(
            "It fails only where it could win at once. Look first for a line that lacks one mark of its own.",
        );
    }
    let is_taken =
        |turn: &&Turn| square(turn.played).is_none_or(|at| turn.position.play(at).is_err());
    failed
        .iter()
        .all(is_taken)
        .then(|| Pattern::Seen("In every failure, the square that it names is not free.".into()))
}

fn turn(sample: &Sample) -> Option<Turn> {
    let position = Position::parse(&sample.input, Some(Game::CLASSIC.size()), 3).ok()?;
    let named = pattern!(r"(?i)\b([a-d]) ?(\d)\b").captures_iter(sample.output).last()?;
    let column = "abcd".find(&named[1].to_lowercase())? as i32;
    let row: i32 = named[2].parse().ok()?;
    Some(Turn { position, played: (column, row - 1), passed: sample.failure.is_none() })
}

fn square((x, y): Place) -> Option<Square> {
    Some(Square::new(x.try_into().ok()?, y.try_into().ok()?))
}

fn place(square: Square) -> Place {
    (square.x as i32, square.y as i32)
}

/// Each line alone, then the lines of each kind, with their names.
fn lines() -> Vec<(String, Vec<[Place; 3]>)> {
    let rows = [0, 1, 2].map(|y| [(0, y), (1, y), (2, y)]);
    let columns = [0, 1, 2].map(|x| [(x, 0), (x, 1), (x, 2)]);
    let diagonals = [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]];
    let alone = |line: &[Place; 3]| {
        let names: Vec<_> = line.iter().filter_map(|&at| Some(square(at)?.to_string())).collect();
        (format!("the line {}", names.join(", ")), vec![*line])
    };
    let kinds = [("a row", &rows[..]), ("a column", &columns), ("a diagonal", &diagonals)];
    let each = kinds.iter().flat_map(|(_, lines)| lines.iter().map(alone));
    each.chain(kinds.map(|(name, lines)| (name.into(), lines.to_vec()))).collect()
}

impl Turn {
    fn is_right(&self, played: Place) -> bool {
        let solution = solve_every_move(self.position, &());
        let mut keeping = solution.moves.iter().filter(|option| option.value == solution.value);
        keeping.any(|option| place(option.square) == played)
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
    fn misses_one_of(&self, lines: &[[Place; 3]]) -> bool {
        let board = self.position.to_string();
        let mark = |(x, y): Place| board.as_bytes()[(4 * (2 - y) + x) as usize];
        lines.iter().any(|line| {
            let mut marks = line.map(mark);
            marks.sort_unstable();
            &marks == b".XX" || &marks == b".OO"
        })
    }
}
