//! What grids and their flaws look like.

use gridlab_messages::{Message, message};

use super::{Cell, Flaw, Grid, Verdict};
use crate::board::{Ground, Mark, Picture, Size, Square};

impl Grid {
    /// The numbers on a board, unless the order is over [`Grid::MAX_PICTURE_ORDER`].
    pub fn picture(&self) -> Option<Picture> {
        let side = (self.order() <= Self::MAX_PICTURE_ORDER).then_some(self.order() as u32)?;
        let title = message!("magic-picture", side);
        let mut picture = Picture::new(Size::new(side, side)?, Ground::Grid, title);
        picture.labels = self.entries().map(|(at, n)| (self.square(at), n.to_string())).collect();
        Some(picture)
    }

    fn square(&self, cell: Cell) -> Square {
        Square::new(cell.column as u32 - 1, (self.order() - cell.row) as u32)
    }
}

impl Verdict {
    /// The picture of the `grid` that was checked, with the listed flaws marked.
    pub fn picture(&self, grid: &Grid) -> Option<Picture> {
        let mut picture = grid.picture()?;
        for flaw in &self.flaws {
            if let Flaw::Sum { line, .. } = flaw {
                let cells = line.cells(grid.order());
                picture.marks.extend(cells.map(|cell| (grid.square(cell), Mark::Focus)));
            }
            picture.marks.extend(flaw.suspects().map(|cell| (grid.square(cell), Mark::Bad)));
            picture.title = Message::joined([picture.title, Message::from(*flaw)], "; ");
        }
        Some(picture)
    }
}
