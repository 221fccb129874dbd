//! FEN: the side to move, then each side's squares, as in `B:W21-32:B1-12`.

use std::{fmt, str::FromStr};

use gridlab_messages::{Message, message};

use super::bits::{self, Set};
use super::notation::square_name;
use super::{Position, SquareNumber};
use crate::board::Side;
use crate::wording::quote;
use crate::{ParseError, Place};

fn shape() -> Message {
    message!("checkers-fen-shape")
}

/// What a FEN says.
pub(super) struct Fen {
    pub position: Position,
    /// The side to move was `?`, and Black stands in for it.
    pub side_unknown: bool,
}

/// Why a FEN was refused.
pub(super) struct BadFen {
    pub error: ParseError,
    /// It names a square that only the 10x10 board has.
    pub international: bool,
}

fn bad(part: &str, text: &str, cause: Message, help: Message) -> BadFen {
    BadFen {
        error: ParseError::new(cause).at(Place::of(part, text)).help(help),
        international: false,
    }
}

fn side_named(letter: &str) -> Option<Side> {
    match letter {
        "W" | "w" => Some(Side::White),
        "B" | "b" => Some(Side::Black),
        _ => None,
    }
}

pub(super) fn read(text: &str) -> Result<Fen, BadFen> {
    // A FEN is often pasted with its whole tag.
    let body = text.trim().trim_start_matches('[').trim_end_matches(']');
    let body = body.strip_prefix("FEN").unwrap_or(body);
    let body = body.trim_matches(|c: char| c.is_whitespace() || "\"“”.;".contains(c));
    let mut fields = without_false_start(body).split(':').map(str::trim);
    let turn = fields.next().unwrap_or(body);
    let side = side_named(turn);
    if side.is_none() && turn != "?" {
        let cause = match turn {
            "" => message!("checkers-fen-no-side"),
            _ if body.matches('/').count() == 7 => message!("checkers-fen-of-chess"),
            _ => message!("checkers-fen-bad-side", text = quote(turn)),
        };
        return Err(bad(turn, text, cause, shape()));
    }

    let mut pieces = [None; 2];
    let mut kings = 0;
    let mut has_lists = false;
    for field in fields {
        let (letter, list) = field.split_at_checked(1).unwrap_or((field, ""));
        // Some sites add move counters, as in `:H0:F1`.
        if matches!(letter, "H" | "F") && list.parse::<u32>().is_ok() {
            continue;
        }
        has_lists = true;
        if field.is_empty() {
            continue;
        }
        let Some(owner) = side_named(letter) else {
            return Err(bad(
                field,
                text,
                message!("checkers-fen-bad-list", text = quote(field)),
                shape(),
            ));
        };
        if pieces[owner as usize].is_some() {
            return Err(bad(letter, text, message!("checkers-fen-listed-twice", owner), shape()));
        }
        let (mut own, others) = (0, pieces[!owner as usize].unwrap_or(0));
        let list = if is_nobody(list) { "" } else { list };
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let squares = item.strip_prefix(['K', 'k']);
            let set = range(squares.unwrap_or(item), item, text)?;
            if let Some(bit) = bits::each(set & (own | others)).next() {
                let cause = message!(
                    "checkers-fen-square-twice",
                    square = SquareNumber::from_bit(bit).to_string()
                );
                return Err(bad(item, text, cause, message!("checkers-fen-square-twice-help")));
            }
            own |= set;
            kings |= if squares.is_some() { set } else { 0 };
        }
        pieces[owner as usize] = Some(own);
    }
    if !has_lists {
        return Err(bad(body, text, message!("checkers-fen-no-pieces"), shape()));
    }
    let [white, black] = pieces.map(Option::unwrap_or_default);
    let position = Position::new(side.unwrap_or(Side::Black), black, white, kings);
    Ok(Fen { position, side_unknown: side.is_none() })
}

/// Some programs write a `W:` before the side to move: `W:B:W5:B9`.
fn without_false_start(body: &str) -> &str {
    match body.splitn(5, ':').collect::<Vec<_>>()[..] {
        [first @ ("W" | "B"), "W" | "B", white, black, ..]
            if white.starts_with('W') && black.starts_with('B') =>
        {
            &body[first.len() + 1..]
        }
        _ => body,
    }
}

/// Whether `list` is a way to say that a side has no pieces.
fn is_nobody(list: &str) -> bool {
    ["-", "–", ".", "K", "none"].iter().any(|word| list.trim().eq_ignore_ascii_case(word))
}

/// The squares of `7` or `1-12`, which is the `item` of `text` without its K.
fn range(squares: &str, item: &str, text: &str) -> Result<Set, BadFen> {
    let square = |name: &str| {
        let name = name.trim();
        let number = name.parse::<u32>().ok();
        let found =
            number.and_then(SquareNumber::new).or_else(|| SquareNumber::of(square_name(name)?));
        found.ok_or_else(|| {
            let international = matches!(number, Some(33..=50));
            let help = match international {
                true => message!("checkers-fen-international-help"),
                false => message!("checkers-fen-square-help"),
            };
            let cause = message!(
                "board-unknown-square",
                text = quote(if name.is_empty() { item } else { name })
            );
            BadFen { international, ..bad(item, text, cause, help) }
        })
    };
    let (first, last) = squares.split_once(['-', '–']).unwrap_or((squares, squares));
    let (first, last) = (square(first)?, square(last)?);
    if first > last {
        let help = message!(
            "checkers-fen-backwards-help",
            last = last.to_string(),
            first = first.to_string()
        );
        return Err(bad(item, text, message!("checkers-fen-backwards", range = quote(item)), help));
    }
    Ok(bits::BOARD & (2 * last.set() - first.set()))
}

impl FromStr for Position {
    type Err = ParseError;

    /// Reads FEN. A side to move of `?` is Black, and a man on its crowning row is a king. A side
    /// with no list has no pieces.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text).map(|fen| fen.position).map_err(|bad| bad.error)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |side| {
            let name = |bit| {
                let crown = if self.board.kings >> bit & 1 == 1 { "K" } else { "" };
                format!("{crown}{}", SquareNumber::from_bit(bit))
            };
            bits::each(self.pieces(side)).map(name).collect::<Vec<_>>().join(",")
        };
        let turn = ['W', 'B'][self.side as usize];
        f.pad(&format!("{turn}:W{}:B{}", list(Side::White), list(Side::Black)))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
