//! Tries changes alone, and then on top of those that bring the program nearest to right.

mod trials;

use std::collections::{BTreeSet, VecDeque};

use gridlab_judge::Verdict;
use gridlab_judge::tutoring::LabCase;

use super::candidates::{MAX_PLACES, Rating, UNRUN_COST};
use super::{shorter, spacing, twins};
use crate::variants::{Bench, Built, MAX_CHANGES, Outcome, Test, Variant, with};

/// All the work that a search may do, in the units of [`Prices`](crate::variants::Prices).
pub(super) const MAX_WORK: u64 = 3_500_000;
/// Single changes may take so much of it.
const MAX_WORK_ALONE: u64 = MAX_WORK * 2 / 3;
/// Changes on top of one variant may take so much, so that several get their turn.
const MAX_WORK_ON_TOP: u64 = MAX_WORK / 9;
/// The most shorter variants that are checked on the unseen cases.
const MAX_SHORTER: usize = 3;
/// How many of the variants that come of one are run on all the cases, to be built on.
const KEPT: usize = 12;
/// The same for single changes, where they run in batches.
const KEPT_ALONE: usize = 50;
/// What all the cases' being right is worth, against the cost of a change.
const WORTH: f64 = 30.0;
/// What is taken off the cost of a change that has helped another variant.
const HELPFUL: f64 = 3.0;
/// After so many variants that fail an unseen case, one that passes may do so by chance.
const MAX_REFUTED: usize = 8;

/// A variant, with its outcome in each seen case.
#[derive(Clone)]
struct Point {
    variant: Variant,
    outcomes: Vec<Outcome>,
}

pub(super) struct Climb<'a> {
    pub bench: Bench<'a>,
    built: &'a Built,
    ratings: Vec<Rating>,
    seen: Vec<Test>,
    unseen: Vec<Test>,
    refuted: usize,
    /// The changes that brought some variant nearer. They are tried first on the next.
    helpful: BTreeSet<usize>,
    tried: BTreeSet<Variant>,
    /// The variants that may be built on, and those that have been.
    waiting: Vec<Point>,
    done: Vec<Point>,
    /// The variant that is being built on, the changes still to try, and the work at which to stop.
    current: Option<(Point, VecDeque<usize>, u64)>,
    /// What has come of it so far, with the outcomes that are not known taken to be its own.
    promising: Vec<Point>,
    passing: VecDeque<Variant>,
    /// The passing variants that were found by making another shorter.
    shortened: BTreeSet<Variant>,
}

impl<'a> Climb<'a> {
    /// `before` has the program's own outcome in each `seen` case.
    pub fn new(
        bench: Bench<'a>,
        built: &'a Built,
        ratings: Vec<Rating>,
        seen: Vec<Test>,
        before: Vec<Outcome>,
        unseen: &[LabCase],
    ) -> Self {
        Self {
            bench,
            built,
            ratings,
            unseen: unseen_tests(unseen, &seen),
            seen,
            refuted: 0,
            helpful: BTreeSet::new(),
            tried: BTreeSet::new(),
            waiting: vec![Point { variant: Vec::new(), outcomes: before }],
            done: Vec::new(),
            current: None,
            promising: Vec::new(),
            passing: VecDeque::new(),
            shortened: BTreeSet::new(),
        }
    }

    /// The next variant that passes the seen cases and then the unseen, until the work runs out.
    pub fn next_repair(&mut self) -> Option<Variant> {
        while self.refuted < MAX_REFUTED {
            if let Some(variant) = self.passing.pop_front() {
                let shorter = shorter::than(&variant, self.built, &self.ratings);
                let shorter = shorter::passing(shorter, &self.seen, &mut self.bench)?;
                let shorter = shorter.into_iter().take(MAX_SHORTER);
                let new: Vec<_> =
                    shorter.filter(|own| self.shortened.insert(own.clone())).collect();
                if !new.is_empty() {
                    // It may be a roundabout way to the same end. If not, it still has its turn.
                    self.passing.push_front(variant);
                    new.into_iter().rev().for_each(|own| self.passing.push_front(own));
                } else if self.stands(&variant)? {
                    return Some(variant);
                }
            } else if self.bench.work < MAX_WORK {
                self.step()?;
            } else {
                break;
            }
        }
        None
    }

    /// The variants that were run on all the seen cases, the most promising first.
    pub fn nearest(&self) -> Vec<(Variant, Vec<Outcome>)> {
        let mut points: Vec<&Point> = self.waiting.iter().chain(&self.done).collect();
        points.sort_by(|one, other| self.promise(other).total_cmp(&self.promise(one)));
        points.into_iter().map(|point| (point.variant.clone(), point.outcomes.clone())).collect()
    }

