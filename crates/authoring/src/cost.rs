//! What the obvious strategy takes in a shape, beside the least moves.

use gridlab_engine::robot::{Family, Robot};
use gridlab_judge::{Error, Exercise, label};
use gridlab_messages::{Message, message};
use serde::Serialize;

/// A strategy that earns this percentage of the points for efficiency leaves little to find.
const NEARLY_ALL: u64 = 75;

/// The moves of a robot that visits every room and walks back, which is right in any shape.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ObviousCost {
    /// Each size that counts for cost.
    pub sizes: Vec<ObviousSize>,
    /// Whether each [`ObviousSize::best`] is proved to be the least possible.
    pub is_proved: bool,
    /// The percentage of the points for efficiency that it earns.
    pub percent: u64,
}

/// The moves in one world, from the worst start.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ObviousSize {
    /// Such as `n = 4`.
    pub label: String,
    /// The obvious strategy's.
    pub obvious: u64,
    /// Those of the best strategy that was found.
    pub best: u64,
    /// No right program takes fewer.
    pub bound: u64,
}

/// None unless `exercise` has a shape with sizes that count for cost.
pub fn obvious_cost(exercise: &Exercise) -> Result<Option<ObviousCost>, Error> {
    let Some(shape) = exercise.shape() else { return Ok(None) };
    let survey = exercise.survey(shape)?;
    if survey.sizes().is_empty() {
        return Ok(None);
    }
    let least = exercise.least_moves()?;
    let mut sizes = Vec::new();
    for (member, size) in survey.sizes().iter().zip(&least.sizes) {
        // It passes each door of its tree twice, so every start costs the same.
        let mut robot = Robot::new(&member.world, member.starts[0]);
        Family::Maze.count_rooms(&mut robot);
        let obvious = robot.moves().len() as u64;
        sizes.push(ObviousSize {
            label: label(&size.parameters),
            obvious,
            best: size.best,
            bound: size.bound,
        });
    }
    let needed: u64 = sizes.iter().map(|size| size.best).sum();
    let taken: u64 = sizes.iter().map(|size| size.obvious.max(size.best)).sum();
    let percent = (100 * needed).checked_div(taken).unwrap_or(100);
    Ok(Some(ObviousCost { sizes, is_proved: least.attained, percent }))
}

impl ObviousCost {
    /// Whether a student who thinks takes far fewer moves than one who does not.
    pub fn rewards_thought(&self) -> bool {
        self.percent < NEARLY_ALL
    }

    /// The comparison in the largest world, in a sentence.
    pub fn summary(&self) -> Message {
        let largest = self.sizes.iter().max_by_key(|size| size.obvious).expect("it has a size");
        let ObviousSize { label, obvious, best, .. } = largest;
        message!(
            "authoring-obvious-cost",
            label,
            obvious,
            best,
            is_proved = self.is_proved,
            percent = self.percent,
            rewards_thought = self.rewards_thought()
        )
    }
}
