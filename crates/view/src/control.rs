//! Controlled squares, heat maps and attackers as terminal text. Each reads back as its board.

use gridlab_engine::board::{Picture, Side, Square};
use gridlab_engine::control::{Board, Heat, Query};
use gridlab_messages::{Message, message};

use crate::terminal::draw;
use crate::terminal::style::{FAINT, STRONG, paint};

/// A board with a longer side than this is not drawn in the terminal.
const MAX_DRAWN_SIDE: u32 = 128;

/// The number of controlled squares, and a diagram of them.
pub fn controlled(query: &Query) -> String {
    let board = query.board;
    let legend = if board.occupied().is_empty() {
        message!("control-empty-board")
    } else {
        message!("control-key")
    };
    let diagram = diagram(board, || query.picture(), legend);
    format!("{}\n{diagram}{}", headline(query), occupied_hits(query, None))
}

/// The number of controlled squares, and a diagram of how many pieces attack each.
pub fn heat(query: &Query, heat: &Heat) -> String {
    let board = query.board;
    let legend = message!("control-heat-key");
    format!(
        "{}\n{}{}{}\n",
        headline(query),
        diagram(board, || board.heat_picture(heat), legend),
        occupied_hits(query, Some(heat)),
        message!("control-most-attackers", count = heat.max()),
    )
}

/// The pieces that attack `target`, as a diagram and a list.
pub fn attackers(query: &Query, target: Square) -> String {
    let board = query.board;
    let side = query.scope.side;
    let attackers = query.attackers(target);
    let count = attackers.len();
    let pieces = message!("control-pieces", side = key(side), count);
    let heading = message!(
        "control-attack",
        pieces = paint(STRONG, pieces),
        count,
        square = both_names(target)
    );
    let mut text = format!("{heading}\n");
    for (from, piece) in attackers.iter().filter_map(|from| Some((from, board.piece_at(from)?))) {
        let attacker = message!(
            "control-attacker",
            side = key(piece.side()),
            piece = piece.kind(),
            square = both_names(from)
        );
        text += &format!("  {attacker}\n");
    }
    let legend = match board.piece_at(target) {
        Some(_) => message!("control-attacked-piece-key"),
        None => message!("control-attacked-square-key"),
    };
    text + &diagram(board, || query.attackers_picture(target), legend)
}

fn headline(query: &Query) -> Message {
    let squares = paint(STRONG, message!("control-squares", count = query.controlled().len()));
    let headline = message!(
        "control-headline",
        squares,
        side = key(query.scope.side),
        size = query.board.size().to_string()
    );
    if query.x_ray { message!("control-with-x-rays", headline) } else { headline }
}

fn diagram(board: &Board, picture: impl FnOnce() -> Picture, legend: Message) -> String {
    if board.size().width().max(board.size().height()) > MAX_DRAWN_SIDE {
        let note = message!("control-too-large-to-draw", max = MAX_DRAWN_SIDE);
        return format!("{}\n", paint(FAINT, note));
    }
    format!("\n{}\n{}\n", draw(&picture()), paint(FAINT, legend))
}

/// A piece's letter hides the mark under it, so the occupied squares that count are named.
fn occupied_hits(query: &Query, heat: Option<&Heat>) -> String {
    const MAX_NAMED: usize = 64;
    let hits = query.controlled() & query.board.occupied();
    if hits.is_empty() {
        return String::new();
    }
    let name = |square: Square| match heat {
        Some(heat) => format!("{square} ({})", heat.at(square)),
        None => square.to_string(),
    };
    let mut names = hits.iter().take(MAX_NAMED).map(name).collect::<Vec<_>>().join(" ");
    if hits.len() > MAX_NAMED {
        names = message!("list-more", items = names, more = hits.len() - MAX_NAMED).to_string();
    }
    format!("{}\n", message!("control-occupied-included", count = hits.len(), names))
}

/// What the catalogue chooses a side's words by.
fn key(side: Option<Side>) -> &'static str {
    side.map_or("both", |side| ["white", "black"][side as usize])
}

fn both_names(square: Square) -> String {
    format!("{square} ({} {})", square.x, square.y)
}
