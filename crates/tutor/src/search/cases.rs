//! Which cases a search sees, and which are kept from it to check what it finds.

use gridlab_judge::tutoring::{Kind, Lab, LabCase};
use gridlab_judge::{Trial, Verdict};

use crate::variants::{Bench, Outcome, Test};

/// Of more open cases than this, a search sees only a few.
const MAX_SEEN: usize = 20;
/// It then sees so many that fail, and as many that pass.
const FEW: usize = 4;
const MIN_UNSEEN: usize = 3;
const MAX_UNSEEN: usize = 40;
/// A variant may take this many times the steps that the program does.
const SLACK: u32 = 16;

pub(crate) struct Cases {
    /// The one that the report shows is first.
    seen: Vec<LabCase>,
    /// The smallest first.
    pub unseen: Vec<LabCase>,
    /// Those of the unseen ones that are not the exercise's own.
    pub further: Vec<LabCase>,
}

fn spread<T>(items: Vec<T>, most: usize) -> impl Iterator<Item = T> {
    let stride = items.len().div_ceil(most).max(1);
    items.into_iter().step_by(stride)
}

fn trial_of<'a>(lab: &Lab<'a>, case: &LabCase) -> Option<&'a Trial> {
    lab.trials.iter().find(|trial| trial.id == case.id())
}

fn passed(lab: &Lab, case: &LabCase) -> bool {
    trial_of(lab, case).is_some_and(|trial| trial.failure.is_none())
}

impl Cases {
    /// None if no case could be kept from the search.
    pub fn new(lab: &Lab, shown: &Trial) -> Option<Self> {
        let mut open = lab.open_cases();
        open.retain(|case| case.id() != shown.id);
        let mut seen = vec![lab.case_of(shown)?];
        // A built-in exercise has a few very large cases, however few it has.
        if open.len() < MAX_SEEN && lab.kind() == Kind::Plain {
            seen.append(&mut open);
        } else {
            let (right, wrong): (Vec<_>, Vec<_>) = open.iter().partition(|case| passed(lab, case));
            for mut alike in [wrong, right] {
                // Small cases are quick, and the others check what is found.
                alike.sort_by_key(|case| case.size());
                alike.truncate((alike.len() / 4).max(FEW));
                seen.extend(spread(alike, FEW).cloned());
            }
            open.retain(|case| seen.iter().all(|own| own.id() != case.id()));
        }
        let further = lab.further_cases();
        let mut unseen: Vec<LabCase> = spread(open, MAX_UNSEEN).chain(further.clone()).collect();
        if unseen.len() < MIN_UNSEEN {
            let count = seen.len().div_ceil(4);
            unseen.extend((0..count).map_while(|_| hold_back(lab, &mut seen)));
        }
        unseen.sort_by_key(LabCase::size);
        (!unseen.is_empty()).then_some(Self { seen, unseen, further })
    }

    /// The seen cases that are quick enough, and what the program does in each.
    pub(super) fn measured(
        &self,
        lab: &Lab,
        bench: &mut Bench,
    ) -> Option<(Vec<Test>, Vec<Outcome>)> {
        // A built-in puzzle is often solved by a search, however small its input.
        let is_search = !matches!(lab.kind(), Kind::Plain | Kind::Robot);
        let least = bench.prices.least_steps * if is_search { 8 } else { 1 };
        let ended =
            |case: &LabCase| trial_of(lab, case).is_some_and(|trial| !trial.verdict().is_limit());
        let test = |case| {
            let most_steps = if ended(case) { bench.prices.most_steps } else { 4 * least };
            Test { case: LabCase::clone(case), most_steps }
        };
        let tests: Vec<Test> = self.seen.iter().map(test).collect();
        let outcomes = bench.record(&[], &tests.iter().collect::<Vec<_>>())?;
        let is_endless = |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit;
        let mut runs: Vec<(Test, Outcome)> = tests.into_iter().zip(outcomes).collect();
        runs.retain(|(test, outcome)| !is_endless(outcome) || !ended(&test.case));
        // Every variant runs on the seen cases, so a long one is left to the judge.
        let longest = 2 * least + runs.first().map_or(0, |(_, run)| 4 * run.steps);
        runs.retain(|(_, run)| is_endless(run) || run.steps <= longest);
        // Where the program breaks off early, a smaller case may show what the work takes.
        let steps_up_to = |size| {
            let smaller =
                runs.iter().filter(|(test, run)| test.case.size() <= size && !is_endless(run));
            smaller.map(|(_, run)| run.steps).max().unwrap_or_default()
        };
        let budgeted = |(test, outcome): &(Test, Outcome)| {
            let most_steps =
                (least + SLACK * steps_up_to(test.case.size())).min(2 * bench.prices.most_steps);
            (Test { most_steps, ..test.clone() }, outcome.clone())
        };
        Some(runs.iter().map(budgeted).unzip())
    }
}

/// Takes out the last case that shows nothing of its own: it ends as an earlier one does.
fn hold_back(lab: &Lab, seen: &mut Vec<LabCase>) -> Option<LabCase> {
    let ending = |case| {
        let trial = trial_of(lab, case)?;
        Some((trial.verdict(), trial.failure.as_ref().and_then(|failure| failure.line)))
    };
    let is_repeat =
        |&index: &usize| seen[..index].iter().any(|other| ending(other) == ending(&seen[index]));
    let index = (1..seen.len()).rfind(is_repeat).or((1..seen.len()).next_back())?;
    Some(seen.remove(index))
}
