//! The reference strategies. `docs/robot.md` proves that none can take fewer moves.

use std::collections::HashSet;

use super::{Family, Robot};
use crate::board::Direction::{self, East, North, South, West};

impl Family {
    /// Counts the rooms of a world of this family by what the robot can sense.
    ///
    /// From its worst start this takes [`Family::least_moves`]; in a maze it searches depth first.
    pub fn count_rooms(self, robot: &mut Robot) -> u64 {
        match self {
            Self::Square => (run(robot, East) + 1).pow(2),
            Self::Rectangle | Self::Anywhere => span(robot, North) * span(robot, West),
            Self::Pyramid => {
                run(robot, North);
                let half_row = span(robot, West) / 2;
                (half_row + run(robot, South) + 1).pow(2)
            }
            Self::Diamond => diamond(robot),
            Self::Maze => depth_first(robot),
        }
    }
}

/// Goes as far as it can, and returns the number of moves.
fn run(robot: &mut Robot, direction: Direction) -> u64 {
    std::iter::from_fn(|| robot.go(direction).then_some(())).count() as u64
}

/// The rooms in the robot's line along `direction`. A robot at either end is spared the way there.
fn span(robot: &mut Robot, direction: Direction) -> u64 {
    if !robot.can_move(direction.opposite()) {
        return run(robot, direction) + 1;
    }
    run(robot, direction);
    run(robot, direction.opposite()) + 1
}

fn diamond(robot: &mut Robot) -> u64 {
    while Direction::ALL.iter().all(|&direction| robot.can_move(direction)) {
        robot.go(North);
    }
    let vertical = if robot.can_move(North) { North } else { South };
    let horizontal = if robot.can_move(East) { East } else { West };
    let mut across = 0;
    while robot.go(vertical) || robot.go(horizontal) {
        across += 1;
    }
    across * across / 2 + across + 1
}

fn depth_first(robot: &mut Robot) -> u64 {
    // The robot tells rooms apart by counting its own steps.
    let beyond = |(x, y): (i32, i32), way: Direction| (x + way.offset().0, y + way.offset().1);
    let mut here = (0, 0);
    let mut seen = HashSet::from([here]);
    let mut ways_back = Vec::new();
    loop {
        let fresh = |&way: &Direction| robot.can_move(way) && !seen.contains(&beyond(here, way));
        let onward = Direction::ALL.into_iter().find(fresh);
        ways_back.extend(onward.map(Direction::opposite));
        let Some(way) = onward.or_else(|| ways_back.pop()) else { return seen.len() as u64 };
        robot.go(way);
        here = beyond(here, way);
        seen.insert(here);
    }
}
