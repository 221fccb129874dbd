//! Finds the plain condition, on a world or a start, under which a program is right.

use gridlab_engine::board::Direction;
use gridlab_messages::{Message, message};

use super::sample::Sample;
use crate::cases::pattern::Pattern;
use crate::finding::Hit;

/// Its words after "when", and its test.
type Condition = (Message, Box<dyn Fn(&Sample) -> bool>);

pub(super) fn when_right(samples: &[Sample]) -> Option<Pattern> {
    let all: Vec<&Sample> = samples.iter().collect();
    // In a narrow world, most starts are beside several walls.
    let roomy: Vec<&Sample> = samples.iter().filter(|sample| sample.h.min(sample.w) > 2).collect();
    for (condition, holds) in of_sizes(samples) {
        if is_exactly(&all, &holds) {
            return Some(Pattern::Seen(message!("tutor-right-only-when", condition)));
        }
        if is_exactly(&all, &|sample| !holds(sample)) {
            return Some(Pattern::Seen(message!("tutor-fails-only-when", condition)));
        }
    }
    for (start, holds) in of_starts() {
        if is_exactly(&roomy, &holds) {
            let hit = Hit::default().with("start", start);
            return Some(Pattern::explained("assumes-the-start", "start", hit));
        }
        if is_exactly(&roomy, &|sample| !holds(sample)) {
            return Some(Pattern::Seen(message!("tutor-fails-only-from", start)));
        }
    }
    on_start(&roomy).or_else(|| shared_by_failures(samples))
}

/// A condition that few worlds meet, but every one in which the program fails.
fn shared_by_failures(samples: &[Sample]) -> Option<Pattern> {
    let failed: Vec<&Sample> = samples.iter().filter(|sample| !sample.passed).collect();
    let (condition, _) = of_sizes(samples).into_iter().find(|(_, holds)| {
        let is_rare = 4 * samples.iter().filter(|sample| holds(sample)).count() < samples.len();
        is_rare && failed.len() > 2 && failed.iter().all(|sample| holds(sample))
    })?;
    Some(Pattern::Seen(message!("tutor-fails-only-when", condition)))
}

/// Whether the program passed just where `holds` is true, which is somewhere and not everywhere.
fn is_exactly(samples: &[&Sample], holds: &dyn Fn(&Sample) -> bool) -> bool {
    let passed = samples.iter().filter(|sample| sample.passed).count();
    (2..samples.len()).contains(&passed)
        && samples.iter().all(|sample| sample.passed == holds(sample))
}

fn of_sizes(samples: &[Sample]) -> Vec<Condition> {
    let condition =
        |words: Message, holds: fn(&Sample) -> bool| -> Condition { (words, Box::new(holds)) };
    let mut conditions = vec![
        condition(message!("tutor-when-one-room"), |sample| sample.h * sample.w == 1),
        condition(message!("tutor-when-one-row"), |sample| sample.h == 1),
        condition(message!("tutor-when-one-column"), |sample| sample.w == 1),
        condition(message!("tutor-when-one-line"), |sample| sample.h.min(sample.w) == 1),
        condition(message!("tutor-when-square"), |sample| sample.h == sample.w),
        condition(message!("tutor-when-odd-rows"), |sample| sample.h % 2 == 1),
        condition(message!("tutor-when-odd-columns"), |sample| sample.w % 2 == 1),
    ];
    let passed = || samples.iter().filter(|sample| sample.passed);
    let rows = passed().map(|sample| sample.h).max().unwrap_or(0);
    let columns = passed().map(|sample| sample.w).max().unwrap_or(0);
    conditions
        .push((message!("tutor-when-few-rows", rows), Box::new(move |sample| sample.h <= rows)));
    conditions.push((
        message!("tutor-when-few-columns", columns),
        Box::new(move |sample| sample.w <= columns),
    ));
    conditions
}

fn of_starts() -> Vec<Condition> {
    use Direction::{East, North, South, West};
    let starts: [(Message, &'static [Direction]); 9] = [
        (message!("tutor-start-north"), &[North]),
        (message!("tutor-start-south"), &[South]),
        (message!("tutor-start-west"), &[West]),
        (message!("tutor-start-east"), &[East]),
        (message!("tutor-start-top-left"), &[North, West]),
        (message!("tutor-start-top-right"), &[North, East]),
        (message!("tutor-start-bottom-left"), &[South, West]),
        (message!("tutor-start-bottom-right"), &[South, East]),
        (message!("tutor-start-top"), &[North, East, West]),
    ];
    let condition = |(words, walls): (Message, &'static [Direction])| -> Condition {
        let is_wall =
            |sample: &Sample, side| sample.walk.world.through(sample.walk.start, side).is_none();
        (words, Box::new(move |sample| walls.iter().all(|&side| is_wall(sample, side))))
    };
    starts.map(condition).into()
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
    Some(Pattern::Seen(message!("tutor-depends-on-start", h, w, right, starts = starts.len())))
}
