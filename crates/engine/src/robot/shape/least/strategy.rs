//! A strategy as a tree of what the robot sees and does.

use std::collections::HashMap;

use super::meter::{Meter, Spent};
use crate::board::{Direction, Square};
use crate::robot::Robot;
use crate::robot::shape::Member;

/// The robot's moves from each start of one world.
pub(super) type Walks = Vec<Vec<Direction>>;

pub(super) fn longest(walks: &Walks) -> Option<u32> {
    walks.iter().map(|walk| walk.len() as u32).max()
}

#[derive(Clone, Copy)]
enum Action {
    Go(Direction),
    Answer(i64),
}

/// What to do, by the number of the last action and the doors in sight. A robot that sees doors
/// which are not in here is in no timed world, and has all the time to map the one that it is in.
pub(super) struct Strategy(HashMap<(u32, u8), (u32, Action)>);

impl Strategy {
    pub fn new(members: &[&Member], walks: &[Walks]) -> Self {
        let mut actions = HashMap::new();
        for (member, walks) in members.iter().zip(walks) {
            for (&start, walk) in member.starts.iter().zip(walks) {
                let mut robot = Robot::new(&member.world, start);
                let mut last = 0;
                let moves = walk.iter().map(|&way| Action::Go(way));
                for action in moves.chain([Action::Answer(member.answer)]) {
                    let number = actions.len() as u32 + 1;
                    let sight = (last, member.world.doors(robot.room()));
                    last = actions.entry(sight).or_insert((number, action)).0;
                    if let Action::Go(way) = action {
                        robot.go(way);
                    }
                }
            }
        }
        Self(actions)
    }

    /// Whether it gives a wrong answer from some start in `rival`.
    pub fn is_fooled_by(&self, rival: &Member, meter: &mut Meter) -> Result<bool, Spent> {
        // The starts that have seen the same so far go on together.
        let mut pending: Vec<(u32, Vec<Square>)> = vec![(0, rival.starts.clone())];
        while let Some((last, mut rooms)) = pending.pop() {
            meter.spend(2 * rooms.len() + 20)?;
            while let Some(&first) = rooms.first() {
                let doors = rival.world.doors(first);
                let alike = rooms.extract_if(.., |room| rival.world.doors(*room) == doors);
                let alike: Vec<Square> = alike.collect();
                match self.0.get(&(last, doors)) {
                    Some(&(_, Action::Answer(answer))) if answer != rival.answer => {
                        return Ok(true);
                    }
                    Some(&(number, Action::Go(way))) => {
                        let moved =
                            alike.into_iter().filter_map(|room| rival.world.through(room, way));
                        pending.push((number, moved.collect()));
                    }
                    _ => {}
                }
            }
        }
        Ok(false)
    }
}
