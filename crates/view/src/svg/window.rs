//! The part of a picture that is shown.

use gridlab_engine::board::{Figure, Picture};

/// How many rooms each way are shown of a world that is too large to show whole.
const SIDE: u32 = 15;
/// A world with a longer side than this is too large.
const MAX_WHOLE_SIDE: u32 = 120;
/// So is a thin one, with a longer side than this.
const MAX_THIN_SIDE: u32 = 30;

/// A rectangle of squares, counted from the top left as in SVG.
pub(super) struct Window {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Window {
    pub fn whole(picture: &Picture) -> Self {
        Self { left: 0, top: 0, width: picture.size.width(), height: picture.size.height() }
    }

    /// The rooms round the robot, if in the whole world they would be too small to see.
    pub fn round_robot(picture: &Picture) -> Option<Self> {
        let &(robot, _) = picture.pieces.iter().find(|&&(_, figure)| figure == Figure::Robot)?;
        let Self { width, height, .. } = Self::whole(picture);
        let longest = width.max(height);
        let is_thin = longest > 4 * width.min(height);
        if longest <= if is_thin { MAX_THIN_SIDE } else { MAX_WHOLE_SIDE } {
            return None;
        }
        let first =
            |centre: u32, all: u32| centre.saturating_sub(SIDE / 2).min(all.saturating_sub(SIDE));
        Some(Self {
            left: first(robot.x, width),
            top: first(height - 1 - robot.y, height),
            width: width.min(SIDE),
            height: height.min(SIDE),
        })
    }
}
