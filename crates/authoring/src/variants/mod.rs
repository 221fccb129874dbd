//! Small wrong variants of a teacher's solution that the cases fail to catch.
//!
//! A variant is one of the edits that the search for a repair tries. One that passes every case is
//! tried on more. It is called wrong only if it fails one of those, which is then the case to add.

mod wider;

use gridlab_engine::Watch;
use gridlab_judge::host::Host;
use gridlab_judge::tutoring::Lab;
use gridlab_judge::{Error, Exercise, Judgement, Pipeline, Purpose, Request, Source, Verdict};
use gridlab_messages::{Message, message};
use gridlab_text::shorten;
use gridlab_tutor::{Fate, Mutation, fates, mutations};
use serde::Serialize;

pub use self::wider::Catcher;
use self::wider::Wider;
use crate::Observation;

const MAX_VARIANTS: usize = 120;
/// Each that is shown costs a build of its own.
const MAX_SHOWN: usize = 4;

/// What became of the variants of a solution.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Variants {
    /// The solution.
    pub file: String,
    /// How many were built and run.
    pub tried: usize,
    /// How many of those fail a case.
    pub caught: usize,
    /// How many pass the cases, and all others that were tried. They may well be right.
    pub alike: usize,
    /// Some of the rest, each with another case that would catch it.
    pub uncaught: Vec<Uncaught>,
}

/// A wrong program that passes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Uncaught {
    /// The first line of the solution that it changes.
    pub line: usize,
    /// The solution's lines from there.
    pub before: String,
    /// Its own in their place.
    pub after: String,
    /// The case that it fails.
    pub catcher: Catcher,
    /// What goes wrong there.
    pub failure: Message,
}

/// Tries variants of the solution of `exercise`, which must pass.
///
/// None where it has no solution that can be built here, or where gridlab makes the cases itself.
pub fn search(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    seed: u64,
    threads: usize,
    watch: &dyn Watch,
) -> Result<Option<Variants>, Error> {
    let has_own_cases = exercise.kind() == "plain" || exercise.shape().is_some();
    let solution = exercise
        .answering_solution()?
        .filter(|solution| has_own_cases && pipeline.host().check_tools(solution.language).is_ok());
    let Some(solution) = solution else { return Ok(None) };
    let trials = Trials { pipeline, solution: &solution, seed, threads, watch };
    let mut all = mutations(&solution);
    all.truncate(MAX_VARIANTS);
    let (passing, failing) = trials.sort(all, exercise)?;
    let mut variants = Variants {
        file: solution.name().into(),
        tried: passing.len() + failing.len(),
        caught: failing.len(),
        alike: passing.len(),
        uncaught: Vec::new(),
    };
    if passing.is_empty() {
        return Ok(Some(variants));
    }
    let Some(wider) = Wider::of(pipeline, exercise, &solution, seed, watch)? else {
        return Ok(Some(variants));
    };
    let (alike, mut wrong) = trials.sort(passing, &wider.exercise)?;
    variants.alike = alike.len();
    variants.tried = variants.caught + alike.len() + wrong.len();
    // One for each case that would catch some, and first those that need no unusual case.
    let mut cases = Vec::new();
    wrong.sort_by_key(|(_, case)| !wider.is_usual(case));
    for (mutation, case) in wrong {
        if variants.uncaught.len() == MAX_SHOWN
            || cases.len() == 2 * MAX_SHOWN
            || cases.contains(&case)
        {
            continue;
        }
        cases.push(case);
        let found = trials.confirm(&mutation, exercise, &wider)?;
        let is_new =
            |found: &Uncaught| variants.uncaught.iter().all(|old| old.catcher != found.catcher);
        if let Some(found) = found.filter(is_new) {
            variants.uncaught.push(found);
        }
    }
    Ok(Some(variants))
}

/// Variants, each with the id of a case that it fails.
type Failing = Vec<(Mutation, String)>;

struct Trials<'a, H> {
    pipeline: &'a Pipeline<H>,
    solution: &'a Source,
    seed: u64,
    threads: usize,
    watch: &'a dyn Watch,
}

