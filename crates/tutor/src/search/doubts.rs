//! Whether a repair shows what the mistake is, or only one way round it.
//!
//! A guess that passes may fit the cases by chance, switch a faulty part off, or make up for a
//! mistake elsewhere. Then it fails inputs that are less like the cases, or other changes pass too.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use gridlab_judge::Verdict;
use gridlab_judge::tutoring::{Lab, LabCase};

use super::candidates::Candidate;
use super::climb::Climb;
use super::nearest::Baseline;
use super::support;
use super::tally::Tally;
use crate::finding::{Finding, Hit};
use crate::repair::line_changes;
use crate::variants::{Variant, with};

/// A rival that costs this much more is too unlikely to count.
const RIVAL_MARGIN: f64 = 1.5;
/// So many rivals are tried on the far inputs, where the first guess fails some.
const MAX_TALLIED: usize = 3;
/// With so many rivals, the cases hardly test these lines at all.
const MANY_RIVALS: usize = 6;
/// A change's own lines must have this share of the chance of all that pass.
const MIN_SHARE: f64 = 0.6;

/// Why the guesses of a repair are not told as causes.
#[derive(Clone, Copy)]
pub(super) enum Doubt {
    /// They are of several kinds, and each rests on the others.
    Together,
    /// The repaired program fails too many other inputs.
    Fitted,
    /// A change on this other line does as well.
    Rival(u32),
    ManyRivals,
}

impl Doubt {
    /// What is told in the place of `guess`.
    pub fn finding(self, guess: &Finding) -> Finding {
        let hit = Hit::default();
        let told = match self {
            Self::Together => Finding::from_runs("changes-together", "first", hit),
            Self::Fitted => Finding::from_runs("unproved-place", "fitted", hit),
            Self::Rival(line) => {
                Finding::from_runs("unproved-place", "rival", hit.with("line", line))
            }
            Self::ManyRivals => Finding::from_runs("unproved-place", "many", hit),
        };
        Finding { place: guess.place.clone(), ..told }
    }
}

/// A variant that passes, with what may be told of it.
pub(super) struct Weighed {
    pub variant: Variant,
    /// Its changes that have no evidence but the repair.
    pub guesses: Variant,
    pub doubt: Option<Doubt>,
}

pub(super) struct Scales<'s, 'f> {
    lab: &'s Lab<'s>,
    baseline: &'s Baseline<'s, 'f>,
    /// Made only for a guess, since the solution must answer each.
    far: OnceCell<Vec<LabCase>>,
}

impl<'s, 'f> Scales<'s, 'f> {
    pub fn new(lab: &'s Lab<'s>, baseline: &'s Baseline<'s, 'f>) -> Self {
        Self { lab, baseline, far: OnceCell::new() }
    }

    /// `variant`, or a rival of it that is right in more of the far inputs.
    pub fn weigh(&self, climb: &mut Climb, variant: Variant) -> Weighed {
        let Baseline { candidates, tests, .. } = *self.baseline;
        let (rest, guesses) = support::split(candidates, &variant, tests, &mut climb.bench);
        let Some(&first) = guesses.first() else {
            return Weighed { variant, guesses, doubt: None };
        };
        let is_apart = |&other: &usize| !is_one_idea(&candidates[first], &candidates[other]);
        if guesses.iter().any(is_apart) {
            return Weighed { variant, guesses, doubt: Some(Doubt::Together) };
        }
        if guesses.len() > 1 {
            let doubt = (!self.tally(climb, &variant).is_convincing()).then_some(Doubt::Fitted);
            return Weighed { variant, guesses, doubt };
        }
        let (guess, doubt) = self.best_guess(climb, &rest, first);
        Weighed { variant: with(&rest, guess), guesses: vec![guess], doubt }
    }

    fn tally(&self, climb: &mut Climb, variant: &[usize]) -> Tally {
        climb.tally(variant, self.far.get_or_init(|| self.lab.far_cases()))
    }

    /// `first` or a rival, on top of the `rest` of a repair.
    fn best_guess(
        &self,
        climb: &mut Climb,
        rest: &[usize],
        first: usize,
    ) -> (usize, Option<Doubt>) {
        let Baseline { before, ratings, .. } = *self.baseline;
        let mut tally = self.tally(climb, &with(rest, first));
        let is_right = tally.wrong() == 0;
        if is_right && ratings[first].is_likely() {
            return (first, None);
        }
        let most_cost = if is_right { ratings[first].cost + RIVAL_MARGIN } else { f64::MAX };
        let mut passing = climb.rivals(rest, most_cost);
        passing.retain(|&rival| rival != first);
        let mut guess = first;
        let mut rivals = &passing[..];
        for (at, &rival) in passing.iter().enumerate().take(MAX_TALLIED) {
            if tally.wrong() == 0 {
                break;
            }
            let own = self.tally(climb, &with(rest, rival));
            if own.is_better_than(tally) {
                (guess, tally) = (rival, own);
                // Those before it in the order did no better.
                rivals = &passing[at + 1..];
            }
        }
        // A change that ends a crash has that for it, whatever else is wrong.
        let ends_crash = before[0].verdict == Verdict::Crash && tally.broken == 0;
        let stands = ends_crash || ratings[guess].is_likely() || tally.is_convincing();
        (guess, self.among(guess, rivals).or((!stands).then_some(Doubt::Fitted)))
    }

    /// The doubt that `rivals`, the likeliest first, cast on `guess`.
    fn among(&self, guess: usize, rivals: &[usize]) -> Option<Doubt> {
        if rivals.len() >= MANY_RIVALS {
            return Some(Doubt::ManyRivals);
        }
        let Baseline { candidates, ratings, .. } = *self.baseline;
        let own = self.lines(&candidates[guess]);
        let is_here = |&change: &usize| !own.is_disjoint(&self.lines(&candidates[change]));
        let (here, elsewhere): (Vec<usize>, Vec<usize>) =
            [guess].iter().chain(rivals).copied().partition(is_here);
        let [here_chance, other_chance] = [&here, &elsewhere]
            .map(|changes| changes.iter().map(|&own| (-ratings[own].cost).exp()).sum::<f64>());
        let (_, line) = candidates[*elsewhere.first()?].findings[0].line()?;
        (here_chance < MIN_SHARE * (here_chance + other_chance)).then_some(Doubt::Rival(line))
    }

    /// The lines that a change edits.
    fn lines(&self, candidate: &Candidate) -> BTreeSet<u32> {
        line_changes(self.lab.source, &candidate.edits).iter().map(|change| change.line).collect()
    }
}

/// Whether two changes are the same edit in two places, or two edits of one thing.
fn is_one_idea(one: &Candidate, other: &Candidate) -> bool {
    let [one, other] = [one, other].map(|candidate| candidate.findings[0]);
    let start = |own: &Finding| own.place.as_ref().map(|(_, span)| (span.line, span.column));
    std::ptr::eq(one.sign, other.sign) || start(one) == start(other)
}
