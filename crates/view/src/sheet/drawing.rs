//! A picture as a page's board takes it: SVG for the eye, and words for the keyboard's cursor.

use std::collections::BTreeMap;

use gridlab_engine::board::{Figure, Mark, Picture, Side, Square};
use gridlab_messages::{Message, message};
use minijinja::{Value, context};
use serde_json::json;

use crate::svg;

/// With more marks than this, only the pieces are told of.
const MAX_NOTED_MARKS: usize = 4096;

pub(super) fn board(picture: &Picture) -> Value {
    let svg = Value::from_safe_string(svg::element(picture));
    context! { svg, title => picture.title, squares => squares(picture) }
}

/// The type `Squares` of `assets/gestures.js`.
fn squares(picture: &Picture) -> String {
    let mut notes: BTreeMap<String, Vec<Message>> = BTreeMap::new();
    let mut note = |at: Square, words: Message| {
        notes.entry(format!("{},{}", at.x, at.y)).or_default().push(words);
    };
    picture.pieces.iter().for_each(|&(at, piece)| note(at, figure(piece)));
    if picture.marks.len() <= MAX_NOTED_MARKS {
        picture.holes.iter().for_each(|&at| note(at, message!("pages-square-hole")));
        picture.labels.iter().for_each(|(at, label)| note(*at, Message::verbatim(label)));
        picture.marks.iter().for_each(|&(at, kind)| note(at, mark(kind)));
        for &(at, side) in &picture.walls {
            note(at, message!("pages-square-wall", direction = side.letter()));
        }
    }
    let notes = notes.into_iter().map(|(at, words)| (at, Message::joined(words, ", ")));
    let notes: BTreeMap<String, Message> = notes.collect();
    let columns = (0..picture.size.width()).map(|x| Square::new(x, 0).column_name());
    let columns: Vec<String> = columns.collect();
    json!({ "columns": columns, "rows": picture.size.height(), "notes": notes }).to_string()
}

fn figure(piece: Figure) -> Message {
    let figure = match piece {
        Figure::King(_) | Figure::Crowned(_) => "king",
        Figure::Queen(_) => "queen",
        Figure::Rook(_) => "rook",
        Figure::Bishop(_) => "bishop",
        Figure::Knight(_) => "knight",
        Figure::Pawn(_) => "pawn",
        Figure::Man(_) => "man",
        Figure::Cross => "cross",
        Figure::Nought => "nought",
        Figure::Robot => "robot",
        _ => "blocker",
    };
    match piece.side() {
        Some(Side::White) => message!("pages-square-white", figure),
        Some(Side::Black) => message!("pages-square-black", figure),
        None => message!("pages-square-figure", figure),
    }
}

fn mark(kind: Mark) -> Message {
    let mark = match kind {
        Mark::Focus => "focus",
        Mark::Good => "good",
        Mark::Bad => "bad",
        Mark::Reached => "reached",
        _ => "other",
    };
    message!("pages-square-mark", mark)
}
