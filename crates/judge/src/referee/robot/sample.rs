//! The world that a program walks when a student's editor runs it.

use gridlab_engine::board::{Direction, Mark, Picture, Square};
use gridlab_engine::robot::Robot;

use super::Placement;
use crate::{Exercise, Language, referee};

/// Large enough to show a method, and small enough to step through.
const ROOMS: usize = 16;

impl Exercise {
    /// The name and text of each file that lets an editor understand and run [`Exercise::starter`].
    pub fn editor_files(&self, language: Language) -> Vec<(String, String)> {
        let world = self.sample().map(|placement| drawn(&placement));
        let starter = self.starter(language);
        let files = (language.description().editor_files)(starter.as_ref(), world.as_deref());
        files
            .into_iter()
            .map(|(name, text)| (name, crate::exercise::with_own_words(&text)))
            .collect()
    }

    /// One of its worlds, with the robot at the start and any goal marked. None if it has no robot.
    pub fn sample_picture(&self) -> Option<Picture> {
        let Placement { world, start, goal, .. } = self.sample()?;
        let mut picture = Robot::new(&world, start).picture(None);
        picture.marks.extend(goal.map(|goal| (goal, Mark::Good)));
        Some(picture)
    }

    /// None if it has no robot.
    pub(crate) fn sample(&self) -> Option<Placement> {
        let cases = referee::cases(self, 1).ok()?;
        let open = cases.iter().filter(|case| !case.hidden).filter_map(|case| case.placement());
        let placements: Vec<&Placement> = open.collect();
        // A square would hide a mix-up of rows and columns.
        let unfitness = |placement: &&&Placement| {
            let size = placement.world.size();
            let is_thin = size.width().min(size.height()) < 3;
            let squareness = if size.width() == size.height() { 2 } else { 0 };
            (is_thin, placement.world.room_count().abs_diff(ROOMS) + squareness)
        };
        let Some(chosen) = placements.iter().min_by_key(unfitness) else {
            return Placement::named(self.family()?, "5x3", 1)
                .or_else(|| Placement::named(self.family()?, "5x5", 1));
        };
        let starts: Vec<_> =
            placements.iter().filter(|other| other.world == chosen.world).collect();
        Some((*starts[starts.len() / 2]).clone())
    }
}

/// A room is four characters wide and two lines high, and `S` is the start.
fn drawn(Placement { world, start, .. }: &Placement) -> Vec<String> {
    let size = world.size();
    let mut lines = Vec::new();
    for y in (0..size.height()).rev() {
        let mut above = String::new();
        let mut middle = String::new();
        for square in (0..size.width()).map(|x| Square::new(x, y)) {
            let is_open =
                |side: Direction| world.is_room(square) && world.through(square, side).is_some();
            above += if is_open(Direction::North) { "+   " } else { "+---" };
            middle += if is_open(Direction::West) { " " } else { "|" };
            middle += match world.is_room(square) {
                true if square == *start => " S ",
                true => "   ",
                false => "###",
            };
        }
        lines.extend([above + "+", middle + "|"]);
    }
    lines.push("+---".repeat(size.width() as usize) + "+");
    lines
}
