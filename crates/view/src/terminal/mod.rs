//! Pictures, tables and source excerpts as styled terminal text.

mod excerpt;
mod grid;
mod layout;
mod plane;
mod rooms;
pub mod style;

use gridlab_engine::board::{Ground, Picture};

pub use excerpt::excerpt;
pub use gridlab_messages::grouped;
pub(crate) use layout::width;
pub use layout::{Align, beside, indent, plain, table};

/// The picture as lines of text. Without its styles it loses no meaning.
pub fn draw(picture: &Picture) -> String {
    match picture.ground {
        Ground::Rooms => rooms::draw(picture),
        Ground::Plane => plane::draw(picture),
        _ => grid::draw(picture),
    }
}
