//! What positions look like.

use gridlab_messages::{Message, message};

use super::{Move, Position, SquareNumber};
use crate::board::{Ground, Mark, Path, Picture, Size, Stroke};

impl Position {
    /// The board with White at the bottom, its squares numbered, and the routes of `moves` drawn.
    pub fn picture(self, moves: &[Move]) -> Picture {
        let mut picture =
            empty_picture(message!("checkers-picture", side = self.side, fen = self.to_string()));
        for number in SquareNumber::all() {
            picture.labels.push((number.square(), number.to_string()));
            picture.pieces.extend(self.piece_on(number).map(|piece| (number.square(), piece)));
        }
        for shown in moves {
            picture.paths.push(Path::new(Stroke::Trail, shown.route().map(SquareNumber::square)));
            picture.marks.extend(shown.captured().map(|taken| (taken.square(), Mark::Bad)));
            picture.marks.push((shown.to().square(), Mark::Focus));
        }
        picture
    }
}

pub(super) fn empty_picture(title: Message) -> Picture {
    Picture::new(const { Size::new(8, 8).unwrap() }, Ground::Chequered, title)
}
