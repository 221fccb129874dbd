//! Drawing a world for the robot.

use std::collections::BTreeSet;

use gridlab_engine::ParseError;
use gridlab_engine::board::Direction::{self, East, North};
use gridlab_engine::board::{Axes, Figure, Ground, Mark, Picture, Size, Square};
use gridlab_engine::robot::World;
use gridlab_view::terminal::{self, counted};
use serde_json::json;

use super::sight::Sight;
use crate::form::Form;
use crate::problem::Problem;
use crate::visit::Visit;

const MAX_SIDE: u32 = 30;
const SAMPLE: &str = "width=7&height=5&gaps=a5,b5,g5,d3,e3,a1,g1&above=b2&right=c4&start=b3";

#[derive(Clone, Copy)]
enum Tool {
    Room,
    Wall(Direction),
    Start,
}

const TOOLS: [(&str, Tool); 4] = [
    ("room", Tool::Room),
    ("above", Tool::Wall(North)),
    ("right", Tool::Wall(East)),
    ("start", Tool::Start),
];

/// A world in the making, which may have no rooms, or some that cannot be reached.
pub struct Sketch {
    size: Size,
    gaps: BTreeSet<Square>,
    /// Each on the north or the east side of its square.
    walls: BTreeSet<(Square, Direction)>,
    start: Square,
}

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let form = &visit.form;
    let mut sketch = if form.asks("open") { Sketch::open(visit)? } else { Sketch::read(form)? };
    let (tool_name, tool) = form.choice("tool", &TOOLS)?;
    if form.asks("clear") {
        sketch.gaps.clear();
        sketch.walls.clear();
    }
    if let Some(at) = visit.square("at", sketch.size)? {
        sketch.apply(tool, at, visit.square("to", sketch.size)?.unwrap_or(at));
    }

    let mut picture = sketch.picture().with_axes(Axes::Names);
    picture.pieces.extend(sketch.start().map(|room| (room, Figure::Robot)));
    let world = sketch.world();
    let status = match &world {
        Ok((world, start)) => {
            format!("{}, starting at {start}.", counted(world.room_count(), "room"))
        }
        Err(error) => match sketch.start().and(error.place) {
            Some(place) => {
                // The file gives a room two lines and four columns.
                let x = place.column as u32 / 4;
                let down = place.line as u32 / 2;
                let room = Square::new(x, sketch.size.height() - down);
                picture.marks.push((room, Mark::Bad));
                format!("The robot cannot reach {room}. Join it to the others, or remove it.")
            }
            None => "This world has no rooms yet.".into(),
        },
    };
    let sight = Sight {
        address: sketch.address(),
        held: Form::default().with("tool", tool_name),
        status,
        data: json!({
            "size": sketch.size, "max_side": MAX_SIDE, "tool": tool_name, "text": sketch.text(),
            "is_whole": world.is_ok(), "has_program": visit.services.has_program(),
        }),
        ..Sight::default()
    };
    Ok(sight.with("world", picture))
}

impl Sketch {
    pub fn read(form: &Form) -> Result<Self, Problem> {
        let form = if form.has("width") { form } else { &Form::read(SAMPLE) };
        let side = |name| Ok::<_, Problem>(form.number(name, 1..=MAX_SIDE)?.unwrap_or(5));
        let size =
            Size::try_from([side("width")?, side("height")?]).map_err(Problem::in_field("size"))?;
        let squares = |name| {
            let squares = form.list(name, str::parse::<Square>)?;
            Ok::<_, Problem>(squares.into_iter().filter(move |&square| size.contains(square)))
        };
        let above = squares("above")?.map(|square| (square, North));
        let walls = above.chain(squares("right")?.map(|square| (square, East))).collect();
        let start = form.parse("start")?.unwrap_or(Square::new(0, 0));
        Ok(Self { size, gaps: squares("gaps")?.collect(), walls, start })
    }

    fn open(visit: &Visit) -> Result<Self, Problem> {
        let read = World::read(&visit.file_text());
        let (world, start) = read.map_err(|error| Problem::in_file(visit.file_name(), error))?;
        let size = world.size();
        if size.width().max(size.height()) > MAX_SIDE {
            return Err(Problem::new(format!("the page edits up to {MAX_SIDE} rooms a side"))
                .help("the command gridlab run --world takes larger worlds"));
        }
        let Picture { holes, walls, .. } = world.picture();
        let is_inner = |&(room, side): &(Square, Direction)| {
            matches!(side, North | East)
                && size.step(room, side.offset()).is_some_and(|next| world.is_room(next))
        };
        let walls = walls.into_iter().filter(is_inner).collect();
        Ok(Self { size, gaps: holes.into_iter().collect(), walls, start })
    }

    fn address(&self) -> Form {
        let walls = |side| self.walls.iter().filter(move |wall| wall.1 == side).map(|wall| wall.0);
        Form::default()
            .with("width", self.size.width())
            .with("height", self.size.height())
            .with_list("gaps", &self.gaps)
            .with_list("above", walls(North))
            .with_list("right", walls(East))
            .with_some("start", self.start())
    }

    /// Uses `tool` on the rectangle between two corners. The first tells whether it adds or removes.
    fn apply(&mut self, tool: Tool, from: Square, to: Square) {
        fn paint<T: Ord + Clone>(set: &mut BTreeSet<T>, first: T, all: impl Iterator<Item = T>) {
            match set.contains(&first) {
                true => *set = &*set - &all.collect(),
                false => set.extend(all),
            }
        }
        let between = |a: u32, b: u32, at| (a.min(b)..=a.max(b)).contains(&at);
        let covers = |at: &Square| between(from.x, to.x, at.x) && between(from.y, to.y, at.y);
        let area = self.size.squares().filter(covers);
        match tool {
            Tool::Room => paint(&mut self.gaps, from, area),
            Tool::Wall(side) => paint(&mut self.walls, (from, side), area.map(|at| (at, side))),
            Tool::Start => {
                self.gaps.remove(&to);
                self.start = to;
            }
        }
    }

    fn rooms(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|square| !self.gaps.contains(square))
    }

    fn start(&self) -> Option<Square> {
        self.rooms().find(|&room| room == self.start).or(self.rooms().next())
    }

    fn picture(&self) -> Picture {
        let title = format!("A {} world of {}", self.size, counted(self.rooms().count(), "room"));
        let mut picture = Picture::new(self.size, Ground::Rooms, title);
        picture.holes = self.gaps.iter().copied().collect();
        let is_shut = |&(room, side): &(Square, Direction)| {
            self.size.step(room, side.offset()).is_none_or(|next| {
                let drawn = [(room, side), (next, side.opposite())];
                self.gaps.contains(&next) || drawn.iter().any(|wall| self.walls.contains(wall))
            })
        };
        let sides = self.rooms().flat_map(|room| Direction::ALL.map(|side| (room, side)));
        picture.walls = sides.filter(is_shut).collect();
        picture.marks.extend(self.start().map(|room| (room, Mark::Focus)));
        picture
    }

    /// The world file.
    fn text(&self) -> String {
        anstream::adapter::strip_str(&terminal::draw(&self.picture())).to_string()
    }

    /// What `gridlab run --world` makes of that file.
    pub fn world(&self) -> Result<(World, Square), ParseError> {
        World::read(&self.text())
    }
}
