//! The usual mistakes in listing the moves of checkers.

use std::collections::{BTreeSet, HashMap};

use super::sample::Sample;
use crate::cases::pattern::Pattern;
use crate::finding::Hit;

/// A row from Black's side and a column, each from 0.
type Cell = (i32, i32);

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    OptionalCapture,
    OnlyOwnCaptureBinds,
    NoCaptures,
    OneJump,
    StopsEarly,
    KingsAsMen,
    MenAsKings,
    MenCaptureBackwards,
    Reversed,
    AllAsBlack,
    CrownedGoesOn,
    OwnSquareTaken,
    JumpsOwn,
    LandsAnywhere,
    StepsAnywhere,
}

/// Each with the name of its sign in the rule.
const USUAL: &[(Mistake, &str)] = &[
    (Mistake::OptionalCapture, "optional-capture"),
    (Mistake::OnlyOwnCaptureBinds, "only-own-capture-binds"),
    (Mistake::NoCaptures, "no-captures"),
    (Mistake::OneJump, "one-jump"),
    (Mistake::StopsEarly, "stops-early"),
    (Mistake::KingsAsMen, "kings-as-men"),
    (Mistake::MenAsKings, "men-as-kings"),
    (Mistake::MenCaptureBackwards, "men-capture-backwards"),
    (Mistake::Reversed, "reversed"),
    (Mistake::AllAsBlack, "all-as-black"),
    (Mistake::CrownedGoesOn, "crowned-goes-on"),
    (Mistake::OwnSquareTaken, "own-square-taken"),
    (Mistake::JumpsOwn, "jumps-own"),
    (Mistake::LandsAnywhere, "lands-anywhere"),
    (Mistake::StepsAnywhere, "steps-anywhere"),
];

struct Board {
    is_blacks_turn: bool,
    /// Whether each piece is a king.
    own: HashMap<Cell, bool>,
    enemies: HashMap<Cell, bool>,
}

pub(super) fn pattern(samples: &[Sample]) -> Option<Pattern> {
    let read = |sample: &Sample| {
        let board = Board::read(&sample.input)?;
        let answer = match sample.failure {
            Some(_) => serde_json::from_value(sample.got()?.clone()).ok()?,
            None => board.moves(Mistake::None),
        };
        Some((board, answer))
    };
    let boards: Vec<(Board, BTreeSet<String>)> = samples.iter().map(read).collect::<Option<_>>()?;
    let fits = |mistake| boards.iter().all(|(board, answer)| board.moves(mistake) == *answer);
    // A move that is printed twice is wrong, and leaves the set as it is.
    let (_, name) = USUAL.iter().find(|usual| fits(usual.0)).filter(|_| !fits(Mistake::None))?;
    Some(Pattern::reproduced("checkers-rules", name, boards.len(), Hit::default()))
}

fn is_on_board((row, column): Cell) -> bool {
    (0..8).contains(&row) && (0..8).contains(&column)
}

fn written(route: &[Cell], sign: &str) -> String {
    let numbers = route.iter().map(|(row, column)| (4 * row + column / 2 + 1).to_string());
    numbers.collect::<Vec<_>>().join(sign)
}

impl Board {
    fn read(fen: &str) -> Option<Self> {
        let mut parts = fen.trim().split(':');
        let is_blacks_turn = parts.next()? == "B";
        let piece = |word: &str| {
            let index = word.trim_start_matches('K').parse::<i32>().ok()? - 1;
            Some(((index / 4, 2 * (index % 4) + 1 - index / 4 % 2), word.starts_with('K')))
        };
        let mut side = || Some(parts.next()?.get(1..)?.split(',').filter_map(piece).collect());
        let (white, black) = (side()?, side()?);
        let (own, enemies) = if is_blacks_turn { (black, white) } else { (white, black) };
        Some(Self { is_blacks_turn, own, enemies })
    }

