//! A board and its answers as pictures. Each grows with the squares that it marks.

use gridlab_messages::{Message, message};

use super::{Board, CHESS_SIZE, Heat, Query, Scope};
use crate::board::{Axes, Ground, Mark, Path, Picture, Side, Square, Stroke};

/// On a longer side than this, a heat map's numbers would be too small to read.
const MAX_LABELLED_SIDE: u32 = 128;

impl Board {
    /// The pieces, with the controlled squares marked.
    pub fn picture(&self, scope: Scope) -> Picture {
        self.query(scope).picture()
    }

    /// The pieces, with each attacked square shaded by its `heat` and, up to 128x128, numbered.
    pub fn heat_picture(&self, heat: &Heat) -> Picture {
        let mut picture = self.bare_picture(message!("control-heat-picture"));
        // Dark squares would look hotter than they are.
        picture.ground = Ground::Grid;
        // A map that reaches only two or three still uses the whole range of shades.
        let most = heat.max().max(2);
        let shade = |number: u8| Mark::Heat(1 + (number - 1) * (Mark::HOTTEST - 1) / (most - 1));
        picture.marks.extend(heat.iter().map(|(square, number)| (square, shade(number))));
        if self.size().width().max(self.size().height()) <= MAX_LABELLED_SIDE {
            picture.labels.extend(heat.iter().map(|(square, number)| (square, number.to_string())));
        }
        picture
    }

    /// The pieces, with a line to `target` from each of its [`Board::attackers`].
    pub fn attackers_picture(&self, target: Square, side: Option<Side>) -> Picture {
        self.query(Scope { side, defended: true }).attackers_picture(target)
    }

    fn bare_picture(&self, title: Message) -> Picture {
        let axes = if self.size() == CHESS_SIZE { Axes::Names } else { Axes::Numbers };
        let mut picture = Picture::new(self.size(), Ground::Chequered, title).with_axes(axes);
        picture.pieces.extend(self.pieces().map(|(square, piece)| (square, piece.figure())));
        picture
    }
}

impl Query<'_> {
    /// The pieces, with the controlled squares marked.
    pub fn picture(&self) -> Picture {
        let controlled = self.controlled();
        let title = message!("control-picture", count = controlled.len());
        let mut picture = self.board.bare_picture(title);
        picture.marks.extend(controlled.iter().map(|square| (square, Mark::Reached)));
        picture
    }

    /// The pieces, with a line to `target` from each of its [`Query::attackers`].
    pub fn attackers_picture(&self, target: Square) -> Picture {
        let mut picture = self
            .board
            .bare_picture(message!("control-attackers-picture", target = target.to_string()));
        for from in self.attackers(target).iter() {
            picture.marks.push((from, Mark::Bad));
            picture.paths.push(Path::new(Stroke::Conflict, [from, target]));
        }
        picture.marks.extend(self.board.size().contains(target).then_some((target, Mark::Focus)));
        picture
    }
}
