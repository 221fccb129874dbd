//! Runs many variants of a program for the price of one build.
//!
//! A *change* is some edits of the main file, and a *variant* is up to three changes. Python's are
//! compiled and run inside one process. Another language's are all in one program, which reads on
//! the first line of its input which to be. Either runs in the host's own confined runner, and
//! counts its steps, so that an endless variant ends at the same point on every computer.

mod outcome;
mod python;
mod schemata;
mod slots;
mod steps;
mod switch;

use std::time::Duration;

use gridlab_judge::host::{Program, Runner, Sharing};
use gridlab_judge::tutoring::{Lab, LabCase};
use gridlab_judge::{Language, Verdict};
use gridlab_syntax::Edit;

pub(crate) use self::outcome::Outcome;
use self::python::Batches;
use self::slots::Reach;
use self::switch::Switch;

/// The most changes in one variant.
pub(crate) const MAX_CHANGES: usize = 3;
/// What a variant may spend outside the counted steps.
const BACKSTOP: Duration = Duration::from_secs(1);
/// A computer may be this many times slower than the [`Prices`] say, and get the same outcomes.
const SLOWNESS: u64 = 6;

/// The program that holds the variants, and how each change that is in it can be reached.
type Compiled = (Box<dyn Program>, Vec<Option<Reach>>);

/// The indexes of some changes.
pub(crate) type Variant = Vec<usize>;

/// `variant` and one more change, in the one order that each variant has.
pub(crate) fn with(variant: &[usize], change: usize) -> Variant {
    let mut longer = [variant, &[change]].concat();
    longer.sort_unstable();
    longer
}

/// A case, and the steps that a variant may take in it.
#[derive(Clone)]
pub(crate) struct Test {
    pub case: LabCase,
    pub most_steps: u32,
}

/// The work of starting a process, where there is no fork.
const START_PRICE: u64 = 15_000;

/// What each thing counts for in a search's work: about its microseconds on a laptop.
pub(crate) struct Prices {
    run: u64,
    /// Of a thousand steps.
    steps: u64,
    /// So many steps are always allowed, and so many at the very most.
    pub least_steps: u32,
    pub most_steps: u32,
}

impl Prices {
    pub fn of(language: Language) -> Self {
        match language {
            Language::Python => {
                Self { run: 4000, steps: 500, least_steps: 1500, most_steps: 100_000 }
            }
            Language::Java => {
                Self { run: 2500, steps: 100, least_steps: 10_000, most_steps: 1_000_000 }
            }
            _ => Self { run: 700, steps: 60, least_steps: 5000, most_steps: 2_000_000 },
        }
    }

    /// When the clock ends a variant that runs in all these `tests`.
    fn backstop(&self, tests: &[&Test]) -> Duration {
        let steps: u64 = tests.iter().map(|test| u64::from(test.most_steps)).sum();
        BACKSTOP + Duration::from_nanos(SLOWNESS * steps * self.steps)
    }
}

/// One build that holds changes.
pub(crate) struct Built {
    program: Box<dyn Program>,
    /// What each change takes the place of. None for one that the build does not hold.
    reaches: Vec<Option<Reach>>,
}

impl Built {
    /// As many of the `changes` as compile and fit, the first ones first.
    pub fn new(lab: &Lab, changes: &[&[Edit]]) -> Option<Self> {
        let (program, reaches) = match lab.source.language {
            Language::Python => python::build(lab, changes)?,
            _ => schemata::build(lab, changes)?,
        };
        Some(Self { program, reaches })
    }

    pub fn holds(&self, change: usize) -> bool {
        self.reaches[change].is_some()
    }

    /// Whether `change` can be made on top of `variant`.
    pub fn fits(&self, variant: &[usize], change: usize) -> bool {
        let Some(own) = &self.reaches[change] else { return false };
        let mut others = variant.iter().filter_map(|&other| self.reaches[other].as_ref());
        !variant.contains(&change) && others.all(|other| !own.collides(other))
    }
}

