//! Counting rooms: by a visit to each, or by measuring what decides their number.

use std::collections::HashSet;
use std::fmt::Display;

use gridlab_engine::board::Direction::{self, East, North, South, West};
use gridlab_engine::robot::{Family, Robot};

use super::run::{Run, pair};

const VISIT: &str = include_str!("../../../../listings/robot_visit.py");
const SQUARE: &str = include_str!("../../../../listings/robot_square.py");
const RECTANGLE: &str = include_str!("../../../../listings/robot_rectangle.py");
const ANYWHERE: &str = include_str!("../../../../listings/robot_anywhere.py");
const PYRAMID: &str = include_str!("../../../../listings/robot_pyramid.py");
const DIAMOND: &str = include_str!("../../../../listings/robot_diamond.py");

/// A step shows how many of the robot's moves have been made. A maze can only be visited.
pub fn run(family: Family, robot: &mut Robot, is_plain: bool) -> Run<usize> {
    let (listing, count): (_, fn(&mut Driver) -> usize) = match family {
        _ if is_plain => return visit(robot),
        Family::Square => (SQUARE, square),
        Family::Rectangle => (RECTANGLE, rectangle),
        Family::Anywhere => (ANYWHERE, anywhere),
        Family::Pyramid => (PYRAMID, pyramid),
        Family::Diamond => (DIAMOND, diamond),
        _ => return visit(robot),
    };
    let mut driver = Driver { run: Run::new(listing, "count_rooms()".into()), robot };
    let rooms = count(&mut driver);
    driver.returning(rooms)
}

struct Driver<'a, 'world> {
    run: Run<usize>,
    robot: &'a mut Robot<'world>,
}

impl Driver<'_, '_> {
    fn step(&mut self, start: &str, values: &[(&'static str, &dyn Display)]) {
        self.run.step(start, values, self.robot.moves().len());
    }

    /// Each listing ends with the line that gives the count.
    fn returning(self, rooms: usize) -> Run<usize> {
        let last = self.run.listing.lines().last().unwrap_or_default().trim();
        self.run.returning(last, rooms, self.robot.moves().len())
    }

    fn walk(&mut self, way: Direction) -> usize {
        let mut moves = 0;
        self.step("moves = 0", &[("way", &letter(way))]);
        while self.robot.go(way) {
            self.step("move_robot", &[("way", &letter(way)), ("moves", &moves)]);
            moves += 1;
            self.step("moves += 1", &[("way", &letter(way)), ("moves", &moves)]);
        }
        self.step("return moves", &[("moves", &moves)]);
        moves
    }

    fn span(&mut self, way: Direction) -> usize {
        if !self.robot.can_move(way.opposite()) {
            return self.walk(way) + 1;
        }
        self.walk(way);
        self.walk(way.opposite()) + 1
    }

    /// A step on the line that gives `name` its value.
    fn assign(&mut self, name: &'static str, value: usize) -> usize {
        self.step(&format!("{name} ="), &[(name, &value)]);
        value
    }

    /// `way` if there is a door that way, or else the opposite.
    fn open(&self, way: Direction) -> Direction {
        if self.robot.can_move(way) { way } else { way.opposite() }
    }
}

fn letter(way: Direction) -> String {
    format!("\"{}\"", way.letter())
}

fn square(driver: &mut Driver) -> usize {
    let h = driver.walk(East) + 1;
    driver.assign("h", h).pow(2)
}

fn rectangle(driver: &mut Driver) -> usize {
    let h = driver.walk(South) + 1;
    driver.assign("h", h);
    let w = driver.walk(East) + 1;
    h * driver.assign("w", w)
}

fn anywhere(driver: &mut Driver) -> usize {
    let h = driver.span(North);
    driver.assign("h", h);
    let w = driver.span(West);
    h * driver.assign("w", w)
}

fn pyramid(driver: &mut Driver) -> usize {
    driver.walk(North);
    let half = driver.walk(driver.open(East)) / 2;
    driver.assign("half", half);
    let h = half + driver.walk(South) + 1;
    driver.assign("h", h).pow(2)
}

fn diamond(driver: &mut Driver) -> usize {
    while Direction::ALL.into_iter().all(|way| driver.robot.can_move(way)) {
        driver.robot.go(North);
        driver.step("move_robot", &[]);
    }
    let [up, side] = [North, East].map(|way| driver.open(way));
    driver.step("side =", &[("up", &letter(up)), ("side", &letter(side))]);
    let mut across = 0;
    while driver.robot.go(up) || driver.robot.go(side) {
        driver.step("move_robot(up", &[("across", &across)]);
        across += 1;
        driver.step("across += 1", &[("across", &across)]);
    }
    across * across / 2 + across + 1
}

fn visit(robot: &mut Robot) -> Run<usize> {
    let mut driver = Driver { run: Run::new(VISIT, "count_rooms(0, 0, set())".into()), robot };
    let mut seen = HashSet::new();
    explore(&mut driver, (0, 0), &mut seen);
    driver.returning(seen.len())
}

fn explore(driver: &mut Driver, here: (i32, i32), seen: &mut HashSet<(i32, i32)>) {
    seen.insert(here);
    driver.step("seen.add", &[("x, y", &pair(here)), ("len(seen)", &seen.len())]);
    for way in Direction::ALL {
        let next = (here.0 + way.offset().0, here.1 + way.offset().1);
        if !seen.contains(&next) && driver.robot.go(way) {
            driver.step("move_robot(way", &[("way", &letter(way))]);
            explore(driver, next, seen);
            driver.robot.go(way.opposite());
            driver.step("move_robot(back", &[("back", &letter(way.opposite()))]);
        }
    }
}
