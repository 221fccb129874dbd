use std::sync::Arc;

use gridlab_engine::board::{Direction, Mark, Picture, Square};
use gridlab_engine::robot::{Robot, World};

use super::Parameters;
use crate::Location;
use crate::protocol::Declaration;

/// What a robot did in one world.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Walk {
    /// The world.
    pub world: Arc<World>,
    /// Which world of a shape it is.
    pub parameters: Parameters,
    /// What it had to find, if that is not the number of rooms.
    pub answer: Option<i64>,
    /// Where it had to end, if it had nothing to find.
    pub goal: Option<Square>,
    /// Where it began.
    pub start: Square,
    /// How many moves it made.
    pub moves: u64,
    /// What it did, in order. A very long walk keeps only its beginning.
    pub steps: Vec<Step>,
    /// The texts that [`Act::Say`] counts through.
    pub messages: Vec<String>,
    /// The message that the answer was looked for in.
    pub answer_message: Option<String>,
    /// The first few things that the program said it is for.
    pub(crate) declarations: Vec<Declaration>,
}

/// One call of the robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What it did.
    pub act: Act,
    /// Where the call is, if its runner could tell.
    pub location: Option<Location>,
}

/// What a call made the robot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Go through a door.
    Move(Direction),
    /// Hit a wall, which ends the walk.
    Hit(Direction),
    /// Display this one of [`Walk::messages`].
    Say(u16),
}

impl Walk {
    /// What it had to display.
    pub fn expected(&self) -> i64 {
        self.answer.unwrap_or(self.world.room_count() as i64)
    }

    /// The robot after all of [`Walk::steps`].
    pub fn robot(&self) -> Robot<'_> {
        let mut robot = Robot::new(&self.world, self.start);
        for step in &self.steps {
            if let Act::Move(direction) = step.act {
                robot.go(direction);
            }
        }
        robot
    }

    /// The world with the robot's path.
    pub fn picture(&self) -> Picture {
        let hit = self.steps.last().and_then(|step| match step.act {
            Act::Hit(direction) => Some(direction),
            _ => None,
        });
        self.with_goal(self.robot().picture(hit))
    }

    /// The world before the first step.
    pub fn first_picture(&self) -> Picture {
        self.with_goal(Robot::new(&self.world, self.start).picture(None))
    }

    fn with_goal(&self, mut picture: Picture) -> Picture {
        picture.marks.extend(self.goal.map(|goal| (goal, Mark::Good)));
        picture
    }
}
