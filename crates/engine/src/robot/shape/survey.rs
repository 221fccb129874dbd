//! Some sizes of a shape, with the rivals that the robot might take them for.

use std::collections::{HashMap, HashSet};

use gridlab_messages::message;

use super::{Member, Part, Shape, ShapeError};
use crate::board::{Figure, Square};

/// Rivals go up to twice the largest size, and this much further.
const MARGIN: u32 = 8;
/// The most squares in the rivals that are not next to a size.
const MAX_FAR_SQUARES: usize = 400_000;
const MAX_FAR_RIVALS: usize = 4000;

/// Some sizes of a shape, of which it is known that a robot can find the answer.
#[derive(Clone, Debug)]
pub struct Survey {
    /// The sizes, and then the rivals.
    pub(super) members: Vec<Member>,
    pub(super) size_count: usize,
}

/// A square, as seen from the first room of its world.
type Offset = (i64, i64);

impl Survey {
    /// Makes the worlds of `sizes`, each a value for every parameter, and of their rivals.
    ///
    /// Other values that make no world are no part of the shape, and are passed over.
    pub fn new(shape: &Shape, sizes: &[Vec<u32>]) -> Result<Self, ShapeError> {
        let members: Result<Vec<_>, _> = sizes.iter().map(|values| shape.member(values)).collect();
        let mut members = members?;
        let mut taken: HashSet<Vec<u32>> = sizes.iter().cloned().collect();
        for values in sizes.iter().flat_map(|values| next_larger(values)) {
            if taken.insert(values.clone()) {
                members.extend(shape.member(&values).ok());
            }
        }
        let mut squares = 0;
        for values in far_values(sizes).into_iter().filter(|values| !taken.contains(values)) {
            squares += shape.size(&values).map_or(0, |size| size.area());
            if squares > MAX_FAR_SQUARES {
                break;
            }
            members.extend(shape.member(&values).ok());
        }
        let survey = Self { members, size_count: sizes.len() };
        survey.check_answers(shape)?;
        Ok(survey)
    }

    /// The worlds of the sizes, in the order in which they were given.
    pub fn sizes(&self) -> &[Member] {
        &self.members[..self.size_count]
    }

    /// A robot can map its whole world, so only the same rooms around the same start can fool it.
    fn check_answers(&self, shape: &Shape) -> Result<(), ShapeError> {
        let mut by_rooms: HashMap<Vec<Offset>, Vec<&Member>> = HashMap::new();
        for member in &self.members {
            let rooms = offsets(member, member.world.rooms()).collect();
            let alike = by_rooms.entry(rooms).or_default();
            for other in alike.iter().filter(|other| other.answer != member.answer) {
                if let Some(starts) = same_start(other, member) {
                    return Err(unanswerable(shape, [other, member], starts));
                }
            }
            alike.push(member);
        }
        Ok(())
    }
}

/// `values`, with each in turn made one greater.
pub(super) fn next_larger(values: &[u32]) -> impl Iterator<Item = Vec<u32>> {
    (0..values.len()).map(|index| {
        let mut larger = values.to_vec();
        larger[index] = larger[index].saturating_add(1);
        larger
    })
}

/// The values that rivals may have, smallest first.
fn far_values(sizes: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let largest = sizes.iter().flatten().copied().max().unwrap_or(0);
    let all = 1..=largest.saturating_mul(2).saturating_add(MARGIN);
    if sizes.iter().all(|values| values.len() == 1) {
        return all.map(|value| vec![value]).take(MAX_FAR_RIVALS).collect();
    }
    let up_to = |greater: u32| {
        let unequal = (1..greater).flat_map(move |less| [vec![less, greater], vec![greater, less]]);
        unequal.chain([vec![greater, greater]])
    };
    all.flat_map(up_to).take(MAX_FAR_RIVALS).collect()
}

fn offsets(member: &Member, rooms: impl Iterator<Item = Square>) -> impl Iterator<Item = Offset> {
    let first = member.world.first_room();
    let from = |origin: u32, at: u32| i64::from(at) - i64::from(origin);
    rooms.map(move |room| (from(first.x, room.x), from(first.y, room.y)))
}

/// A start of each, if they are the same room of worlds that look the same.
fn same_start(one: &Member, other: &Member) -> Option<[Square; 2]> {
    let theirs: HashMap<Offset, &Square> =
        offsets(other, other.starts.iter().copied()).zip(&other.starts).collect();
    let mut own = offsets(one, one.starts.iter().copied()).zip(&one.starts);
    own.find_map(|(offset, &start)| Some([start, **theirs.get(&offset)?]))
}

fn unanswerable(shape: &Shape, twins: [&Member; 2], starts: [Square; 2]) -> ShapeError {
    let [one, other] = twins;
    let cause = message!(
        "shape-unanswerable",
        one = shape.label(&one.values),
        other = shape.label(&other.values),
        answer = one.answer,
        other_answer = other.answer
    );
    let help = message!("shape-unanswerable-help");
    let mut error = ShapeError::new(Part::Answer, cause, help);
    for (member, start) in twins.into_iter().zip(starts) {
        let mut picture = shape.picture(member);
        picture.pieces.push((start, Figure::Robot));
        error = error.showing(picture);
    }
    error
}
