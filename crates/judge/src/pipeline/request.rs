use gridlab_engine::board::Square;
use gridlab_engine::robot::World;

use crate::{Exercise, Help};

/// What to run a program on.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Request<'a> {
    /// The exercise. With none, a comment in the program names it, or the lab's `Mode` does, or
    /// a class `UnderControl`.
    pub exercise: Option<&'a Exercise>,
    /// Which cases.
    pub selection: Selection<'a>,
    /// What the seeded cases are made from.
    pub seed: u64,
    /// The most runners to use at once.
    pub threads: usize,
    /// Whether to tell of hidden cases as of any other. The judgement is then for the teacher only.
    pub reveal: bool,
    /// Whether to do without the further runs that look for a repair.
    pub quick: bool,
    /// The most that the student is told, where that is less than the exercise allows.
    pub most_help: Help,
    /// Whether to keep all the help, whatever the student may be told.
    pub for_teacher: bool,
    /// Why it is run.
    pub purpose: Purpose,
}

/// Why a program is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// For its author.
    Judge,
    /// To prove an exercise.
    CheckSolution,
    /// One failure is all that is looked for.
    CheckStarter,
}

/// Which cases to run. Only all of them give a score.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Selection<'a> {
    /// All of the exercise's.
    All,
    /// The one with this id.
    Case(&'a str),
    /// This world, from this room.
    World(&'a World, Square),
    /// This standard input.
    Input(&'a str),
    /// What has been typed so far. A program that asks for more [waits](crate::Exchange::is_waiting).
    Typed(&'a str),
}

impl<'a> Request<'a> {
    /// The seed that is used unless another is asked for.
    pub const DEFAULT_SEED: u64 = crate::referee::DEFAULT_SEED;

    /// All cases, with the default seed, on one runner.
    pub fn new(exercise: Option<&'a Exercise>) -> Self {
        Self {
            exercise,
            selection: Selection::All,
            seed: Self::DEFAULT_SEED,
            threads: 1,
            reveal: false,
            quick: false,
            most_help: Help::Repair,
            for_teacher: false,
            purpose: Purpose::Judge,
        }
    }

    /// How much the judgement will hold, for `exercise`.
    pub fn help(&self, exercise: Option<&Exercise>) -> Help {
        // Whoever has only the students' copy is not the teacher.
        let is_revealed = self.reveal && exercise.is_none_or(|exercise| exercise.packed.is_none());
        if self.for_teacher || is_revealed { Help::Repair } else { self.students_help(exercise) }
    }

    pub(super) fn students_help(&self, exercise: Option<&Exercise>) -> Help {
        let allowed = exercise.map_or(self.most_help, |known| known.help().min(self.most_help));
        // A case that the student made is no secret.
        let is_exercises = matches!(self.selection, Selection::All | Selection::Case(_));
        if is_exercises { allowed } else { allowed.max(Help::Case) }
    }
}
