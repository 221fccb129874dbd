//! What positions look like.

use gridlab_messages::message;

use super::{Position, bits};
use crate::board::{Axes, Ground, Mark, Path, Picture, Stroke};

impl Position {
    /// The board, with any winning line marked and struck through.
    pub fn picture(self) -> Picture {
        let size = self.game().size();
        let title = message!("tictactoe-picture", game = self.game(), position = self.to_string());
        let mut picture = Picture::new(size, Ground::Grid, title).with_axes(Axes::Names);
        picture.pieces = size.squares().filter_map(|at| Some((at, self.at(at)?.into()))).collect();
        for line in self.full_lines(!self.to_move()) {
            let squares = || bits::each(line).map(bits::square);
            picture.marks.extend(squares().map(|square| (square, Mark::Good)));
            picture.paths.push(Path::new(Stroke::Wall, squares()));
        }
        picture
    }
}
