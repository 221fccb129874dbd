//! A robot's world as it is being drawn.

use std::collections::BTreeSet;

use crate::terminal::{self};
use gridlab_engine::ParseError;
use gridlab_engine::board::Direction::{self, East, North};
use gridlab_engine::board::{Ground, Mark, Picture, Size, Square};
use gridlab_engine::robot::World;
use gridlab_messages::message;

use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

pub const MAX_SIDE: u32 = crate::report::MAX_DRAWN_SIDE;
const SAMPLE: &str = "width=7&height=5&gaps=a5,b5,g5,d3,e3,a1,g1&above=b2&right=c4&start=b3";

#[derive(Clone, Copy)]
pub enum Tool {
    Room,
    Wall(Direction),
    Start,
}

/// A world in the making, which may have no rooms, or some that cannot be reached.
///
/// It keeps what was drawn outside its size, which comes back when it is made larger again.
pub struct Sketch {
    pub size: Size,
    gaps: BTreeSet<Square>,
    /// Each on the north or the east side of its square.
    walls: BTreeSet<(Square, Direction)>,
    start: Square,
}

impl Sketch {
    pub fn read(form: &Form) -> Result<Self, Problem> {
        let form = if form.has("width") { form } else { &Form::read(SAMPLE) };
        let side = |name| Ok::<_, Problem>(form.number(name, 1..=MAX_SIDE)?.unwrap_or(5));
        let size =
            Size::try_from([side("width")?, side("height")?]).map_err(Problem::in_field("size"))?;
        let squares = |name: &str| -> Result<Vec<Square>, Problem> {
            let outside = form.list(&format!("outside_{name}"), str::parse)?;
            Ok([form.list(name, str::parse)?, outside].concat())
        };
        let above = squares("above")?.into_iter().map(|square| (square, North));
        let right = squares("right")?.into_iter().map(|square| (square, East));
        let start = form.parse("outside_start")?.or(form.parse("start")?);
        Ok(Self {
            size,
            gaps: squares("gaps")?.into_iter().collect(),
            walls: above.chain(right).collect(),
            start: start.unwrap_or(Square::new(0, 0)),
        })
    }

    pub fn open(visit: &Visit) -> Result<Self, Problem> {
        let read = World::read(&visit.file_text());
        let (world, start) = read.map_err(|error| Problem::in_file(visit.file_name(), error))?;
        let size = world.size();
        if size.width().max(size.height()) > MAX_SIDE {
            return Err(Problem::new(message!("robot-page-too-large", max = MAX_SIDE))
                .help(message!("robot-page-too-large-help")));
        }
        let Picture { holes, walls, .. } = world.picture();
        let is_inner = |&(room, side): &(Square, Direction)| {
            matches!(side, North | East)
                && size.step(room, side.offset()).is_some_and(|next| world.is_room(next))
        };
        let walls = walls.into_iter().filter(is_inner).collect();
        Ok(Self { size, gaps: holes.into_iter().collect(), walls, start })
    }

    /// The fields that hold the world as it is shown.
    pub fn address(&self) -> Form {
        let mut form =
            Form::default().with("width", self.size.width()).with("height", self.size.height());
        for (name, squares) in self.lists() {
            form = form.with_list(name, squares.into_iter().filter(|&at| self.size.contains(at)));
        }
        form.with_some("start", self.start())
    }

    /// The fields that hold the rest.
    pub fn outside(&self) -> Form {
        let is_outside = |at: &Square| !self.size.contains(*at);
        let mut form =
            Form::default().with_some("outside_start", Some(self.start).filter(is_outside));
        for (name, squares) in self.lists() {
            form =
                form.with_any(&format!("outside_{name}"), squares.into_iter().filter(is_outside));
        }
        form
    }

    fn lists(&self) -> [(&'static str, Vec<Square>); 3] {
        let walls = |wanted| {
            let walls = self.walls.iter().filter(|&&(_, side)| side == wanted);
            walls.map(|&(square, _)| square).collect()
        };
        [
            ("gaps", self.gaps.iter().copied().collect()),
            ("above", walls(North)),
            ("right", walls(East)),
        ]
    }

    /// Makes every square a room, with no walls between.
    pub fn fill(&mut self) {
        self.gaps.clear();
        self.walls.clear();
    }

    /// Removes the wall that `tool` draws, or with any other tool the room.
    pub fn remove(&mut self, tool: Tool, at: Square) {
        match tool {
            Tool::Wall(side) => self.walls.remove(&(at, side)),
            Tool::Room | Tool::Start => self.gaps.insert(at),
        };
    }

    /// Uses `tool` on the rectangle between two corners. The first tells whether it adds or removes.
    pub fn apply(&mut self, tool: Tool, from: Square, to: Square) {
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

    pub fn start(&self) -> Option<Square> {
        self.rooms().find(|&room| room == self.start).or(self.rooms().next())
    }

    pub fn picture(&self) -> Picture {
        let title =
            message!("robot-world", size = self.size.to_string(), rooms = self.rooms().count());
        let mut picture = Picture::new(self.size, Ground::Rooms, title);
        picture.holes = self.gaps.iter().copied().filter(|&gap| self.size.contains(gap)).collect();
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
    pub fn text(&self) -> String {
        anstream::adapter::strip_str(&terminal::draw(&self.picture())).to_string()
    }

    /// What `gridlab run --world` makes of that file.
    pub fn world(&self) -> Result<(World, Square), ParseError> {
        World::read(&self.text())
    }
}