/// Runs the variants of one build, and counts the work.
pub(crate) struct Bench<'a> {
    lab: &'a Lab<'a>,
    runner: Box<dyn Runner + 'a>,
    batches: Batches,
    pub prices: Prices,
    pub work: u64,
    /// Its caller stops at this. A variant that the clock has to end is too dear to wait for that.
    most_work: u64,
}

impl<'a> Bench<'a> {
    pub fn new(lab: &'a Lab, built: &'a Built, most_work: u64) -> Option<Self> {
        let runner = built.program.runner_sharing(lab.limits(), Sharing::Process).ok()?;
        let prices = Prices::of(lab.source.language);
        Some(Self { lab, runner, batches: Batches::default(), prices, work: 0, most_work })
    }

    /// How many variants are worth running at once.
    pub fn batch_size(&self, tests: &[&Test]) -> usize {
        if self.is_batched(tests) { 200 } else { 24 }
    }

    /// For each variant, its outcome in each test. None if the host or the work cannot go on.
    pub fn run(&mut self, variants: &[Variant], tests: &[&Test]) -> Option<Vec<Vec<Outcome>>> {
        self.outcomes(variants, tests, false)
    }

    /// The same for one variant, with the lines that it runs.
    pub fn record(&mut self, variant: &[usize], tests: &[&Test]) -> Option<Vec<Outcome>> {
        self.outcomes(&[variant.into()], tests, true)?.pop()
    }

    pub fn is_batched(&self, tests: &[&Test]) -> bool {
        let has_input = |test: &&Test| test.case.input().is_some();
        self.lab.source.language == Language::Python && tests.first().is_some_and(has_input)
    }

    fn outcomes(
        &mut self,
        variants: &[Variant],
        tests: &[&Test],
        records: bool,
    ) -> Option<Vec<Vec<Outcome>>> {
        if self.is_batched(tests) {
            let runner = &mut *self.runner;
            let spare_work = self.most_work.saturating_sub(self.work);
            let (outcomes, work) =
                self.batches.run(self.lab, runner, variants, tests, records, spare_work)?;
            let steps: u64 =
                outcomes.iter().flatten().map(|outcome| u64::from(outcome.steps)).sum();
            self.work += work + steps * self.prices.steps / 1000;
            return Some(outcomes);
        }
        let of_variant = |variant: &Variant| {
            tests.iter().map(|test| self.outcome(variant, test, records)).collect()
        };
        variants.iter().map(of_variant).collect()
    }

    fn outcome(&mut self, variant: &[usize], test: &Test, records: bool) -> Option<Outcome> {
        let order = match self.lab.source.language {
            Language::Python => python::order(&[variant.into()], &[test], records),
            _ => steps::order(variant, test.most_steps, records),
        };
        let starts = self.runner.slow_starts();
        let mut switch = Switch { runner: &mut *self.runner, order, was_killed: false };
        let tried = self.lab.rule(&test.case, &mut switch, self.prices.backstop(&[test]))?;
        let outcome = Outcome::new(tried, &test.case);
        // A variant that ends is taken to run as long as the program does, unless it tells of more.
        let is_long = matches!(outcome.verdict, Verdict::TimeLimit | Verdict::MoveLimit);
        let steps = u64::from(test.most_steps) / if is_long { 1 } else { 16 };
        let steps = steps.max(outcome.steps.into());
        let price = self.prices.steps * if test.case.input().is_some() { 1 } else { 8 };
        self.work += self.prices.run + steps * price / 1000;
        let was_killed = switch.was_killed;
        self.work += u64::from(was_killed) * BACKSTOP.as_micros() as u64;
        self.work += (self.runner.slow_starts() - starts) * START_PRICE;
        (!was_killed || self.work < self.most_work).then_some(outcome)
    }
}
