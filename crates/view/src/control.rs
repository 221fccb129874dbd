//! Controlled squares, heat maps and attackers as terminal text. Each reads back as its board.

use gridlab_engine::board::{Picture, Side, Square};
use gridlab_engine::control::{Board, Heat, Query, Scope};

use crate::terminal::style::{FAINT, STRONG, paint};
use crate::terminal::{counted, draw, grouped};

/// A board with a longer side than this is not drawn in the terminal.
const MAX_DRAWN_SIDE: u32 = 128;

/// The number of controlled squares, and a diagram of them.
pub fn controlled(board: &Board, scope: Scope) -> String {
    controlled_for(&board.query(scope))
}

/// As [`controlled`], for any query.
pub fn controlled_for(query: &Query) -> String {
    let board = query.board;
    let legend = if board.occupied().is_empty() {
        "The board is empty. Add pieces as arguments, such as \"0 0 Rook\"."
    } else {
        "* marks a controlled square."
    };
    let diagram = diagram(board, || query.picture(), legend);
    format!("{}\n{diagram}{}", headline(query), occupied_hits(query, None))
}

/// The number of controlled squares, and a diagram of how many pieces attack each.
pub fn heat(board: &Board, scope: Scope, heat: &Heat) -> String {
    heat_for(&board.query(scope), heat)
}

/// As [`heat`], for any query.
pub fn heat_for(query: &Query, heat: &Heat) -> String {
    let board = query.board;
    let legend = "A number says how many pieces attack its square.";
    format!(
        "{}\n{}{}The most attackers of one square: {}\n",
        headline(query),
        diagram(board, || board.heat_picture(heat), legend),
        occupied_hits(query, Some(heat)),
        heat.max(),
    )
}

/// The pieces that attack `target`, as a diagram and a list.
pub fn attackers(board: &Board, target: Square, side: Option<Side>) -> String {
    attackers_for(&board.query(Scope { side, defended: true }), target)
}

/// As [`attackers`], for any query.
pub fn attackers_for(query: &Query, target: Square) -> String {
    let board = query.board;
    let side = query.scope.side;
    let attackers = query.attackers(target);
    let pieces = counted(attackers.len(), &format!("{}piece", adjective(side)));
    let verb = if attackers.len() == 1 { "attacks" } else { "attack" };
    let mut text = format!("{} {verb} {}\n", paint(STRONG, pieces), both_names(target));
    for (from, piece) in attackers.iter().filter_map(|from| Some((from, board.piece_at(from)?))) {
        let name = piece.kind().name();
        text += &format!("  {}{name} on {}\n", adjective(piece.side()), both_names(from));
    }
    let legend = match board.piece_at(target) {
        Some(_) => "The lines lead from the attackers to the piece in question.",
        None => "? marks the square in question, and the lines lead to it from the attackers.",
    };
    text + &diagram(board, || query.attackers_picture(target), legend)
}

fn headline(query: &Query) -> String {
    let squares = paint(STRONG, counted(query.controlled().len(), "square"));
    let whose = query.scope.side.map_or(String::new(), |side| format!("{side}'s "));
    let how = if query.x_ray { ", with x-rays through the other side's king" } else { "" };
    format!("{squares} under {whose}control on the {} board{how}", query.board.size())
}

fn diagram(board: &Board, picture: impl FnOnce() -> Picture, legend: &str) -> String {
    if board.size().width().max(board.size().height()) > MAX_DRAWN_SIDE {
        let note =
            format!("A board with a side over {MAX_DRAWN_SIDE} is not drawn here: try --svg FILE.");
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
        names += &format!(" and {} more", grouped(hits.len() - MAX_NAMED));
    }
    format!("The count includes {}: {names}\n", counted(hits.len(), "occupied square"))
}

fn adjective(side: Option<Side>) -> &'static str {
    side.map_or("", |side| ["white ", "black "][side as usize])
}

fn both_names(square: Square) -> String {
    format!("{square} ({} {})", square.x, square.y)
}
