//! Placing queens, and the diagonal indexes that they take.

use gridlab_engine::board::{Axes, Ground, Mark, Picture, Size, Square};
use gridlab_engine::queens::{Board, Line};
use gridlab_messages::{Message, message};
use serde_json::{Value, json};

use super::code::{self, Stepper};
use super::sight::Sight;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

const MAX_N: u32 = 32;

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let form = &visit.form;
    let n = form.number("n", 1..=MAX_N)?.unwrap_or(8);
    let empty = Board::empty(n)
        .map_err(|error| Problem::new(gridlab_messages::Message::verbatim(error)))?;
    let size = empty.picture().size;
    // Those outside the board come back when it is made larger again.
    let mut all: Vec<Square> =
        [form.list("queens", str::parse)?, form.list("outside", str::parse)?].concat();
    if form.asks("clear") {
        all.clear();
    }
    let (mut queens, outside): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|&queen| size.contains(queen));
    if let Some(at) = visit.square("at", size)? {
        let was_there = queens.contains(&at);
        queens.retain(|&queen| queen != at);
        let placed = (!was_there && !form.asks("remove")).then_some(at);
        queens.extend(visit.square("to", size)?.or(placed));
    }
    let mut board = empty;
    for queen in queens {
        board.place(queen);
    }

    let mut picture = board.picture();
    let mut status = vec![standing(&board)];
    if form.asks("complete") && board.conflict().is_none() {
        match board.complete(0, visit.services.watch()).map_err(|_| Problem::took_too_long())? {
            Some(solution) => {
                picture = board.picture_completed(&solution);
                solution.queens().for_each(|queen| board.place(queen));
                status = vec![standing(&board)];
            }
            None => status = vec![message!("queens-page-no-completion")],
        }
    } else if form.asks("complete") {
        status.insert(0, message!("queens-page-move-a-queen"));
    }

    let placed: Vec<Square> = board.queens().collect();
    let stepper = Stepper::new(form, |is_plain| code::queens::run(&placed, n, is_plain))?;
    let entered = &placed[..stepper.look().map_or(placed.len(), |look| look.entered)];
    let falling = Diagonals::of(entered, n, Slope::Falling);
    let rising = Diagonals::of(entered, n, Slope::Rising);
    let mut ringed = placed.clone();
    if let Some(look) = stepper.look() {
        picture.marks.clone_from(&look.marks);
        picture.paths.clear();
        ringed = look.marks.iter().map(|&(square, _)| square).collect();
    }
    let rows = (0..n).map(|x| board.queens().filter(|at| at.x == x).map(|at| at.y).collect());
    let sight = Sight {
        address: Form::default().with("n", n).with_list("queens", board.queens()),
        held: Form::default().with_any("outside", outside),
        status,
        data: json!({
            "n": n, "max_n": MAX_N, "rows": rows.collect::<Vec<Value>>(),
            "falling": falling.queens, "rising": rising.queens,
        }),
        ..Sight::default()
    };
    Ok(stepper
        .add_to(sight)
        .with("falling", falling.picture(size, &ringed, message!("queens-page-falling-picture")))
        .with("rising", rising.picture(size, &ringed, message!("queens-page-rising-picture")))
        .with("board", picture))
}

fn standing(board: &Board) -> Message {
    let placed = board.queens().count();
    match board.conflict() {
        Some(conflict) => {
            let [one, other] = conflict
                .queens
                .map(|at| message!("queens-square", x = at.x, y = at.y, name = at.to_string()));
            message!("queens-page-conflict", one, other, line = conflict.line)
        }
        None if board.check().is_ok() => {
            message!("queens-page-solved", queens = placed)
        }
        None if placed == 0 => message!("queens-page-empty"),
        None => message!("queens-page-placed", placed, n = board.n()),
    }
}

#[derive(Clone, Copy)]
enum Slope {
    Falling,
    Rising,
}

/// The diagonals that run one way.
struct Diagonals {
    n: u32,
    slope: Slope,
    /// How many queens stand on each.
    queens: Vec<u32>,
}

impl Diagonals {
    fn of(queens: &[Square], n: u32, slope: Slope) -> Self {
        let mut diagonals = Self { n, slope, queens: vec![0; 2 * n as usize - 1] };
        for &queen in queens {
            let index = diagonals.index(queen);
            diagonals.queens[index] += 1;
        }
        diagonals
    }

    fn index(&self, square: Square) -> usize {
        let index_of = |line| match (self.slope, line) {
            (Slope::Falling, Line::Falling(index)) | (Slope::Rising, Line::Rising(index)) => {
                Some(index as usize)
            }
            _ => None,
        };
        let lines = Line::through(square, self.n);
        lines.into_iter().find_map(index_of).expect("a square is on a diagonal of each slope")
    }

    fn picture(&self, size: Size, ringed: &[Square], title: Message) -> Picture {
        let mut picture = Picture::new(size, Ground::Grid, title).with_axes(Axes::Numbers);
        for square in size.squares() {
            let index = self.index(square);
            picture.labels.push((square, index.to_string()));
            match self.queens[index] {
                0 => {}
                1 => picture.marks.push((square, Mark::Reached)),
                _ => picture.marks.push((square, Mark::Bad)),
            }
        }
        picture.marks.extend(ringed.iter().map(|&square| (square, Mark::Focus)));
        picture
    }
}
