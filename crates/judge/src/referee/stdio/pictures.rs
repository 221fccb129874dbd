//! Captions and signs for a puzzle's pictures.

use std::collections::HashMap;

use gridlab_engine::board::{Mark, Picture};
use gridlab_messages::Message;

pub(super) fn titled(mut picture: Picture, title: Message) -> Picture {
    picture.title = title;
    picture
}

/// Writes a sign on each marked square, so that a caption can name the marks without their colours.
pub(super) fn signed(mut picture: Picture) -> Picture {
    let sign = |mark| match mark {
        Mark::Reached => '*',
        Mark::Good => '+',
        _ => '!',
    };
    let mut signs: HashMap<_, _> =
        picture.marks.iter().map(|&(square, mark)| (square, sign(mark))).collect();
    for (square, label) in &mut picture.labels {
        signs.remove(square).into_iter().for_each(|sign| label.insert(0, sign));
    }
    let unlabelled = picture
        .marks
        .iter()
        .filter_map(|(square, _)| Some((*square, signs.remove(square)?.into())));
    picture.labels.extend(unlabelled);
    picture
}
