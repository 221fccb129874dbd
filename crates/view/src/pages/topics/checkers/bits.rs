//! One shift of the padded board, as a picture and as rows of bits.

use crate::checkers::operator;
use gridlab_engine::board::{Ground, Mark, Path, Picture, Point, Size, Square, Stroke};
use gridlab_engine::checkers::{Explanation, Position, Shift, SquareNumber};
use gridlab_messages::message;
use serde_json::{Value, json};

use crate::pages::form::Form;
use crate::pages::problem::Problem;

/// The shift that the form names, or else the first that finds a move.
pub fn chosen_shift<'a>(sets: &'a Explanation, form: &Form) -> Result<Option<&'a Shift>, Problem> {
    let wanted = form.number("shift", -5..=5)?;
    Ok((sets.shifts.iter().find(|shift| Some(shift.by) == wanted))
        .or(sets.shifts.iter().find(|shift| !shift.hops.is_empty()))
        .or(sets.shifts.first()))
}

pub fn lesson(position: Position, sets: &Explanation, shift: Option<&Shift>) -> (Picture, Value) {
    let Explanation { board, ref shifts, .. } = *sets;
    let digits = |set: u64| (0..=board.ilog2()).rev().map(|bit| set >> bit & 1).collect::<Vec<_>>();
    let row = |name: &str, set, by| json!({ "name": name, "digits": digits(set), "by": by });
    let mut rows = Vec::new();
    if let Some(shift) = shift {
        let operator = operator(shift);
        rows.push(row(
            &if shift.kings_only {
                message!("checkers-kings")
            } else {
                message!("checkers-pieces")
            }
            .to_string(),
            shift.movers,
            0,
        ));
        rows.push(row(&operator, shift.shifted, shift.by));
        rows.extend(
            shift
                .jumped
                .map(|jumped| row(&format!("& {}", message!("checkers-enemies")), jumped, 0)),
        );
        rows.push(match shift.jumped {
            Some(_) => row(
                &format!("{operator} & {}", message!("checkers-empty")),
                shift.arrivals,
                shift.by,
            ),
            None => row(&format!("& {}", message!("checkers-empty")), shift.arrivals, 0),
        });
    }
    let between = if position.must_capture() { 'x' } else { '-' };
    let hops = shift.iter().flat_map(|shift| &shift.hops);
    let data = json!({
        "shifts": shifts.iter().map(|shift| (shift.by, operator(shift))).collect::<Vec<_>>(),
        "by": shift.map(|shift| shift.by), "rows": rows, "board": digits(board),
        "hops": hops.map(|(from, to)| format!("{from}{between}{to}")).collect::<Vec<_>>(),
    });
    (picture(board, shift), data)
}

/// Shows only these sets of bits on the lesson's picture.
pub fn mark(picture: &mut Picture, sets: &[(u64, Mark)]) {
    picture.paths.clear();
    picture.marks.clear();
    for &(set, mark) in sets {
        let ones = places().into_iter().filter(|(_, bit)| set >> bit & 1 == 1);
        picture.marks.extend(ones.map(|(at, _)| (at, mark)));
    }
}

/// Where each bit is drawn. The board has an extra column each side, for the unused bits: one is
/// both after the last square of a row and before the first of the next.
fn places() -> Vec<(Square, u32)> {
    let moved = |number: SquareNumber| {
        let Square { x, y } = number.square();
        (Square::new(x + 1, y), number.bit())
    };
    let squares: Vec<_> = SquareNumber::all().map(moved).collect();
    let mut places = Vec::new();
    for (&(before, bit), &(after, next_bit)) in squares.iter().zip(&squares[1..]) {
        if next_bit > bit + 1 {
            places.push((Square::new(9, before.y), bit + 1));
            places.push((Square::new(0, after.y), bit + 1));
        }
    }
    places.extend(squares);
    places
}

fn picture(board: u64, shift: Option<&Shift>) -> Picture {
    let size = const { Size::new(10, 8).unwrap() };
    let title = match shift {
        Some(shift) => message!("checkers-page-bits-shifted", shift = operator(shift)),
        None => message!("checkers-page-bits-picture"),
    };
    let mut picture = Picture::new(size, Ground::Grid, title);
    let places = places();
    let has = |set: u64, bit: u32| set >> bit & 1 == 1;
    let is_square = |at| places.iter().any(|&(place, bit)| place == at && has(board, bit));
    picture.holes = size.squares().filter(|&at| !is_square(at)).collect();
    for &(at, bit) in &places {
        let label = if has(board, bit) { bit.to_string() } else { format!("({bit})") };
        picture.labels.push((at, label));
        let Some(shift) = shift else { continue };
        if has(shift.arrivals, bit) {
            picture.marks.push((at, Mark::Good));
        }
        if has(shift.movers, bit) {
            picture.marks.push((at, Mark::Reached));
        }
        if has(shift.movers | shift.jumped.unwrap_or(0), bit) {
            let is_target = |&&(next, its): &&(Square, u32)| {
                Some(its) == bit.checked_add_signed(shift.by) && next.x.abs_diff(at.x) == 1
            };
            picture.paths.extend(places.iter().find(is_target).map(|next| arrow(at, next.0)));
        }
    }
    picture
}

/// Across the corner between two squares, clear of their numbers.
fn arrow(from: Square, to: Square) -> Path {
    let from = Point::from(from);
    let to = Point::from(to);
    let at =
        |x: f64, y: f64| Point { x: from.x + x * (to.x - from.x), y: from.y + y * (to.y - from.y) };
    let tip = at(0.68, 0.68);
    Path::new(Stroke::Trail, [at(0.34, 0.34), tip, at(0.48, 0.68), tip, at(0.68, 0.48)])
}
