//! Pieces on a board, the squares that they control, and the sets that those come from.

use gridlab_engine::ParseError;
use gridlab_engine::board::{Ground, Mark, Picture, Side, Size, Square};
use gridlab_engine::control::{Board, DEFAULT_SIZE, Kind, Piece, Query, Scope, SquareSet};
use gridlab_messages::message;
use serde_json::json;

use super::code::{self, Stepper};
use super::sight::Sight;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

const SAMPLE: &str = "Rc3,Bh4,Ri9,Bd8";
const MAX_PIECES: usize = 1000;
const MAX_MARKED: usize = 100_000;
/// On a longer side than this, the sets' digits would be too small to read.
const MAX_SPELLED_SIDE: u32 = 16;
const SIDES: [(&str, Option<Side>); 3] =
    [("both", None), ("white", Some(Side::White)), ("black", Some(Side::Black))];

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let form = &visit.form;
    let (mut board, outside) = read(form)?;
    let tool = piece(form.text("tool").unwrap_or("R")).map_err(Problem::in_field("tool"))?;
    let in_hand = edit(&mut board, tool, visit)?;

    let (side_name, side) = form.choice("side", &SIDES)?;
    let (_, x_ray) = form.choice("x-ray", &[("off", false), ("on", true)])?;
    let query = board.query(Scope { side, defended: false }).x_ray(x_ray);
    let controlled = query.controlled();
    if board.occupied().len() > MAX_PIECES || controlled.len() > MAX_MARKED {
        let cause = message!("control-page-too-large", pieces = MAX_PIECES, squares = MAX_MARKED);
        return Err(Problem::new(cause).help(message!("control-page-too-large-help")));
    }

    let mut picture = query.picture();
    picture.marks.extend(in_hand.map(|square| (square, Mark::Focus)));
    let mut status = vec![message!("control-page-status", squares = controlled.len())];
    status.extend(
        in_hand.map(|square| message!("control-page-in-hand", square = square.to_string())),
    );
    let size = board.size();
    let stepper = Stepper::new(form, |is_plain| code::control::run(&board, side, is_plain))?;
    if let Some(marks) = stepper.look() {
        picture.marks.clone_from(marks);
    }
    let second = match stepper.look() {
        Some(marks) if !stepper.is_plain => padded(size, marks),
        _ => board.heat_picture(&query.heat()),
    };
    let sets = [
        ("rooks", attacked_by(query, &[Kind::Rook])),
        ("bishops", attacked_by(query, &[Kind::Bishop])),
        ("others", attacked_by(query, &[Kind::Queen, Kind::Knight, Kind::King, Kind::Pawn])),
        ("occupied", board.occupied().clone()),
        ("all", controlled),
    ];
    let tools = pieces().map(|piece| json!({ "letter": piece.figure().letter(), "name": piece }));
    let written = |(at, piece): (Square, Piece)| format!("{}{at}", piece.figure().letter());
    let mut sight = Sight {
        address: Form::default()
            .with("width", size.width())
            .with("height", size.height())
            .with_list("pieces", board.pieces().map(written))
            .with_some("side", side.map(|_| side_name))
            .with_some("x-ray", x_ray.then_some("on")),
        held: Form::default()
            .with("tool", tool.figure().letter())
            .with_some("hand", in_hand)
            .with_any("outside", outside.into_iter().map(written)),
        status,
        data: json!({
            "size": size, "max_side": Size::MAX_SIDE, "side": side_name, "x_ray": x_ray,
            "tool": tool.figure().letter(), "tools": tools.collect::<Vec<_>>(),
            "counts": sets.each_ref().map(|(_, set)| set.len()),
        }),
        ..Sight::default()
    };
    sight.pictures.extend(sets.iter().map(|(name, set)| (name.to_string(), bits(set))));
    sight.pictures.extend(pieces().map(|piece| (piece.to_string(), portrait(piece))));
    Ok(stepper.add_to(sight).with("board", picture).with("second", second))
}

