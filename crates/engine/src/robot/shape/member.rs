//! The world that a shape has for one value of each parameter.

use gridlab_messages::{Message, message};

use super::expression::Expression;
use super::{Part, Shape, ShapeError};
use crate::board::{Ground, Mark, Picture, Size, Square};
use crate::robot::World;

/// Programs' answers are read as doubles, which are exact up to here.
const MAX_ANSWER: u64 = 999_999_999_999_999;

/// One of a shape's worlds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// The value of each parameter.
    pub values: Vec<u32>,
    /// Its rooms.
    pub world: World,
    /// Where the robot may start, in reading order. There is at least one.
    pub starts: Vec<Square>,
    /// What the robot must find.
    pub answer: i64,
}

impl Shape {
    /// The columns and rows of the world with these `values`, one for each parameter.
    pub fn size(&self, values: &[u32]) -> Result<Size, ShapeError> {
        let largest = self.description().largest.unwrap_or(u32::MAX);
        let is_allowed = values.iter().all(|value| (1..=largest).contains(value));
        if values.len() != self.parameters().len() || !is_allowed {
            let cause = message!("shape-no-such-world", values = self.label(values));
            let help = message!("shape-no-such-world-help");
            return Err(ShapeError::new(Part::Parameters, cause, help));
        }
        let width = self.width.value(&numbers(values))?;
        let height = self.height.value(&numbers(values))?;
        let sides = u32::try_from(width).ok().zip(u32::try_from(height).ok());
        let size = sides.and_then(|(width, height)| Size::new(width, height));
        size.filter(|&size| World::fits(size)).ok_or_else(|| {
            let blames_width = width < 1 || (height >= 1 && width >= height);
            let part = if blames_width { Part::Width } else { Part::Height };
            let label = self.label(values);
            let cause = message!("shape-bad-size", label, width, height);
            let help =
                message!("shape-bad-size-help", side = World::MAX_SIDE, area = World::MAX_AREA);
            ShapeError::new(part, cause, help)
        })
    }

    /// The world with these `values`, unless it is empty, in pieces or without a start.
    pub fn member(&self, values: &[u32]) -> Result<Member, ShapeError> {
        let size = self.size(values)?;
        let label = self.label(values);
        let mut is_room = vec![false; size.area()];
        for room in select(&self.room, values, size.squares())? {
            is_room[size.index(room)] = true;
        }
        let world = World::open(size, |square| is_room[size.index(square)]);
        check_rooms(&world, &label)?;

        let starts = select(&self.start, values, world.rooms())?;
        if starts.is_empty() {
            let cause = message!("shape-no-start", label);
            let help = message!("shape-no-start-help");
            let picture = titled(world.picture(), &label);
            return Err(ShapeError::new(Part::Start, cause, help).showing(picture));
        }
        let answer =
            self.answer.value(&[numbers(values), vec![world.room_count() as i64]].concat())?;
        if answer.unsigned_abs() > MAX_ANSWER {
            let cause = message!("shape-large-answer", label, answer);
            return Err(ShapeError::new(Part::Answer, cause, message!("shape-large-answer-help")));
        }
        Ok(Member { values: values.to_vec(), world, starts, answer })
    }

    /// The world of `member` under its label, with its starts marked unless every room is one.
    pub fn picture(&self, member: &Member) -> Picture {
        let mut picture = titled(member.world.picture(), &self.label(&member.values));
        if member.starts.len() < member.world.room_count() {
            picture.marks.extend(member.starts.iter().map(|&start| (start, Mark::Focus)));
        }
        picture
    }
}

fn numbers(values: &[u32]) -> Vec<i64> {
    values.iter().map(|&value| value.into()).collect()
}

/// Those of `squares` on which `condition` is true.
fn select(
    condition: &Expression,
    values: &[u32],
    squares: impl Iterator<Item = Square>,
) -> Result<Vec<Square>, ShapeError> {
    let mut known = numbers(values);
    let mut selected = Vec::new();
    for square in squares {
        known.truncate(values.len());
        known.extend([square.x, square.y].map(i64::from));
        if condition.value(&known)? != 0 {
            selected.push(square);
        }
    }
    Ok(selected)
}

fn check_rooms(world: &World, label: &str) -> Result<(), ShapeError> {
    if world.room_count() == 0 {
        let cause = message!("shape-empty", label);
        let help = message!("shape-empty-help");
        let picture = Picture::new(world.size(), Ground::Grid, Message::verbatim(label));
        return Err(ShapeError::new(Part::Room, cause, help).showing(picture));
    }
    let first = world.first_room();
    let reached = world.reachable(first);
    let cut_off: Vec<Square> =
        world.rooms().filter(|&room| !reached[world.size().index(room)]).collect();
    let Some(room) = cut_off.first() else { return Ok(()) };
    let cause =
        message!("shape-not-connected", label, first = first.to_string(), room = room.to_string());
    let help = message!("shape-not-connected-help");
    let mut picture = titled(world.picture(), label);
    picture.marks.extend(cut_off.iter().map(|&room| (room, Mark::Bad)));
    Err(ShapeError::new(Part::Room, cause, help).showing(picture))
}

fn titled(mut picture: Picture, title: &str) -> Picture {
    picture.title = Message::verbatim(title);
    picture
}
