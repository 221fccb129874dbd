//! The rules once more, on an 8x8 array and with no shifts, for the tests to compare with.

use super::{Position, SquareNumber};
use crate::board::{Figure, Side, Size, Square};

type Cells = [[Option<Figure>; 8]; 8];

const SIZE: Size = Size::new(8, 8).unwrap();

fn cell(cells: &mut Cells, square: Square) -> &mut Option<Figure> {
    &mut cells[square.y as usize][square.x as usize]
}

fn ways(piece: Figure) -> &'static [(i32, i32)] {
    match piece {
        Figure::Man(Side::White) => &[(-1, 1), (1, 1)],
        Figure::Man(Side::Black) => &[(-1, -1), (1, -1)],
        _ => &[(-1, 1), (1, 1), (-1, -1), (1, -1)],
    }
}

/// Every legal move as text, with the FEN that it leads to, sorted.
pub fn moves(position: Position) -> Vec<(String, String)> {
    let mut cells = Cells::default();
    for number in SquareNumber::all() {
        *cell(&mut cells, number.square()) = position.piece_on(number);
    }
    let (mut captures, mut steps) = (Vec::new(), Vec::new());
    for from in SIZE.squares() {
        let mut lifted = cells;
        let piece = cell(&mut lifted, from).take();
        let Some(piece) = piece.filter(|p| p.side() == Some(position.side_to_move())) else {
            continue;
        };
        jump(lifted, piece, &[from], &mut captures);
        for to in ways(piece).iter().filter_map(|&way| SIZE.step(from, way)) {
            if cell(&mut lifted, to).is_none() {
                steps.push(land(lifted, piece, &[from, to], "-"));
            }
        }
    }
    let mut moves = if captures.is_empty() { steps } else { captures };
    moves.sort();
    moves
}

fn jump(mut cells: Cells, piece: Figure, route: &[Square], found: &mut Vec<(String, String)>) {
    let (at, before) = (route[route.len() - 1], found.len());
    for &way in ways(piece) {
        let Some(over) = SIZE.step(at, way) else { continue };
        let Some(to) = SIZE.step(over, way) else { continue };
        let is_enemy = cell(&mut cells, over).is_some_and(|other| other.side() != piece.side());
        if is_enemy && cell(&mut cells, to).is_none() {
            let mut after = cells;
            *cell(&mut after, over) = None;
            jump(after, piece, &[route, &[to]].concat(), found);
        }
    }
    if found.len() == before && route.len() > 1 {
        found.push(land(cells, piece, route, "x"));
    }
}

fn land(mut cells: Cells, piece: Figure, route: &[Square], between: &str) -> (String, String) {
    let (to, side) = (route[route.len() - 1], piece.side().unwrap());
    let last_row = if side == Side::White { 7 } else { 0 };
    *cell(&mut cells, to) = Some(if to.y == last_row { Figure::Crowned(side) } else { piece });
    let [white, black] = Side::ALL.map(|owner| {
        let name = |number: SquareNumber| match (*cell(&mut cells, number.square()))? {
            Figure::Man(side) if side == owner => Some(format!("{number}")),
            Figure::Crowned(side) if side == owner => Some(format!("K{number}")),
            _ => None,
        };
        SquareNumber::all().filter_map(name).collect::<Vec<_>>().join(",")
    });
    let route: Vec<_> = route.iter().map(|&at| SquareNumber::of(at).unwrap().to_string()).collect();
    let turn = if side == Side::White { 'B' } else { 'W' };
    (route.join(between), format!("{turn}:W{white}:B{black}"))
}
