//! Finds the plain condition, on a world or a start, under which a program is right.

use gridlab_engine::board::Direction;

use super::Sample;
use crate::diagnosis::Pattern;

/// Its words after "when", and its test.
type Condition = (String, Box<dyn Fn(&Sample) -> bool>);

pub(super) fn when_right(samples: &[Sample]) -> Option<Pattern> {
    let all: Vec<&Sample> = samples.iter().collect();
    // In a narrow world, most starts are beside several walls.
    let roomy: Vec<&Sample> = samples.iter().filter(|sample| sample.h.min(sample.w) > 2).collect();
    for (words, holds) in of_sizes(samples) {
        if is_exactly(&all, &holds) {
            return Some(Pattern::Seen(format!("It is right only when {words}.")));
        }
        if is_exactly(&all, &|sample| !holds(sample)) {
            return Some(Pattern::Seen(format!("It fails only when {words}.")));
        }
    }
    for (words, holds) in of_starts() {
        if is_exactly(&roomy, &holds) {
            return Some(Pattern::Explained(format!(
                "It is right only when the robot starts {words}. But it may start in any room: walk it there first, before you count."
            )));
        }
        if is_exactly(&roomy, &|sample| !holds(sample)) {
            return Some(Pattern::Seen(format!("It fails only when the robot starts {words}.")));
        }
    }
    on_start(&roomy).or_else(|| shared_by_failures(samples))
}

/// A condition that few worlds meet, but every one in which the program fails.
fn shared_by_failures(samples: &[Sample]) -> Option<Pattern> {
    let failed: Vec<&Sample> = samples.iter().filter(|sample| !sample.passed).collect();
    let (words, _) = of_sizes(samples).into_iter().find(|(_, holds)| {
        let is_rare = 4 * samples.iter().filter(|sample| holds(sample)).count() < samples.len();
        is_rare && failed.len() > 2 && failed.iter().all(|sample| holds(sample))
    })?;
    Some(Pattern::Seen(format!("It fails only when {words}.")))
}

/// Whether the program passed just where `holds` is true, which is somewhere and not everywhere.
fn is_exactly(samples: &[&Sample], holds: &dyn Fn(&Sample) -> bool) -> bool {
    let passed = samples.iter().filter(|sample| sample.passed).count();
    (2..samples.len()).contains(&passed)
        && samples.iter().all(|sample| sample.passed == holds(sample))
}

fn of_sizes(samples: &[Sample]) -> Vec<Condition> {
    let condition =
        |words: &str, holds: fn(&Sample) -> bool| -> Condition { (words.into(), Box::new(holds)) };
    let mut conditions = vec![
        condition("the world is one room", |sample| sample.h * sample.w == 1),
        condition("the world has one row", |sample| sample.h == 1),
        condition("the world has one column", |sample| sample.w == 1),
        condition("the world has one row or one column", |sample| sample.h.min(sample.w) == 1),
        condition("the world has as many rows as columns", |sample| sample.h == sample.w),
        condition("the number of rows is odd", |sample| sample.h % 2 == 1),
        condition("the number of columns is odd", |sample| sample.w % 2 == 1),
    ];
    let passed = || samples.iter().filter(|sample| sample.passed);
    let rows = passed().map(|sample| sample.h).max().unwrap_or(0);
    let columns = passed().map(|sample| sample.w).max().unwrap_or(0);
    conditions.push((
        format!("the world has at most {rows} rows"),
        Box::new(move |sample| sample.h <= rows),
    ));
    conditions.push((
        format!("the world has at most {columns} columns"),
        Box::new(move |sample| sample.w <= columns),
    ));
    conditions
}

fn of_starts() -> Vec<Condition> {
    use Direction::{East, North, South, West};
    let places: [(&str, &'static [Direction]); 9] = [
        ("with a wall to its north", &[North]),
        ("with a wall to its south", &[South]),
        ("with a wall to its west", &[West]),
        ("with a wall to its east", &[East]),
        ("in a top left corner, with walls to its north and west", &[North, West]),
        ("in a top right corner, with walls to its north and east", &[North, East]),
        ("in a bottom left corner, with walls to its south and west", &[South, West]),
        ("in a bottom right corner, with walls to its south and east", &[South, East]),
        ("in the top room", &[North, East, West]),
    ];
    let condition = |(words, walls): (&str, &'static [Direction])| -> Condition {
        let is_wall =
            |sample: &Sample, side| sample.walk.world.through(sample.walk.start, side).is_none();
        (words.into(), Box::new(move |sample| walls.iter().all(|&side| is_wall(sample, side))))
    };
    places.map(condition).into()
}

/// Names the starts that work in the first world where only some do.
fn on_start(samples: &[&Sample]) -> Option<Pattern> {
    let mut worlds =
        samples.chunk_by(|one, other| std::sync::Arc::ptr_eq(&one.walk.world, &other.walk.world));
    let is_mixed =
        |starts: &&[&Sample]| starts.iter().any(|start| start.passed != starts[0].passed);
    let starts = worlds.find(is_mixed)?;
    let right = starts.iter().filter(|start| start.passed).count();
    let Sample { h, w, .. } = starts[0];
    Some(Pattern::Seen(format!(
        "It depends on where the robot starts: with h = {h} and w = {w}, it is right from {right} of {} starts.",
        starts.len()
    )))
}
