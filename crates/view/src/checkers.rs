//! Checkers positions, searches and game records as terminal text.

use gridlab_engine::board::{Picture, Point, Side, Square};
use gridlab_engine::checkers::pdn::{FaultKind, Record};
use gridlab_engine::checkers::{
    Analysis, Explanation, Game, Move, Position, Shift, SquareNumber, Value,
};
use gridlab_messages::{Argument, Message, message};
use gridlab_text::{printable, shorten};

use crate::terminal::style::{ACCENT, BAD, FAINT, GOOD, NOTE, STRONG, paint};
use crate::terminal::{beside, draw, indent};

const COLUMNS: usize = 78;

/// The pieces beside the squares' numbers, seen from the side of `bottom`, with `last` traced.
pub fn board(position: Position, last: Option<Move>, bottom: Side) -> String {
    let mut pieces = position.picture(last.as_slice());
    pieces.paths.clear();
    // The move's own marks colour the piece that made it; its empty squares need a sign.
    let trail =
        last.iter().flat_map(|played| played.route()).map(|square| (square.square(), "*".into()));
    let taken = last
        .iter()
        .flat_map(|played| played.captured())
        .map(|square| (square.square(), "x".into()));
    let mut numbers = Picture::new(pieces.size, pieces.ground, pieces.title.clone());
    numbers.labels = std::mem::replace(&mut pieces.labels, trail.chain(taken).collect());
    let blocks = [pieces, numbers].map(|picture| dark_squares(seen_by(bottom, picture)));
    indent(&beside(&blocks))
}

/// A picture with White at the bottom, as `side` sees it from its side of the table.
pub fn seen_by(side: Side, mut picture: Picture) -> Picture {
    if side == Side::White {
        return picture;
    }
    let (width, height) = (picture.size.width(), picture.size.height());
    let squares = (picture.holes.iter_mut())
        .chain(picture.pieces.iter_mut().map(|(square, _)| square))
        .chain(picture.marks.iter_mut().map(|(square, _)| square))
        .chain(picture.labels.iter_mut().map(|(square, _)| square));
    squares.for_each(|at| *at = Square::new(width - 1 - at.x, height - 1 - at.y));
    for at in picture.paths.iter_mut().flat_map(|path| &mut path.points) {
        *at = Point { x: f64::from(width) - at.x, y: f64::from(height) - at.y };
    }
    picture
}

/// Draws `picture` with nothing on the light squares but labels.
fn dark_squares(mut picture: Picture) -> String {
    picture.holes = picture.size.squares().filter(|&s| SquareNumber::of(s).is_none()).collect();
    draw(&picture)
}

/// `words` in lines that fit a terminal.
fn wrap(words: impl IntoIterator<Item = String>) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in words {
        let width = word.chars().count();
        if column > 0 {
            let fits = column + 1 + width <= COLUMNS;
            text.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        text += &word;
        column += width;
    }
    text + "\n"
}

/// The legal moves, under a line that says whose they are.
pub fn moves(position: Position) -> String {
    let (side, moves) = (position.side_to_move(), position.moves());
    if moves.is_empty() {
        return format!("{}\n", message!("checkers-no-move", side));
    }
    let list = indent(&wrap(moves.iter().map(Move::to_string)));
    let count = paint(STRONG, message!("count-moves", count = moves.len()));
    let heading =
        message!("checkers-has-moves", must_capture = position.must_capture(), side, count);
    format!("{heading}\n{list}")
}

