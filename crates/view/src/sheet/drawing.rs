//! A picture as a page's board takes it: SVG for the eye, and words for the keyboard's cursor.

use std::collections::BTreeMap;

use gridlab_engine::board::{Figure, Mark, Picture, Square};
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
    let mut notes: BTreeMap<String, String> = BTreeMap::new();
    let mut note = |at: Square, words: &str| {
        let note = notes.entry(format!("{},{}", at.x, at.y)).or_default();
        note.extend([if note.is_empty() { "" } else { ", " }, words]);
    };
    picture.pieces.iter().for_each(|&(at, piece)| note(at, &figure(piece)));
    if picture.marks.len() <= MAX_NOTED_MARKS {
        picture.holes.iter().for_each(|&at| note(at, "no room"));
        picture.labels.iter().for_each(|(at, label)| note(*at, label));
        picture.marks.iter().for_each(|&(at, kind)| note(at, mark(kind)));
        picture.walls.iter().for_each(|&(at, side)| note(at, &format!("{side} wall")));
    }
    let columns = (0..picture.size.width()).map(|x| Square::new(x, 0).column_name());
    let columns: Vec<String> = columns.collect();
    json!({ "columns": columns, "rows": picture.size.height(), "notes": notes }).to_string()
}

fn figure(figure: Figure) -> String {
    let name = match figure {
        Figure::King(_) | Figure::Crowned(_) => "king",
        Figure::Queen(_) => "queen",
        Figure::Rook(_) => "rook",
        Figure::Bishop(_) => "bishop",
        Figure::Knight(_) => "knight",
        Figure::Pawn(_) => "pawn",
        Figure::Man(_) => "man",
        Figure::Cross => "X",
        Figure::Nought => "O",
        Figure::Robot => "robot",
        _ => "blocker",
    };
    figure.side().map_or(name.into(), |side| format!("{side} {name}"))
}

fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Focus => "chosen",
        Mark::Good => "good",
        Mark::Bad => "bad",
        Mark::Reached => "reached",
        _ => "shaded",
    }
}
