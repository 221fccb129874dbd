//! What the marks of a drawn position mean.

use std::str::FromStr;

use gridlab_messages::{Message, message};

use super::bits::bit;
use super::{Game, Player, Position};
use crate::board::{Size, Square};
use crate::drawing::{self, Legend, Shape};
use crate::wording::quote;
use crate::{ParseError, Place};

fn example() -> Message {
    message!("tictactoe-position-example")
}

/// The marks that a position is drawn with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// X and O. An empty square may show the number by which a player chooses it.
    Letters,
    /// 1 for X, -1 or 2 for O, and 0 for an empty square.
    Matrix,
}

struct Marks {
    style: Style,
    likely: Size,
}

impl Marks {
    /// What a square with `mark` holds, if the mark is known.
    fn meaning(&self, mark: &str) -> Option<Option<Player>> {
        if self.style == Style::Matrix {
            return match mark.strip_suffix(".0").or(mark.strip_suffix('.')).unwrap_or(mark) {
                "1" => Some(Some(Player::X)),
                "-1" | "2" => Some(Some(Player::O)),
                "0" => Some(None),
                _ => None,
            };
        }
        match mark {
            "✕" | "✖" | "✗" | "✘" | "❌" | "Ｘ" => Some(Some(Player::X)),
            "○" | "◯" | "〇" | "⭕" | "Ｏ" => Some(Some(Player::O)),
            "X" | "x" | "×" | "O" | "o" | "0" => Some(mark.parse().ok()),
            _ => (mark == "*" || drawing::is_dark(mark) || square_number(mark).is_some())
                .then_some(None),
        }
    }
}

fn square_number(mark: &str) -> Option<u32> {
    let number = mark.parse().ok().filter(|_| !mark.starts_with(['0', '+']));
    number.filter(|&number| number <= Game::MAX_SIDE.pow(2))
}

impl Legend for Marks {
    fn knows(&self, mark: &str) -> bool {
        self.meaning(mark).is_some()
    }

    fn refuse(&self, mark: &str) -> ParseError {
        ParseError::new(message!("tictactoe-bad-mark", mark = quote(mark))).help(example())
    }

    fn nothing_found(&self) -> ParseError {
        ParseError::new(message!("tictactoe-no-squares")).help(example())
    }

    fn shape(&self) -> Shape {
        Shape::Likely(self.likely)
    }
}

impl Position {
    /// Reads a position of `k` in a row. Its rows give the board's size, which must be `size` if
    /// that is given.
    ///
    /// It is a [drawn board](drawing) of X and O, in either case, or a matrix of 1, -1 and 0. Rows
    /// may also end at `/`, `,` or `;`. A position that no game reaches is refused with the reason.
    ///
    /// ```
    /// use gridlab_engine::tictactoe::Position;
    ///
    /// assert_eq!(Position::parse("x . .\n. o .", None, 3)?.to_string(), "X../.O.");
    /// let error = Position::parse("XXX/OOO/...", None, 3).unwrap_err();
    /// assert!(error.cause.to_string().ends_with("both X and O have 3 in a row"));
    /// # Ok::<(), gridlab_engine::ParseError>(())
    /// ```
    pub fn parse(text: &str, size: Option<Size>, k: u32) -> Result<Self, ParseError> {
        let likely = size.unwrap_or(Game::CLASSIC.size());
        let read = |style| Self::parse_as(text, &Marks { style, likely }, size, k);
        let is_matrix = text.contains('0') && !text.contains(['X', 'x']);
        match is_matrix {
            true => read(Style::Matrix).or_else(|error| read(Style::Letters).map_err(|_| error)),
            false => read(Style::Letters),
        }
    }

    fn parse_as(
        text: &str,
        legend: &Marks,
        size: Option<Size>,
        k: u32,
    ) -> Result<Self, ParseError> {
        let (found, cells) = read_cells(text, legend)?;
        if let Some(size) = size.filter(|&size| size != found) {
            return Err(ParseError::new(message!(
                "tictactoe-other-size",
                found = found.to_string(),
                size = size.to_string()
            ))
            .help(message!("tictactoe-other-size-help")));
        }
        let game = Game::new(found, k)?;
        // Spaces typed for empty squares would else shrink the board without a word.
        let is_full = cells.iter().all(|(_, player)| player.is_some());
        let longest = text.split(['/', '\n']).map(|row| row.trim_end_matches('\r').len()).max();
        let has_gaps =
            is_full && found.width() < found.height() && longest == Some(found.height() as usize);
        if size.is_none() && (has_gaps || game.lines().next().is_none()) {
            let cause = if has_gaps {
                message!("tictactoe-has-gaps", found = found.to_string())
            } else {
                message!("tictactoe-too-small", found = found.to_string(), k)
            };
            return Err(ParseError::new(cause).help(message!("tictactoe-doubtful-size-help")));
        }
        let mut marks = [0; 2];
        for (square, player) in cells {
            if let Some(player) = player {
                marks[player as usize] |= bit(square);
            }
        }
        Self::new(game, marks)
    }
}

type Cell = (Square, Option<Player>);

/// One row that would fill a board of the likely size is cut to fit it.
fn read_cells(text: &str, legend: &Marks) -> Result<(Size, Vec<Cell>), ParseError> {
    let drawing = drawing::read(text, legend)?;
    let drawn = drawing.size()?;
    if drawn.area() > Game::MAX_SIDE.pow(2) as usize {
        return Err(ParseError::new(message!("tictactoe-too-many-squares"))
            .at(drawing.place_of_row(Game::MAX_SIDE as usize))
            .help(message!("tictactoe-too-many-squares-help", max = Game::MAX_SIDE)));
    }
    let is_cut = drawn.height() == 1 && drawn.area() == legend.likely.area();
    let size = if is_cut { legend.likely } else { drawn };
    let (width, height) = (size.width(), size.height());

    let mut cells = Vec::new();
    for (square, mark) in drawing.cells() {
        let square = match is_cut {
            true => Square::new(square.x % width, height - 1 - square.x / width),
            false => square,
        };
        // Squares are numbered from the top, or from the bottom as on a keypad.
        let numbers = [height - 1 - square.y, square.y].map(|row| row * width + square.x + 1);
        let is_misplaced = square_number(mark).is_some_and(|number| !numbers.contains(&number));
        if legend.style == Style::Letters && is_misplaced {
            return Err(legend.refuse(mark).at(Place::of(mark, text)));
        }
        cells.push((square, legend.meaning(mark).flatten()));
    }
    Ok((size, cells))
}

impl FromStr for Position {
    type Err = ParseError;

    /// Reads a position of three in a row.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, None, Game::CLASSIC.k())
    }
}