/// The three numberings side by side, then each shift as rows of bits.
pub fn explanation(explanation: &Explanation) -> String {
    let blocks = explanation.numberings.each_ref().map(|numbering| {
        let steps: Vec<String> = numbering.steps.iter().map(u32::to_string).collect();
        let (title, board) = (paint(STRONG, &numbering.picture.title), numbering.picture.clone());
        format!(
            "{title}\n{}{}\n",
            dark_squares(board),
            message!("checkers-steps", steps = steps.join(", "))
        )
    });
    let mut text = beside(&blocks);
    text += &format!("\n{}\n\n", message!("checkers-numberings"));
    text += &paint(
        FAINT,
        format!("{:16}34    27 26 25    18 17 16     9  8 7      0", message!("checkers-bit")),
    );
    text += "\n";
    text += &bit_row(message!("checkers-enemies"), explanation.enemies, explanation.board, "");
    text += &bit_row(message!("checkers-empty"), explanation.empty, explanation.board, "");
    for shift in &explanation.shifts {
        text += &format!("\n{}", shift_rows(shift, explanation.board));
    }
    if explanation.shifts.iter().any(|shift| shift.jumped.is_some()) {
        text += &format!("\n{}\n", message!("checkers-first-jumps"));
    }
    text
}

/// A shift as a program would write it, such as `<< 4`.
pub fn operator(shift: &Shift) -> String {
    format!("{} {}", if shift.by > 0 { "<<" } else { ">>" }, shift.by.abs())
}

fn shift_rows(shift: &Shift, board: u64) -> String {
    let operator = operator(shift);
    let lost = (shift.shifted & !board != 0).then(|| message!("checkers-fell-off").to_string());
    let movers =
        if shift.kings_only { message!("checkers-kings") } else { message!("checkers-pieces") };
    let mut text = bit_row(movers, shift.movers, board, "");
    text += &bit_row(&operator, shift.shifted, board, &lost.unwrap_or_default());
    let between = if shift.jumped.is_some() { 'x' } else { '-' };
    let hops: Vec<_> = shift.hops.iter().map(|(from, to)| format!("{from}{between}{to}")).collect();
    let mut last = format!("& {}", message!("checkers-empty"));
    if let Some(jumped) = shift.jumped {
        text += &bit_row(format!("& {}", message!("checkers-enemies")), jumped, board, "");
        last = format!("{operator} {last}");
    }
    text + &bit_row(&last, shift.arrivals, board, &hops.join(" "))
}

/// A set with its highest bit first, as a number is written, and the unused bits set apart.
fn bit_row(name: impl std::fmt::Display, set: u64, board: u64, remark: &str) -> String {
    let digit = |bit: u32| match (set >> bit & 1 == 1, board >> bit & 1 == 1) {
        (true, true) => paint(STRONG, '1'),
        (false, true) => paint(FAINT, '.'),
        (true, false) => paint(NOTE, " (1)"),
        (false, false) => paint(FAINT, " ( )"),
    };
    let digits: String = (0..=board.ilog2()).rev().map(digit).collect();
    format!("{}\n", format!("{name:16}{digits}  {remark}").trim_end())
}

/// The moves of `game` from index `first` on, numbered as in print.
fn numbered(game: &Game, first: usize) -> impl Iterator<Item = String> {
    game.moves().iter().enumerate().skip(first).map(move |(ply, played)| {
        match (game.positions()[ply].side_to_move(), game.move_number(ply)) {
            (Side::Black, number) => format!("{number}. {played}"),
            (Side::White, number) if ply == first => format!("{number}... {played}"),
            (Side::White, _) => played.to_string(),
        }
    })
}

fn plies(count: impl Into<Argument>) -> Message {
    message!("checkers-plies", count = count.into())
}

/// What an analysis says of `side`'s chances, as a sentence.
pub fn outlook(side: Side, analysis: &Analysis) -> Message {
    let wins = |side: Side, plies| {
        message!("checkers-wins-in", exact = analysis.exact, side, plies = self::plies(plies))
    };
    let score = format!("{:+}", analysis.score);
    match (analysis.proved, analysis.score) {
        (Some(Value::Draw), _) => message!("checkers-proved-draw"),
        (Some(Value::Win(plies)), _) => wins(side, plies),
        (Some(Value::Loss(plies)), _) => wins(!side, plies),
        (None, -15..=15) => message!("checkers-looks-even", score),
        (None, lead) => {
            let leader = if lead > 0 { side } else { !side };
            message!("checkers-looks-better", leader, score, side)
        }
    }
}

