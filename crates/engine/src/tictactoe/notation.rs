//! Positions as text: `X.O/.../...`, top row first.

use std::{fmt, str::FromStr};

use super::bits::bit;
use super::{Game, Player, Position};
use crate::board::{Figure, Size, Square};
use crate::{ParseError, Place};

const EXAMPLE: &str = "write X, O or . for each square, top row first, such as X.O/.../...";

type Row = Vec<Option<Player>>;

impl Position {
    /// Reads a position of `k` in a row. Its rows give the board's size, which must be `size` if
    /// that is given.
    ///
    /// Rows end at `/`, `,`, `;` or a line's end. Case, spaces and `|` do not matter, and `-` and
    /// `_` are empty squares too. A position that no game reaches is refused with the reason.
    ///
    /// ```
    /// use gridlab_engine::tictactoe::Position;
    ///
    /// assert_eq!(Position::parse("x . .\n. o .", None, 3)?.to_string(), "X../.O.");
    /// let error = Position::parse("XXX/OOO/...", None, 3).unwrap_err();
    /// assert!(error.cause.ends_with("both X and O have 3 in a row"));
    /// # Ok::<(), gridlab_engine::ParseError>(())
    /// ```
    pub fn parse(text: &str, size: Option<Size>, k: u32) -> Result<Self, ParseError> {
        let rows = read_rows(text, size.unwrap_or(Game::CLASSIC.size()))?;
        let width = rows.first().map_or(0, Vec::len);
        let Some(found) = Size::new(width as u32, rows.len() as u32) else {
            return Err(ParseError::new("the position has no squares").help(EXAMPLE));
        };
        if let Some(size) = size.filter(|&size| size != found) {
            return Err(ParseError::new(format!("the position is {found}, not {size}"))
                .help("a size is the width, then the height; leave it out to use the position's"));
        }
        let game = Game::new(found, k)?;
        // Spaces typed for empty squares would else shrink the board without a word.
        if size.is_none() && game.lines().next().is_none() {
            return Err(ParseError::new(format!(
                "the position is {found}, too small for {k} in a row"
            ))
            .help("write . for each empty square, or give the size if it is meant"));
        }
        let mut marks = [0; 2];
        for (square, mark) in found.squares().zip(rows.iter().rev().flatten()) {
            if let Some(player) = mark {
                marks[*player as usize] |= bit(square);
            }
        }
        Self::new(game, marks)
    }
}

/// Rows of equal length. One row that would fill a board of the `likely` size is cut to fit it.
fn read_rows(text: &str, likely: Size) -> Result<Vec<Row>, ParseError> {
    let mut rows: Vec<Row> = Vec::new();
    let mut squares = 0;
    for part in text.split(['/', ',', ';', '\n']).map(str::trim) {
        let mut row = Row::new();
        for mark in part.matches(|c: char| !c.is_whitespace() && c != '|') {
            let refuse = |cause: String| ParseError::new(cause).at(Place::of(mark, text));
            row.push(match mark {
                "." | "-" | "_" | "·" => None,
                _ => Some(mark.parse().map_err(|_| {
                    refuse(format!("`{mark}` is not X, O or an empty square")).help(EXAMPLE)
                })?),
            });
            squares += 1;
            if squares > Game::MAX_SIDE.pow(2) {
                return Err(refuse("the position has too many squares".into())
                    .help(format!("the largest board is {0}x{0}", Game::MAX_SIDE)));
            }
        }
        match rows.first() {
            _ if row.is_empty() => {}
            Some(first) if first.len() != row.len() => {
                let (number, found, wanted) = (rows.len() + 1, row.len(), first.len());
                let cause = format!("this row is {found} wide, but the top row is {wanted} wide");
                let help =
                    format!("check row {number} from the top, and write . for an empty square");
                return Err(ParseError::new(cause).at(Place::of(part, text)).help(help));
            }
            _ => rows.push(row),
        }
    }
    Ok(match &rows[..] {
        [all] if all.len() == likely.area() => {
            all.chunks(likely.width() as usize).map(<[_]>::to_vec).collect()
        }
        _ => rows,
    })
}

impl FromStr for Position {
    type Err = ParseError;

    /// Reads a position of three in a row.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, None, Game::CLASSIC.k())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.game().size();
        let letter = |x, y| self.at(Square::new(x, y)).map_or('.', |p| Figure::from(p).letter());
        let row = |y| (0..size.width()).map(|x| letter(x, y)).collect();
        f.pad(&(0..size.height()).rev().map(row).collect::<Vec<String>>().join("/"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