    fn cost(&self, variant: &[usize]) -> f64 {
        variant.iter().map(|&change| self.ratings[change].cost).sum()
    }

    fn promise(&self, point: &Point) -> f64 {
        WORTH * nearness(&point.outcomes) - self.cost(&point.variant)
    }

    /// Tries one batch of changes on the current variant, or goes on to the most promising one.
    fn step(&mut self) -> Option<()> {
        let Some((base, mut changes, end)) = self.current.take() else { return self.begin() };
        let base = self.completed(base)?;
        let count = changes.len().min(self.bench.batch_size(&[&self.seen[0]]));
        let on_top = |change| with(&base.variant, change);
        let mut variants: Vec<Variant> = changes.drain(..count).map(on_top).collect();
        variants.retain(|variant| self.tried.insert(variant.clone()));
        self.try_on_top(&base, variants)?;
        if changes.is_empty() || self.bench.work > end {
            if base.variant.is_empty() {
                let twins = twins::of(self.built, &self.ratings);
                self.tried.extend(twins.iter().cloned());
                self.try_on_top(&base, twins)?;
            }
            self.keep_promising(&base)?;
            self.done.push(base);
        } else {
            self.current = Some((base, changes, end));
        }
        Some(())
    }

    fn begin(&mut self) -> Option<()> {
        let promises = self.waiting.iter().map(|point| self.promise(point)).enumerate();
        let (best, _) = promises.rev().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let base = self.waiting.remove(best);
        let places: usize = base.variant.iter().map(|&change| self.ratings[change].places).sum();
        let fits = |&change: &usize| {
            self.built.fits(&base.variant, change)
                && places + self.ratings[change].places <= MAX_PLACES
        };
        let mut changes: Vec<usize> = (0..self.ratings.len()).filter(fits).collect();
        let target = base.outcomes.iter().position(|outcome| !outcome.passes());
        let cost = |change: &usize| {
            let Rating { cost, unrun_in, .. } = &self.ratings[*change];
            let is_unrun = target.is_some_and(|test| unrun_in.contains(&test));
            cost + UNRUN_COST * f64::from(is_unrun)
                - HELPFUL * f64::from(self.helpful.contains(change))
        };
        changes.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
        let share = if base.variant.is_empty() { MAX_WORK_ALONE } else { MAX_WORK_ON_TOP };
        self.current = Some((base, changes.into(), self.bench.work + share));
        Some(())
    }

    /// `point` with the cases that have been seen since it was run.
    fn completed(&mut self, mut point: Point) -> Option<Point> {
        let new: Vec<&Test> = self.seen[point.outcomes.len()..].iter().collect();
        if !new.is_empty() {
            point.outcomes.extend(self.bench.run(&[point.variant.clone()], &new)?.pop()?);
        }
        Some(point)
    }

    /// Runs `variants` on a case or two that `base` fails, and goes on with those that pass.
    fn try_on_top(&mut self, base: &Point, variants: Vec<Variant>) -> Option<()> {
        let (right, wrong): (Vec<usize>, Vec<usize>) =
            (0..self.seen.len()).partition(|&test| base.outcomes[test].passes());
        let Some(&first) = wrong.first() else { return Some(()) };
        let is_other_fault =
            |&&test: &&usize| base.outcomes[test].verdict != base.outcomes[first].verdict;
        let is_last = base.variant.len() + 1 == MAX_CHANGES;
        let is_cheap = self.bench.is_batched(&[&self.seen[0]]);
        let second = wrong.iter().find(is_other_fault).or(wrong[1..].last().filter(|_| is_cheap));
        let probes: Vec<usize> =
            [first].into_iter().chain(second.copied().filter(|_| !is_last)).collect();

        let point = |variant| Point { variant, outcomes: base.outcomes.clone() };
        let mut points: Vec<Point> = variants.into_iter().map(point).collect();
        self.run(&mut points, &probes)?;
        let differs = |point: &Point| {
            let is_new = |&test: &usize| {
                let (old, new) = (&base.outcomes[test], &point.outcomes[test]);
                !new.is_like(old) && !spacing::is_premature(&self.seen[test], old, new)
            };
            probes.iter().any(is_new) && point.outcomes[first].verdict != Verdict::CompileError
        };
        points.retain(differs);
        let passes_one = |point: &Point| probes.iter().any(|&test| point.outcomes[test].passes());
        let (mut alive, mut ended): (Vec<Point>, Vec<Point>) =
            points.into_iter().partition(passes_one);
        // A case that was right is the quickest to tell a change that only fits the probes.
        for &test in right.iter().chain(&wrong).filter(|test| !probes.contains(test)) {
            if alive.is_empty() || self.bench.work > MAX_WORK {
                alive.clear();
                break;
            }
            self.run(&mut alive, &[test])?;
            ended.extend(alive.extract_if(.., |point| !point.outcomes[test].passes()));
        }
        let is_right = |point: &mut Point| point.outcomes.iter().all(Outcome::passes);
        let mut right: Vec<Variant> =
            alive.extract_if(.., is_right).map(|point| point.variant).collect();
        right.sort_by(|one, other| self.cost(one).total_cmp(&self.cost(other)));
        self.passing.extend(right);
        if !is_last {
            self.promising.extend(alive.into_iter().chain(ended));
        }
        Some(())
    }

