//! `gridlab_engine::board`

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Not;
use std::str::FromStr;

use gridlab_engine::board::{
    Axes, Direction, Figure, Ground, Mark, Path, Picture, Point, Side, Size, Square, Stroke,
};
use gridlab_engine::{control, tictactoe};
use serde::{Deserialize, Serialize};

use crate::{Auto, is};

has_only_variants!(Axes { None, Numbers, Names });
implements!(Axes: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq);

has_only_variants!(Direction { North, South, East, West });
implements!(Direction:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd,
    Ord, Display,
);
const _: [Direction; 4] = Direction::ALL;
const fn direction_opposite(this: Direction) -> Direction {
    Direction::opposite(this)
}
const fn direction_letter(this: Direction) -> char {
    Direction::letter(this)
}
const _: fn(char) -> Option<Direction> = Direction::from_letter;
const fn direction_offset(this: Direction) -> (i32, i32) {
    Direction::offset(this)
}

fn match_figure(value: Figure) {
    match value {
        Figure::King(a) => is::<Side>(a),
        Figure::Queen(a) => is::<Side>(a),
        Figure::Rook(a) => is::<Side>(a),
        Figure::Bishop(a) => is::<Side>(a),
        Figure::Knight(a) => is::<Side>(a),
        Figure::Pawn(a) => is::<Side>(a),
        Figure::Man(a) => is::<Side>(a),
        Figure::Crowned(a) => is::<Side>(a),
        Figure::Cross => {}
        Figure::Nought => {}
        Figure::Blocker => {}
        Figure::Robot => {}
        _ => {}
    }
}
implements!(Figure:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Hash,
    From<tictactoe::Player>,
);
const fn figure_side(this: Figure) -> Option<Side> {
    Figure::side(this)
}
const _: fn(Figure) -> char = Figure::letter;

fn match_ground(value: Ground) {
    match value {
        Ground::Grid => {}
        Ground::Chequered => {}
        Ground::Rooms => {}
        Ground::Plane => {}
        _ => {}
    }
}
implements!(Ground: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq);

fn match_mark(value: Mark) {
    match value {
        Mark::Reached => {}
        Mark::Focus => {}
        Mark::Good => {}
        Mark::Bad => {}
        Mark::Heat(a) => is::<u8>(a),
        _ => {}
    }
}
implements!(Mark:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord,
);
const _: u8 = Mark::HOTTEST;

has_only_fields!(Path { stroke: Stroke, points: Vec<Point> });
implements!(Path: Auto, Serialize, Deserialize<'static>, Clone, Debug, PartialEq);
fn path_new(stroke: Stroke, points: impl IntoIterator<Item = impl Into<Point>>) -> Path {
    Path::new(stroke, points)
}

has_fields!(Picture {
    size: Size,
    ground: Ground,
    axes: Axes,
    title: String,
    holes: Vec<Square>,
    walls: Vec<(Square, Direction)>,
    pieces: Vec<(Square, Figure)>,
    marks: Vec<(Square, Mark)>,
    labels: Vec<(Square, String)>,
    paths: Vec<Path>,
});
implements!(Picture: Auto, Serialize, Deserialize<'static>, Clone, Debug, PartialEq);
fn picture_new(size: Size, ground: Ground, title: impl Into<String>) -> Picture {
    Picture::new(size, ground, title)
}
const _: fn(Picture, Axes) -> Picture = Picture::with_axes;

has_only_fields!(Point { x: f64, y: f64 });
implements!(Point:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, From<Square>,
);

has_only_variants!(Side { White, Black });
implements!(Side:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd,
    Ord, Not<Output = Side>, Display,
);
const _: [Side; 2] = Side::ALL;

implements!(Size:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Hash,
    TryFrom<[u32; 2], Error = gridlab_engine::ParseError>,
    FromStr<Err = gridlab_engine::ParseError>, Display,
);
implements!([u32; 2]: From<Size>);
const _: u32 = Size::MAX_SIDE;
const fn size_new(width: u32, height: u32) -> Option<Size> {
    Size::new(width, height)
}
const fn size_width(this: Size) -> u32 {
    Size::width(this)
}
const fn size_height(this: Size) -> u32 {
    Size::height(this)
}
const fn size_area(this: Size) -> usize {
    Size::area(this)
}
const fn size_contains(this: Size, square: Square) -> bool {
    Size::contains(this, square)
}
const fn size_index(this: Size, square: Square) -> usize {
    Size::index(this, square)
}
fn size_squares(this: Size) -> impl Iterator<Item = Square> {
    Size::squares(this)
}
const _: fn(Size, Square, (i32, i32)) -> Option<Square> = Size::step;

has_only_fields!(Square { x: u32, y: u32 });
implements!(Square:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd,
    Ord, FromStr<Err = gridlab_engine::ParseError>, Display, From<[u32; 2]>,
);
implements!(Point: From<Square>);
implements!([u32; 2]: From<Square>);
implements!(control::SquareSet: Extend<Square>);
const fn square_new(x: u32, y: u32) -> Square {
    Square::new(x, y)
}
const _: fn(Square) -> String = Square::column_name;

fn match_stroke(value: Stroke) {
    match value {
        Stroke::Trail => {}
        Stroke::Conflict => {}
        Stroke::Guide => {}
        Stroke::Wall => {}
        _ => {}
    }
}
implements!(Stroke: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq);
