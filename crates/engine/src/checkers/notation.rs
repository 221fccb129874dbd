//! Moves as people write them, and why one is not legal.

use std::fmt;

use gridlab_messages::{Message, message};

use super::{Move, Position, SquareNumber};
use crate::ParseError;
use crate::board::{Figure, Square};
use crate::wording::quote;

/// More squares than any capture has.
const LONGEST: usize = 24;

/// A move as it stands in a text, not yet held against a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Written {
    /// The squares' numbers, which may be out of range. A light square is 0.
    pub squares: Vec<u32>,
    /// The first separator: `-`, `x` or `:`. People mix them up, so it does not choose the move.
    pub separator: char,
    /// The squares were named, as in `c3-d4`.
    pub algebraic: bool,
}

impl Written {
    /// The move at the start of `text`, and the text after it.
    pub fn scan(text: &str) -> Option<(Self, &str)> {
        let (first, algebraic, mut rest) = scan_square(text)?;
        let mut written = Self { squares: vec![first], separator: '-', algebraic };
        while written.squares.len() < LONGEST {
            let spaced = rest.trim_start_matches(' ');
            let (separator, next) = match spaced.chars().next() {
                Some(c @ ('-' | '‐'..='—' | '−')) => ('-', &spaced[c.len_utf8()..]),
                Some(c @ ('x' | 'X' | '×')) => ('x', &spaced[c.len_utf8()..]),
                Some(':') if rest.starts_with(':') && !rest.starts_with(": ") => (':', &rest[1..]),
                _ if algebraic => ('-', rest),
                _ => break,
            };
            // In `11-15 - 22-18` the lone dash stands between two moves.
            let apart = spaced.len() < rest.len() || next.starts_with(' ');
            if apart && written.squares.len() > 1 && separator == '-' {
                break;
            }
            let next = if next.len() < rest.len() { next.trim_start_matches(' ') } else { next };
            let Some((square, _, after)) = scan_square(next).filter(|s| s.1 == algebraic) else {
                break;
            };
            if written.squares.len() == 1 {
                written.separator = separator;
            }
            written.squares.push(square);
            rest = after;
        }
        (written.squares.len() > 1).then_some((written, rest))
    }

    /// The same move on a board that is turned round.
    pub fn turn(&mut self) {
        self.squares.iter_mut().filter(|n| matches!(n, 1..=32)).for_each(|n| *n = 33 - *n);
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_step = self.separator == '-' && self.squares.len() == 2;
        let squares: Vec<String> = self.squares.iter().map(u32::to_string).collect();
        f.write_str(&squares.join(if is_step { "-" } else { "x" }))
    }
}

/// The square at the start of `text`, whether it was named by letter, and the text after it.
fn scan_square(text: &str) -> Option<(u32, bool, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 {
        return (digits <= 3)
            .then(|| Some((text[..digits].parse().ok()?, false, &text[digits..])))?;
    }
    let (name, rest) = text.split_at_checked(2)?;
    let number = SquareNumber::of(square_name(name)?).map_or(0, SquareNumber::get);
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((number, true, rest))
}

