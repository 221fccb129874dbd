//! Says in words what stands out in a robot's walk.

use gridlab_engine::board::Direction;

use super::Sample;
use crate::language::Listing;
use crate::{Act, Source, Trial, Verdict, Walk};

/// A walk with more straight parts than this is easier to see than to read.
const MAX_LEGS: usize = 4;
const MAX_CIRCLE: usize = 8;

pub(super) fn describe(samples: &[Sample], shown: &Trial, source: &Source) -> Option<String> {
    let walk = shown.walk()?;
    let has_ended = matches!(shown.verdict(), Verdict::WrongAnswer | Verdict::NoAnswer);
    if shown.verdict() == Verdict::MoveLimit {
        circle(walk)
    } else if !has_ended {
        None
    } else if samples.iter().all(|sample| sample.walk.moves == 0) && walk.world.room_count() > 1 {
        Some(format!(
            "The robot never moved{}.",
            if samples.len() > 1 { ", in any case" } else { "" }
        ))
    } else {
        idle_line(samples, source).or_else(|| short_leg(walk))
    }
}

/// Each move, with its line.
fn moves(walk: &Walk) -> Vec<(Direction, u32)> {
    let moves = walk.steps.iter().filter_map(|step| match step.act {
        Act::Move(direction) => Some((direction, step.location.map_or(0, |at| at.line))),
        _ => None,
    });
    moves.collect()
}

/// The moves that a walk without end repeats.
fn circle(walk: &Walk) -> Option<String> {
    let moves = moves(walk);
    let end = moves.get(moves.len() / 2..).filter(|end| end.len() > 2 * MAX_CIRCLE)?;
    let length = (2..=MAX_CIRCLE).find(|&length| end[length..] == end[..end.len() - length])?;
    let mut round = end[..length].to_vec();
    let first = (0..length).min_by_key(|&at| round[at].1)?;
    round.rotate_left(first);
    let round: Vec<_> = round.iter().map(|(way, line)| format!("{way} (line {line})")).collect();
    Some(format!("It repeats the same moves again and again: {}.", round.join(", ")))
}

/// A line that would move the robot, and ran in no case.
fn idle_line(samples: &[Sample], source: &Source) -> Option<String> {
    let ran: std::collections::HashSet<u32> = samples
        .iter()
        .flat_map(|sample| &sample.walk.steps)
        .map(|step| step.location.map_or(0, |at| at.line))
        .collect();
    let is_whole =
        samples.iter().all(|sample| moves(sample.walk).len() as u64 == sample.walk.moves);
    if samples.len() < 2 || !is_whole || ran.contains(&0) {
        return None;
    }
    let listing = Listing::of(source);
    let mut moving = listing
        .lines
        .iter()
        .filter(|line| pattern!(r"move_?[rR]obot\s*\(.*\)").is_match(&line.code));
    let idle = moving.find(|line| !ran.contains(&line.number))?;
    Some(format!("The move on line {} never ran, in any case.", idle.number))
}

/// The first straight part of a short walk that ends before a wall.
fn short_leg(walk: &Walk) -> Option<String> {
    let moves = moves(walk);
    let legs: Vec<_> = moves.chunk_by(|one, other| one.0 == other.0).collect();
    if legs.len() > MAX_LEGS || moves.len() as u64 != walk.moves {
        return None;
    }
    let mut room = walk.start;
    for leg in legs {
        let (direction, line) = *leg.last()?;
        for _ in leg {
            room = walk.world.through(room, direction)?;
        }
        if walk.world.through(room, direction).is_some() {
            return Some(format!(
                "In this case the robot stopped before the {direction} wall, after its move on line {line}."
            ));
        }
    }
    None
}