impl<H: Host> Trials<'_, H> {
    fn request<'a>(&self, exercise: &'a Exercise) -> Request<'a> {
        let mut request = Request::new(Some(exercise));
        request.seed = self.seed;
        request.threads = self.threads;
        request.reveal = true;
        request.purpose = Purpose::CheckStarter;
        request
    }

    fn judge(&self, variant: &Source, exercise: &Exercise) -> Result<Judgement, Error> {
        self.pipeline.run(variant, self.request(exercise), self.watch)
    }

    /// Those that pass `exercise`, and those that fail it. Those that cannot be tried are dropped.
    fn sort(
        &self,
        mutations: Vec<Mutation>,
        exercise: &Exercise,
    ) -> Result<(Vec<Mutation>, Failing), Error> {
        let mut passing = Vec::new();
        let mut failing = Vec::new();
        let try_all = |lab: &Lab| fates(lab, &mutations);
        let found =
            self.pipeline.experiment(self.solution, self.request(exercise), self.watch, try_all)?;
        for (mutation, fate) in mutations.into_iter().zip(found.unwrap_or_default()) {
            match fate {
                Fate::Passes => passing.push(mutation),
                Fate::Fails { case } => failing.push((mutation, case)),
                Fate::Untried => {}
            }
        }
        Ok((passing, failing))
    }

    /// Judges a variant alone, as a student's program would be.
    fn confirm(
        &self,
        mutation: &Mutation,
        exercise: &Exercise,
        wider: &Wider,
    ) -> Result<Option<Uncaught>, Error> {
        let Some(variant) = self.solution.edited(&mutation.edits) else { return Ok(None) };
        if self.judge(&variant, exercise)?.report.verdict != Verdict::Accepted {
            return Ok(None);
        }
        let judgement = self.judge(&variant, &wider.exercise)?;
        let Some(failure) = &judgement.report.failure else { return Ok(None) };
        let trial = failure.case.as_ref().and_then(|case| judgement.trial(case));
        let (line, before, after) = difference(self.solution.text(), variant.text());
        let uncaught =
            |catcher| Uncaught { line, before, after, catcher, failure: failure.message.clone() };
        Ok(trial.and_then(|trial| wider.catcher(trial)).map(uncaught))
    }
}

/// The number of the first line that differs, and the lines of each text from there to the last that does.
fn difference(old: &str, new: &str) -> (usize, String, String) {
    let old: Vec<&str> = old.lines().collect();
    let new: Vec<&str> = new.lines().collect();
    let same = |(one, other): &(&&str, &&str)| one == other;
    let start = old.iter().zip(&new).take_while(same).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(same).count();
    (start + 1, old[start..old.len() - end].join("\n"), new[start..new.len() - end].join("\n"))
}

impl Variants {
    /// How many are wrong and pass, shown or not.
    pub fn missed(&self) -> usize {
        self.tried - self.caught - self.alike
    }

    /// The counts, in a sentence.
    pub fn summary(&self) -> Message {
        let Self { tried, caught, alike, .. } = self;
        message!("authoring-variants", tried, caught, alike, missed = self.missed())
    }

    /// The same as `exercise check` lists it.
    pub fn observations(&self) -> Vec<Observation> {
        let summary =
            Observation::new(&self.file, (self.missed() == 0).then_some(true), self.summary());
        let note = |uncaught: &Uncaught| Observation::new(&self.file, None, uncaught.summary());
        [summary].into_iter().chain(self.uncaught.iter().map(note)).collect()
    }
}

impl Uncaught {
    fn summary(&self) -> Message {
        let in_a_line =
            |code: &str| shorten(&code.split_whitespace().collect::<Vec<_>>().join(" "), 100);
        let remedy = match &self.catcher {
            Catcher::Input(case) => {
                let input = case.input.trim_end().replace('\n', "\n        ");
                message!("authoring-catching-input", input, is_usual = case.is_usual)
            }
            Catcher::Size { label, .. } => message!("authoring-catching-size", label),
        };
        let before = in_a_line(&self.before);
        let after = in_a_line(&self.after);
        message!("authoring-uncaught", line = self.line, before, after, remedy)
    }
}