/// A square from `a1` to `h8`.
pub(super) fn square_name(name: &str) -> Option<Square> {
    let &[column, row] = name.as_bytes() else { return None };
    let (x, y) = (column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'));
    (x < 8 && y < 8).then(|| Square::new(x.into(), y.into()))
}

/// `a, b or c`.
pub(super) fn either(moves: &[Move]) -> Message {
    Message::one_of(moves.iter().map(Message::verbatim))
}

fn numbers(legal: Move) -> impl Iterator<Item = u32> {
    legal.route().map(SquareNumber::get)
}

/// The `legal` moves that `squares` may mean: the one with that route, or else those with the same
/// ends that pass its other squares. Routes that take the same pieces count once.
pub(super) fn meanings(legal: &[Move], squares: &[u32]) -> Vec<Move> {
    if let Some(&exact) = legal.iter().find(|&&m| numbers(m).eq(squares.iter().copied())) {
        return vec![exact];
    }
    let mut found: Vec<Move> = Vec::new();
    for &candidate in legal {
        let mut route = numbers(candidate);
        let fits = squares.first() == Some(&candidate.from().get())
            && squares.last() == Some(&candidate.to().get())
            && squares.iter().all(|&square| route.any(|passed| passed == square));
        if fits && found.iter().all(|other| other.taken != candidate.taken) {
            found.push(candidate);
        }
    }
    found
}

/// Whether `squares` is the first part of one of the `legal` captures.
pub(super) fn is_unfinished(legal: &[Move], squares: &[u32]) -> bool {
    let starts = |&m: &Move| numbers(m).take(squares.len()).eq(squares.iter().copied());
    legal.iter().filter(|m| usize::from(m.jumps) >= squares.len()).any(starts)
}

/// The error for a move, shown as `text`, that has no meaning in `position`.
pub(super) fn illegal(position: Position, squares: &[u32], text: &str) -> ParseError {
    let legal = position.moves();
    let why = broken_rule(position, &legal, squares);
    let error = ParseError::new(message!("checkers-not-legal", text = quote(text), why));
    match legal.len() {
        0 => error,
        1 => error.help(message!("checkers-only-move", legal = (legal[0]).to_string())),
        _ => {
            error.help(message!("checkers-can-play", side = position.side, moves = either(&legal)))
        }
    }
}

/// The error for a move, shown as `text`, that has several `meanings`.
pub(super) fn ambiguous(meanings: &[Move], text: &str) -> ParseError {
    ParseError::new(message!(
        "checkers-ambiguous-move",
        text = quote(text),
        meanings = either(meanings)
    ))
    .help(message!("checkers-ambiguous-move-help"))
}

fn broken_rule(position: Position, legal: &[Move], squares: &[u32]) -> Message {
    let side = position.side;
    let route: Option<Vec<_>> = squares.iter().map(|&n| SquareNumber::new(n)).collect();
    let Some(&[from, next, ..]) = route.as_deref() else {
        return message!("checkers-rule-dark-squares");
    };
    if legal.is_empty() {
        return message!("checkers-rule-game-over", side);
    }
    let Some(piece) = position.piece_on(from) else {
        return message!("checkers-rule-no-piece", from = from.to_string());
    };
    if piece.side() != Some(side) {
        return message!("checkers-rule-turn", side, from = from.to_string(), owner = !side);
    }
    if is_unfinished(legal, squares) {
        return message!("checkers-rule-unfinished");
    }
    let is_man = piece == Figure::Man(side);
    let overrun = |m: &&Move| squares.starts_with(&numbers(**m).collect::<Vec<_>>());
    if let Some(whole) = legal.iter().find(overrun) {
        return match is_man && position.apply(*whole).board.kings & whole.to().set() != 0 {
            true => message!("checkers-rule-crowned", square = whole.to().to_string()),
            false => message!("checkers-rule-ended", square = whole.to().to_string()),
        };
    }
    let (start, end) = (from.square(), next.square());
    let is_step = start.x.abs_diff(end.x) == 1 && start.y.abs_diff(end.y) == 1;
    let forwards =
        if side == crate::board::Side::Black { end.y <= start.y } else { end.y >= start.y };
    match () {
        _ if from == next => message!("checkers-rule-stays"),
        _ if is_man && !forwards => message!("checkers-rule-backwards"),
        _ if position.piece_on(next).is_some() => {
            message!("checkers-rule-occupied", next = next.to_string())
        }
        _ if position.must_capture() && is_step => message!("checkers-rule-must-capture", side),
        _ if position.must_capture() => message!("checkers-rule-no-capture"),
        _ => message!("checkers-rule-step"),
    }
}

impl Position {
    /// The legal move that `text` means: `11-15`, `10x19x26`, `10x26`, or `f6-e5`.
    /// The error names the broken rule, and its help lists the legal moves.
    ///
    /// ```
    /// use gridlab_engine::checkers::Position;
    ///
    /// let position: Position = "B:W15,23:B10".parse()?;
    /// assert_eq!(position.read_move("10x26")?.to_string(), "10x19x26");
    /// assert!(position.read_move("10-14").unwrap_err().cause.to_string().contains("can capture"));
    /// # Ok::<(), gridlab_engine::ParseError>(())
    /// ```
    pub fn read_move(self, text: &str) -> Result<Move, ParseError> {
        let text = text.trim();
        let whole = |text: &str| Some(Written::scan(text).filter(|found| found.1.is_empty())?.0);
        let joined = || text.split_whitespace().collect::<Vec<_>>().join("-");
        let Some(written) = whole(text).or_else(|| whole(&joined())) else {
            return Err(ParseError::new(message!("checkers-not-a-move", text = quote(text)))
                .help(message!("checkers-not-a-move-help")));
        };
        match meanings(&self.moves(), &written.squares)[..] {
            [] => Err(illegal(self, &written.squares, text)),
            [only] => Ok(only),
            ref several => Err(ambiguous(several, text)),
        }
    }

    /// A legal move as PDN writes it: by its ends alone, unless another move has the same ones.
    pub(super) fn short_form(self, played: Move) -> String {
        let mut alike = 0;
        self.each_move(|other| {
            alike += u32::from((other.from, other.to) == (played.from, played.to))
        });
        match played.is_capture() && alike == 1 {
            true => format!("{}x{}", played.from(), played.to()),
            false => played.to_string(),
        }
    }
}