/// The move that a search of `game` found, its outlook and its line.
pub fn analysis(game: &Game, analysis: &Analysis) -> String {
    let Some(best) = analysis.line.first() else { return moves(game.position()) };
    let mut future = game.clone();
    // An analysis of another game is shown as far as its line fits this one.
    let _ = analysis.line.iter().try_for_each(|&next| future.play(next));
    let side = game.position().side_to_move();
    let source = match analysis.exact {
        true => message!("checkers-from-tables"),
        false => {
            message!("checkers-searched", plies = plies(analysis.depth), positions = analysis.nodes)
        }
    };
    format!(
        "{} {}\n{}{}\n",
        message!("checkers-plays", side, best = paint(GOOD, best)),
        outlook(side, analysis),
        indent(&wrap(numbered(&future, game.moves().len()))),
        paint(FAINT, source),
    )
}

/// One line about the record that is game `number` of its file.
pub fn record(number: usize, record: &Record) -> String {
    let tag =
        |name| record.tag(name).filter(|&value| value != "?").map(|v| printable(&shorten(v, 40)));
    let players = tag("Black")
        .zip(tag("White"))
        .map(|(black, white)| message!("checkers-players", black, white).to_string());
    let (style, verdict) =
        match (record.fault().map(|fault| fault.kind), record.game().moves().len()) {
            (None, 0) => (GOOD, message!("checkers-a-position")),
            (None, count) => (GOOD, message!("checkers-legal", plies = plies(count))),
            (Some(FaultKind::Illegal), _) => (BAD, message!("checkers-illegal")),
            (Some(FaultKind::Ambiguous), _) => (BAD, message!("checkers-ambiguous")),
            (Some(FaultKind::OtherGame), _) => (NOTE, message!("checkers-other-game")),
            (Some(_), _) => (BAD, message!("checkers-unreadable")),
        };
    let facts = [tag("Result").filter(|result| result != "*"), players, tag("Event")];
    let facts: String = facts.into_iter().flatten().map(|fact| format!("  {fact}")).collect();
    format!(
        "{}{facts}\n",
        message!("checkers-game-verdict", number, verdict = paint(style, verdict))
    )
}

/// What is wrong with a record of the file `name`, with the board if a move is at fault.
pub fn fault(name: &str, record: &Record) -> String {
    let Some(fault) = record.fault() else { return String::new() };
    let line = fault.error.place.map_or(record.line(), |place| place.line);
    let cause = message!("command-error-in-line", file = name, line, cause = &fault.error.cause);
    let mut text = printable(&format!("{cause}\n"));
    if let Some(help) = &fault.error.help {
        text += &format!(
            "{} {}\n",
            paint(ACCENT, message!("label-help")),
            printable(&help.to_string())
        );
    }
    if matches!(fault.kind, FaultKind::Illegal | FaultKind::Ambiguous) {
        let game = fault.variation.as_ref().unwrap_or(record.game());
        text += &format!("\n{}", board(game.position(), game.moves().last().copied(), Side::White));
    }
    indent(&text) + "\n"
}

/// The position after `ply` plies of a record, with the move that led to it and its comments.
pub fn moment(record: &Record, ply: usize) -> String {
    let mut game = record.game().clone();
    while game.moves().len() > ply && game.undo().is_some() {}
    let position = game.position();
    let last = numbered(&game, game.moves().len().saturating_sub(1)).next();
    let side = position.side_to_move();
    let heading = match last {
        Some(last) => {
            message!("checkers-after-plies", plies = plies(game.moves().len()), last, side)
        }
        None => message!("checkers-at-start", side),
    };
    let board = board(position, game.moves().last().copied(), Side::White);
    let comments: String = record
        .comments(ply)
        .map(|comment| wrap(printable(comment).split(' ').map(String::from)))
        .collect();
    format!("{heading}\n\n{board}\nFEN {position}\n{comments}")
}
