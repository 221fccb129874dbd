//! Says in words what stands out in a robot's walk.

use std::collections::HashSet;

use gridlab_engine::board::Direction;
use gridlab_judge::{Act, Source, Trial, Verdict, Walk};
use gridlab_messages::{Message, message};
use gridlab_syntax::Location;

use super::sample::Sample;
use crate::dialect::Subject;
use crate::tree::shapes::calls;

/// A walk with more straight parts than this is easier to see than to read.
const MAX_LEGS: usize = 4;
const MAX_CIRCLE: usize = 8;

pub(super) fn describe(samples: &[Sample], shown: &Trial, subject: &Subject) -> Option<Message> {
    let walk = shown.walk()?;
    let has_ended = matches!(shown.verdict(), Verdict::WrongAnswer | Verdict::NoAnswer);
    if shown.verdict() == Verdict::MoveLimit {
        circle(walk, subject.source)
    } else if !has_ended {
        None
    } else if samples.iter().all(|sample| sample.walk.moves == 0) && walk.world.room_count() > 1 {
        Some(message!("tutor-never-moved", cases = samples.len()))
    } else {
        idle_line(samples, subject).or_else(|| short_leg(walk, subject.source))
    }
}

/// Each move, with its line.
fn moves(walk: &Walk) -> Vec<(Direction, Option<Location>)> {
    let moves = walk.steps.iter().filter_map(|step| match step.act {
        Act::Move(direction) => Some((direction, step.location)),
        _ => None,
    });
    moves.collect()
}

/// The moves that a walk without end repeats.
fn circle(walk: &Walk, source: &Source) -> Option<Message> {
    let moves = moves(walk);
    let end = moves.get(moves.len() / 2..).filter(|end| end.len() > 2 * MAX_CIRCLE)?;
    let length = (2..=MAX_CIRCLE).find(|&length| end[length..] == end[..end.len() - length])?;
    let mut round = end[..length].to_vec();
    let first = (0..length).min_by_key(|&at| round[at].1)?;
    round.rotate_left(first);
    let named = |(way, location): (Direction, Option<Location>)| match location {
        Some(at) => message!("tutor-move-at", way = way_name(way), line = source.line_name(at)),
        None => way_name(way),
    };
    Some(message!("tutor-circle", moves = Message::joined(round.into_iter().map(named), ", ")))
}

fn way_name(way: Direction) -> Message {
    message!("tutor-direction", way = way.letter())
}

/// A line that would move the robot, and ran in no case.
fn idle_line(samples: &[Sample], subject: &Subject) -> Option<Message> {
    let steps = samples.iter().flat_map(|sample| &sample.walk.steps);
    let ran: HashSet<Location> = steps.map(|step| step.location).collect::<Option<_>>()?;
    let is_whole =
        samples.iter().all(|sample| moves(sample.walk).len() as u64 == sample.walk.moves);
    if samples.len() < 2 || !is_whole {
        return None;
    }
    subject.source.files().iter().enumerate().find_map(|(index, file)| {
        // Compilers differ in which line of a long call they name.
        let mut lines = calls(file.root(), subject.word("move")).map(|call| call.span());
        let has_run = |line| ran.contains(&Location { file: index, line });
        let idle = lines.find(|span| !(span.line..=span.end_line).any(has_run))?;
        let line = subject.source.line_name(Location { file: index, line: idle.line });
        Some(message!("tutor-idle-move", line))
    })
}

/// The first straight part of a short walk that ends before a wall.
fn short_leg(walk: &Walk, source: &Source) -> Option<Message> {
    let moves = moves(walk);
    let legs: Vec<_> = moves.chunk_by(|one, other| one.0 == other.0).collect();
    if legs.len() > MAX_LEGS || moves.len() as u64 != walk.moves {
        return None;
    }
    let mut room = walk.start;
    for leg in legs {
        let (direction, location) = *leg.last()?;
        for _ in leg {
            room = walk.world.through(room, direction)?;
        }
        if walk.world.through(room, direction).is_some() {
            let line = source.line_name(location?);
            return Some(message!("tutor-stopped-short", way = way_name(direction), line));
        }
    }
    None
}