    fn run(&mut self, points: &mut [Point], tests: &[usize]) -> Option<()> {
        let variants: Vec<Variant> = points.iter().map(|point| point.variant.clone()).collect();
        let chosen: Vec<&Test> = tests.iter().map(|&test| &self.seen[test]).collect();
        for (point, outcomes) in points.iter_mut().zip(self.bench.run(&variants, &chosen)?) {
            for (&test, outcome) in tests.iter().zip(outcomes) {
                point.outcomes[test] = outcome;
            }
        }
        Some(())
    }

    /// Runs the best of what came of `base` on all the cases, and has them wait for their turn.
    fn keep_promising(&mut self, base: &Point) -> Option<()> {
        let mut promising = std::mem::take(&mut self.promising);
        promising.sort_by(|one, other| self.promise(other).total_cmp(&self.promise(one)));
        let is_cheap = base.variant.is_empty() && self.bench.is_batched(&[&self.seen[0]]);
        let most = if is_cheap { KEPT_ALONE } else { KEPT };
        let mut kept: Vec<Point> = Vec::new();
        for mut point in promising {
            let alike = kept.iter().filter(|other| is_like(other, &point)).count();
            if kept.len() < most && alike < 3 {
                point.outcomes.extend_from_slice(&base.outcomes[point.outcomes.len()..]);
                kept.push(point);
            }
        }
        let tests: Vec<usize> = (0..base.outcomes.len()).collect();
        self.run(&mut kept, &tests)?;
        for point in kept {
            let gain = nearness(&point.outcomes) - nearness(&base.outcomes);
            if gain > 0.0 {
                self.helpful.extend(&point.variant);
            }
            let known = self.waiting.iter().chain(&self.done);
            if known.filter(|other| is_like(other, &point)).count() < 2 {
                self.waiting.push(point);
            }
        }
        Some(())
    }

    /// Whether `variant` passes the unseen cases too. One that it fails is seen from then on.
    fn stands(&mut self, variant: &Variant) -> Option<bool> {
        let variants = [variant.clone()];
        let outcomes = self.bench.run(&variants, &self.seen.iter().collect::<Vec<_>>())?.pop()?;
        let mut point = Point { variant: variant.clone(), outcomes };
        if point.outcomes.iter().all(Outcome::passes) {
            let Some((index, outcome)) = self.first_unseen_failure(&variants)? else {
                return Some(true);
            };
            self.refuted += 1;
            if self.unseen.len() == 1 {
                // It stays unseen, since it is the last. Such a case can refute only a few.
                self.refuted += MAX_REFUTED / 3;
                return Some(false);
            }
            self.seen.push(self.unseen.remove(index));
            point.outcomes.push(outcome);
        }
        if variant.len() < MAX_CHANGES {
            self.waiting.push(point);
        }
        Some(false)
    }

    fn first_unseen_failure(&mut self, variant: &[Variant; 1]) -> Option<Option<(usize, Outcome)>> {
        let largest = self.seen.iter().map(|test| test.case.size()).max()?;
        for (index, test) in self.unseen.iter().enumerate() {
            let outcome = self.bench.run(variant, &[test])?.pop()?.pop()?;
            if outcome.verdict == Verdict::TimeLimit && test.case.size() > largest {
                // It may only need more steps here. The judge runs every case in the end.
                break;
            } else if !outcome.passes() {
                return Some(Some((index, outcome)));
            }
        }
        Some(None)
    }
}

fn unseen_tests(cases: &[LabCase], seen: &[Test]) -> Vec<Test> {
    let most_steps = 4 * seen.iter().map(|test| test.most_steps).max().unwrap_or_default();
    cases.iter().map(|case| Test { case: case.clone(), most_steps }).collect()
}

fn nearness(outcomes: &[Outcome]) -> f64 {
    outcomes.iter().map(Outcome::nearness).sum::<f64>() / outcomes.len() as f64
}

fn is_like(one: &Point, other: &Point) -> bool {
    one.outcomes.iter().zip(&other.outcomes).all(|(one, other)| one.is_like(other))
}