    fn is_taken(&self, cell: Cell) -> bool {
        self.own.contains_key(&cell) || self.enemies.contains_key(&cell)
    }

    fn directions(&self, is_king: bool, mistake: Mistake) -> impl Iterator<Item = Cell> {
        let goes_down = (self.is_blacks_turn != (mistake == Mistake::Reversed))
            || mistake == Mistake::AllAsBlack;
        let both_ways =
            (is_king && mistake != Mistake::KingsAsMen) || mistake == Mistake::MenAsKings;
        let all = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        all.into_iter().filter(move |(down, _)| both_ways || (*down > 0) == goes_down)
    }

    fn moves(&self, mistake: Mistake) -> BTreeSet<String> {
        let mut captures = BTreeSet::new();
        let mut steps = BTreeSet::new();
        for (&from, &is_king) in &self.own {
            let before = captures.len();
            if mistake != Mistake::NoCaptures {
                let both_ways = is_king || mistake == Mistake::MenCaptureBackwards;
                self.jump(&[from], both_ways, mistake, &mut captures);
            }
            if mistake == Mistake::OnlyOwnCaptureBinds && captures.len() > before {
                continue;
            }
            for (down, right) in self.directions(is_king, mistake) {
                let to = (from.0 + down, from.1 + right);
                if is_on_board(to) && (!self.is_taken(to) || mistake == Mistake::StepsAnywhere) {
                    steps.insert(written(&[from, to], "-"));
                }
            }
        }
        if captures.is_empty()
            || matches!(mistake, Mistake::OptionalCapture | Mistake::OnlyOwnCaptureBinds)
        {
            captures.extend(steps);
        }
        captures
    }

    /// Adds each capture that begins with `route`.
    fn jump(
        &self,
        route: &[Cell],
        is_king: bool,
        mistake: Mistake,
        captures: &mut BTreeSet<String>,
    ) {
        let at = route[route.len() - 1];
        let between = |one: Cell, other: Cell| ((one.0 + other.0) / 2, (one.1 + other.1) / 2);
        let has_jumped = route.len() > 1;
        let is_king = is_king || (mistake == Mistake::CrownedGoesOn && has_jumped && at.0 % 7 == 0);
        let mut goes_on = false;
        for (down, right) in self.directions(is_king, mistake) {
            let over = (at.0 + down, at.1 + right);
            let to = (over.0 + down, over.1 + right);
            let is_prey = self.enemies.contains_key(&over)
                || (mistake == Mistake::JumpsOwn && self.is_taken(over));
            let is_new = route.windows(2).all(|jump| between(jump[0], jump[1]) != over);
            let is_left = to == route[0] && mistake != Mistake::OwnSquareTaken;
            let is_free = !self.is_taken(to) || is_left || mistake == Mistake::LandsAnywhere;
            if is_prey
                && is_new
                && is_free
                && is_on_board(to)
                && !(has_jumped && mistake == Mistake::OneJump)
            {
                self.jump(&[route, &[to]].concat(), is_king, mistake, captures);
                goes_on = true;
            }
        }
        if has_jumped && (!goes_on || mistake == Mistake::StopsEarly) {
            captures.insert(written(route, "x"));
        }
    }
}

#[test]
fn each_mistake_gives_its_own_moves() {
    for (fen, mistake, moves) in [
        ("B:W14,15,23:B10", Mistake::None, "10x17 10x19x26"),
        ("B:W14,15,23:B10", Mistake::OneJump, "10x17 10x19"),
        ("B:W15:B10", Mistake::OptionalCapture, "10-14 10x19"),
        ("B:W26,27:B22", Mistake::CrownedGoesOn, "22x31x24"),
        ("W:WK19:B1", Mistake::KingsAsMen, "19-15 19-16"),
    ] {
        let found = Vec::from_iter(Board::read(fen).unwrap().moves(mistake));
        assert_eq!(found.join(" "), moves, "{fen}");
    }
}
