//! Shares out a group's time. A program that is too slow for all the cases gets a fair sample.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use super::attempt::Attempt;
use crate::referee::Plan;
use crate::{Location, Source};

/// Time asleep counts this many times, since no right program needs any.
const SLEEP_WEIGHT: u32 = 6;
/// So many of a group's later cases are run, however slow the program is.
const LEAST_SAMPLE: usize = 8;

/// The cases that no runner has taken yet.
pub(super) struct Queue {
    groups: Vec<Share>,
    budget: Duration,
    seed: u64,
}

#[derive(Default)]
struct Share {
    /// Indexes into the plan's cases.
    waiting: VecDeque<usize>,
    spent: Duration,
    /// How many have been taken since half the time was spent.
    sampled: usize,
}

impl Queue {
    pub fn new(plan: &Plan) -> Self {
        let mut groups: Vec<Share> = plan.groups.iter().map(|_| Share::default()).collect();
        for (index, case) in plan.cases.iter().enumerate() {
            groups[case.group].waiting.push_back(index);
        }
        Self { groups, budget: plan.limits.group_seconds.seconds(), seed: plan.seed }
    }

    /// Smallest first for half of a group's time, then spread over the rest until all is spent.
    pub fn take(&mut self) -> Option<usize> {
        for share in &mut self.groups {
            if share.spent > self.budget && share.sampled >= LEAST_SAMPLE {
                share.waiting.clear();
            }
            if share.waiting.is_empty() {
                continue;
            }
            if share.spent > self.budget / 2 {
                if share.sampled == 0 {
                    spread(share.waiting.make_contiguous(), self.seed);
                }
                share.sampled += 1;
            }
            return share.waiting.pop_front();
        }
        None
    }

    pub fn spend(&mut self, attempt: &Attempt) {
        self.groups[attempt.case.group].spent += attempt.cpu + attempt.asleep * SLEEP_WEIGHT;
    }
}

/// Puts the largest first, and the others so that each beginning covers them evenly. The seed
/// decides which they are, so a program cannot be slow on purpose to miss the ones that it fails.
fn spread(indexes: &mut [usize], seed: u64) {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let largest = indexes.last().copied();
    let place = |index: usize| (index as u64).wrapping_add(seed).wrapping_mul(GOLDEN_RATIO);
    indexes.sort_by_key(|&index| (Some(index) != largest, place(index)));
}

/// Tells of the groups that were passed on a sample of their cases, and where the time went.
pub(super) fn note(plan: &Plan, attempts: &[Attempt], source: &Source) -> Option<Message> {
    let sampled = |run: &[Attempt]| {
        let group = run[0].case.group;
        let total = plan.cases.iter().filter(|case| case.group == group).count();
        let is_right = run.iter().all(|attempt| attempt.trial.failure.is_none());
        let group = message!("outcome-part", name = &plan.groups[group].name);
        let share = || message!("pipeline-sampled-share", run = run.len(), total, group);
        (is_right && run.len() < total).then(share)
    };
    let groups = attempts.chunk_by(|one, next| one.case.group == next.case.group);
    let shares: Vec<Message> = groups.filter_map(sampled).collect();
    if shares.is_empty() {
        return None;
    }
    let seconds = plan.limits.group_seconds.0.to_string();
    let sampled = message!("pipeline-sampled", seconds, shares = Message::joined(shares, ", "));
    Some(Message::joined([sampled, where_time_went(attempts, source)], " "))
}

fn where_time_went(attempts: &[Attempt], source: &Source) -> Message {
    let cpu: Duration = attempts.iter().map(|attempt| attempt.cpu).sum();
    let asleep: Duration = attempts.iter().map(|attempt| attempt.asleep).sum();
    let mean = |time: Duration| time.as_secs_f64() / attempts.len() as f64;
    if asleep * SLEEP_WEIGHT > cpu {
        return message!("pipeline-slept", seconds = format!("{:.2}", mean(asleep)));
    }
    let seconds = format!("{:.2}", mean(cpu));
    let quickest = attempts.iter().map(|attempt| attempt.cpu).min().unwrap_or_default();
    let time = match quickest.as_secs_f64() * 2.0 > mean(cpu) {
        true => message!("pipeline-even-time", seconds),
        false => message!("pipeline-mean-time", seconds),
    };
    let busiest = busiest_line(attempts).and_then(|location| {
        let code = shorten(source.line_text(location)?.trim(), 80);
        Some(message!("pipeline-busiest-line", line = source.line_name(location), code))
    });
    Message::joined([time].into_iter().chain(busiest), " ")
}

fn busiest_line(attempts: &[Attempt]) -> Option<Location> {
    let mut ticks = BTreeMap::<Location, usize>::new();
    for &line in attempts.iter().flat_map(|attempt| &attempt.busy_lines) {
        *ticks.entry(line).or_default() += 1;
    }
    ticks.into_iter().max_by_key(|&(_, count)| count).map(|(line, _)| line)
}