/// The board, and the pieces that stand outside it since it was made smaller.
fn read(form: &Form) -> Result<(Board, Vec<(Square, Piece)>), Problem> {
    let width = form.number("width", 1..=Size::MAX_SIDE)?.unwrap_or(DEFAULT_SIZE.width());
    let height = form.number("height", 1..=Size::MAX_SIDE)?.unwrap_or(DEFAULT_SIZE.height());
    let size = Size::try_from([width, height]).map_err(Problem::in_field("size"))?;
    if let Some(text) = form.text("position") {
        // A list stands on the present board; a FEN brings its own.
        let read = Board::read(text, Some(size)).or_else(|_| Board::read(text, None));
        return Ok((read.map_err(Problem::in_field("position"))?, Vec::new()));
    }
    let form = form.clone().with("pieces", form.text("pieces").unwrap_or(SAMPLE));
    let placement = |item: &str| {
        let (letter, square) = item.split_at_checked(1).unwrap_or((item, ""));
        Ok((square.parse::<Square>()?, piece(letter)?))
    };
    let mut placed = [form.list("pieces", placement)?, form.list("outside", placement)?].concat();
    if form.asks("clear") {
        placed.clear();
    }
    let (inside, outside): (Vec<_>, _) =
        placed.into_iter().partition(|&(square, _)| size.contains(square));
    Ok((
        Board::from_pieces(size, inside)
            .map_err(|error| Problem::new(gridlab_messages::Message::verbatim(error)))?,
        outside,
    ))
}

/// Makes the change that was asked for, and returns the square of the piece now in hand.
fn edit(board: &mut Board, tool: Piece, visit: &Visit) -> Result<Option<Square>, Problem> {
    let size = board.size();
    let Some(at) = visit.square("at", size)? else { return Ok(None) };
    let hand = visit.square("hand", size)?;
    let (from, to) = match visit.square("to", size)? {
        Some(to) => (at, to),
        None if visit.form.asks("remove") || hand == Some(at) => {
            board.remove(at);
            return Ok(None);
        }
        None if board.piece_at(at).is_some() => return Ok(Some(at)),
        None => (hand.unwrap_or(at), at),
    };
    if board.piece_at(to).is_none() {
        let piece = board.remove(from).unwrap_or(tool);
        board
            .place(to, piece)
            .map_err(|error| Problem::new(gridlab_messages::Message::verbatim(error)))?;
    }
    Ok(None)
}

fn pieces() -> impl Iterator<Item = Piece> {
    let kinds = || Kind::ALL.into_iter().filter(|&kind| kind != Kind::Blocker);
    let of = move |side| kinds().map(move |kind| Piece::new(kind, side));
    Side::ALL.into_iter().flat_map(of).chain([Piece::BLOCKER])
}

fn piece(letter: &str) -> Result<Piece, ParseError> {
    pieces().find(|piece| letter.chars().eq([piece.figure().letter()])).ok_or_else(|| {
        ParseError::new(message!("control-page-bad-letter", letter))
            .help(message!("control-page-bad-letter-help"))
    })
}

/// What the pieces of these kinds attack, all others being mere obstacles.
fn attacked_by(query: Query, kinds: &[Kind]) -> SquareSet {
    let attacks_of = |side: Side| {
        // The other king must stay a king, for an x-ray to go through him.
        let stays =
            |piece: Piece| kinds.contains(&piece.kind()) || piece == Piece::new(Kind::King, !side);
        let disarm = |(square, piece)| (square, if stays(piece) { piece } else { Piece::BLOCKER });
        let board = Board::from_pieces(query.board.size(), query.board.pieces().map(disarm));
        let board = board.expect("they stood on this board");
        board.query(Scope { side: Some(side), defended: true }).x_ray(query.x_ray).controlled()
    };
    match query.scope.side {
        Some(side) => attacks_of(side),
        None => attacks_of(Side::White) | attacks_of(Side::Black),
    }
}

fn bits(set: &SquareSet) -> Picture {
    let size = set.size();
    let title = message!("control-page-set", squares = set.len());
    let mut picture = Picture::new(size, Ground::Grid, title);
    picture.marks.extend(set.iter().map(|square| (square, Mark::Reached)));
    if size.width().max(size.height()) <= MAX_SPELLED_SIDE {
        let digit = |square| (square, u8::from(set.contains(square)).to_string());
        picture.labels.extend(size.squares().map(digit));
    }
    picture
}

/// The bits as the short listing numbers them, with the unused one at the end of each row.
fn padded(size: Size, marks: &[(Square, Mark)]) -> Picture {
    let wider = Size::new(size.width() + 1, size.height()).expect("only small boards are stepped");
    let mut picture = Picture::new(wider, Ground::Grid, message!("code-control-bits"));
    picture.holes = wider.squares().filter(|&square| !size.contains(square)).collect();
    for square in wider.squares() {
        let bit = code::control::bit(size, square);
        let label = if size.contains(square) { bit.to_string() } else { format!("({bit})") };
        picture.labels.push((square, label));
    }
    picture.marks = marks.into();
    picture
}

fn portrait(piece: Piece) -> Picture {
    let size = const { Size::new(1, 1).unwrap() };
    let mut picture = Picture::new(size, Ground::Plane, piece.into());
    picture.pieces.push((Square::new(0, 0), piece.figure()));
    picture
}
