//! What positions look like.

use gridlab_messages::{Message, message};

use super::{Board, Conflict, Placement, Position, Trials};
use crate::board::{Axes, Figure, Ground, Mark, Path, Picture, Side, Size, Square, Stroke};

impl Placement {
    /// The queens, with a conflict drawn if there is one. `None` above [`Size::MAX_SIDE`].
    pub fn picture(&self) -> Option<Picture> {
        Some(draw(Size::new(self.n(), self.n())?, self.queens(), self.conflict()))
    }
}

impl Board {
    /// The queens and blocks, with a conflict drawn if there is one.
    pub fn picture(&self) -> Picture {
        self.with_blocks(draw(self.size(), self.queens(), self.conflict()))
    }

    /// A solution of this board, in which the queens that were given are marked.
    pub fn picture_completed(&self, solution: &Placement) -> Picture {
        let mut picture = self.with_blocks(draw(self.size(), solution.queens(), None));
        picture.marks.extend(self.queens().map(|queen| (queen, Mark::Focus)));
        picture
    }

    fn with_blocks(&self, mut picture: Picture) -> Picture {
        picture.pieces.extend(self.blocked().map(|square| (square, Figure::Blocker)));
        picture
    }
}

impl Position {
    /// The picture of the placement or of the board.
    pub fn picture(&self) -> Option<Picture> {
        match self {
            Self::Placement(placement) => placement.picture(),
            Self::Board(board) => Some(board.picture()),
        }
    }
}

impl Trials {
    /// The present candidate, with the conflict that rules it out.
    pub fn picture(&self) -> Picture {
        let size = Size::new(self.n(), self.n()).expect("trials run on small boards");
        draw(size, self.queens().iter().copied(), self.conflict())
    }
}

fn draw(size: Size, queens: impl Iterator<Item = Square>, conflict: Option<Conflict>) -> Picture {
    let pieces: Vec<_> = queens.map(|queen| (queen, Figure::Queen(Side::White))).collect();
    let title = message!("queens-picture", queens = pieces.len(), size = size.to_string());
    let mut picture = Picture::new(size, Ground::Chequered, title).with_axes(Axes::Numbers);
    picture.pieces = pieces;
    if let Some(conflict) = conflict {
        picture.title = Message::joined([picture.title, conflict.into()], ": ");
        picture.marks.extend(conflict.queens.map(|queen| (queen, Mark::Bad)));
        picture.paths.push(Path::new(Stroke::Conflict, conflict.queens));
    }
    picture
}
