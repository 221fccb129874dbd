//! What one word means: a number, a square, a colour or a piece.

use std::str::FromStr;

use gridlab_messages::message;

use super::Source;
use super::words::words;
use crate::ParseError;
use crate::board::{Side, Square};
use crate::control::{Kind, Piece};
use crate::wording::quote;

/// A piece's name, with the colour that it implies, as `n` and `♞` do.
pub type Named = (Kind, Option<Side>);

/// A whole number, also as spreadsheets write it: `3.0`, `3,0` or `3E+00`. One below 0 or too
/// large is `u32::MAX`, which is off every board.
#[inline]
pub fn number(word: &str) -> Option<u32> {
    if !word.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '−')) {
        return None;
    }
    word.parse().ok().or_else(|| {
        let value: f64 = word.replace('−', "-").replace(',', ".").parse().ok()?;
        // `1,000` is a thousand to some and one to others.
        let whole = value.fract() == 0.0 && !word.contains(",000");
        whole.then_some(if value < 0.0 { u32::MAX } else { value as u32 })
    })
}

/// A square's name, such as `c2`. No board has a column of four letters.
pub fn square(word: &str) -> Option<Square> {
    let letters = word.bytes().take_while(u8::is_ascii_alphabetic).count();
    let digits = &word[letters..];
    let is_name = (1..=3).contains(&letters)
        && !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_name.then(|| word.parse().unwrap_or(Square::new(u32::MAX, u32::MAX)))
}

pub fn colour(word: &str) -> Option<Side> {
    let is = |name| word.eq_ignore_ascii_case(name);
    (is("white") || is("w")).then_some(Side::White).or(is("black").then_some(Side::Black))
}

/// Like [`colour`], where `b` cannot be a bishop.
pub fn colour_or_initial(word: &str) -> Option<Side> {
    colour(word).or(word.eq_ignore_ascii_case("b").then_some(Side::Black))
}

/// A FEN letter, a chess symbol, or `#`.
#[inline(always)]
pub fn letter(letter: char) -> Option<Piece> {
    let kind = match letter {
        'K' | 'k' | '♔' | '♚' => Kind::King,
        'Q' | 'q' | '♕' | '♛' => Kind::Queen,
        'R' | 'r' | '♖' | '♜' => Kind::Rook,
        'B' | 'b' | '♗' | '♝' => Kind::Bishop,
        'N' | 'n' | '♘' | '♞' => Kind::Knight,
        'P' | 'p' | '♙' | '♟' => Kind::Pawn,
        '#' => Kind::Blocker,
        _ => return None,
    };
    let black = letter.is_ascii_lowercase() || letter >= '♚';
    Some(Piece::new(kind, if black { Side::Black } else { Side::White }))
}

#[cold]
pub fn unknown_letter(letter: &str) -> ParseError {
    ParseError::new(message!("control-not-a-letter", letter = quote(letter)))
        .help(message!("control-not-a-letter-help"))
}

/// `Rook`, `R`, `♖`, `wR` or `white_rook`.
#[inline]
pub fn piece(word: &str) -> Option<Named> {
    let by_name = |name: &str| Kind::ALL.into_iter().find(|k| name.eq_ignore_ascii_case(k.name()));
    if let Some(kind) = by_name(word) {
        return Some((kind, None));
    }
    if ["block", "wall", "obstacle"].iter().any(|name| word.eq_ignore_ascii_case(name)) {
        return Some((Kind::Blocker, None));
    }
    let by_letter = |text: &str| letter(text.parse().ok()?);
    if let Some(piece) = by_letter(word) {
        return Some((piece.kind(), piece.side()));
    }
    [5, 1].into_iter().find_map(|length| {
        let (side, name) = word.split_at_checked(length)?;
        let name = name.trim_start_matches(['-', '_']);
        let kind = by_name(name).or_else(|| Some(by_letter(name)?.kind()))?;
        Some((kind, Some(colour_or_initial(side)?)))
    })
}

/// A piece and its square in one word, as chess players write them: `Nf3`.
pub fn piece_on_square(word: &str) -> Option<(Named, Square)> {
    let first = word.chars().next().filter(|first| !first.is_ascii_lowercase())?;
    let rest = &word[first.len_utf8()..];
    let (piece, square) = (letter(first)?, square(rest)?);
    rest.starts_with(|c: char| c.is_ascii_lowercase())
        .then(|| ((piece.kind(), piece.side()), square))
}

impl Source<'_> {
    /// The piece that was written as `part`. A `colour` that is spelled out outranks a letter's case.
    #[inline]
    pub fn piece(
        self,
        part: &str,
        (kind, implied): Named,
        colour: Option<Side>,
    ) -> Result<Piece, ParseError> {
        match colour.or(implied) {
            None if kind == Kind::Pawn => Err(self
                .error(part, message!("control-pawn-colour"))
                .help(message!("control-pawn-colour-help"))),
            side => Ok(Piece::new(kind, side.unwrap_or(Side::White))),
        }
    }

    /// A field that holds a piece's name and perhaps its colour, unless that is `side`.
    pub fn piece_field(self, field: &str, mut side: Option<Side>) -> Result<Piece, ParseError> {
        let mut named = None;
        for word in words(field).map(|word| word.text) {
            match (colour(word), piece(word)) {
                (Some(colour), _) if side.is_none_or(|side| side == colour) => side = Some(colour),
                (Some(_), _) => return Err(self.error(word, message!("control-both-colours"))),
                (_, Some(name)) if named.is_none() => named = Some(name),
                _ => return Err(self.unknown_piece(if named.is_some() { field } else { word })),
            }
        }
        self.piece(field, named.ok_or_else(|| self.unknown_piece(field))?, side)
    }

    #[cold]
    pub fn unknown_piece(self, word: &str) -> ParseError {
        let typed = word.chars().take(40).collect::<String>().to_lowercase();
        let distance = |name: &str| strsim::damerau_levenshtein(&typed, &name.to_lowercase());
        let names = Kind::ALL.map(Kind::name).into_iter().chain(["white", "black"]);
        let help = match names.min_by_key(|name| distance(name)) {
            Some(name) if distance(name) <= name.len() / 3 => {
                message!("control-did-you-mean", name)
            }
            _ => message!("control-piece-names"),
        };
        self.error(word, message!("control-not-a-piece", word = quote(word))).help(help)
    }
}

impl FromStr for Piece {
    type Err = ParseError;

    /// Reads a name with an optional colour, such as `black Rook`, or a FEN letter.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Source(text).piece_field(text, None)
    }
}
