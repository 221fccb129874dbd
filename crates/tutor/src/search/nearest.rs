//! What a variant shows that is no repair, but puts some cases right.

use gridlab_judge::tutoring::Lab;
use gridlab_judge::{Evidence, Verdict};
use gridlab_messages::{Message, message};
use gridlab_syntax::Edit;
use gridlab_text::shorten;
use gridlab_trace::{Parting, Unlike};

use super::candidates::{Candidate, Rating};
use super::climb::Climb;
use super::evidence::case_name;
use super::tally::Tally;
use super::{Found, spacing};
use crate::repair::line_changes;
use crate::variants::{Outcome, Test, Variant};

/// One case may come right by chance.
const MIN_GAINED: usize = 2;
/// So many variants that fail only varied inputs are run on all of those.
const MAX_TALLIED: usize = 6;
const MAX_VALUE_CHARACTERS: usize = 60;

/// The seen cases with the program's own outcomes, and what the search knows of the changes.
pub(super) struct Baseline<'s, 'f> {
    pub tests: &'s [Test],
    pub before: &'s [Outcome],
    pub candidates: &'s [Candidate<'f>],
    pub ratings: &'s [Rating],
}

impl Baseline<'_, '_> {
    /// The cases that a variant with these outcomes puts right, if they are enough and it breaks none.
    fn gained(&self, after: &[Outcome]) -> Option<Vec<usize>> {
        let (right, mut wrong): (Vec<usize>, Vec<usize>) =
            (0..self.before.len()).partition(|&test| self.before[test].passes());
        wrong.retain(|&test| after[test].passes());
        let breaks_none = right.iter().all(|&test| after[test].passes());
        (breaks_none && wrong.len() >= MIN_GAINED).then_some(wrong)
    }

    /// How many failing cases reach the lines of `variant`.
    fn reaching(&self, variant: &Variant) -> usize {
        let wrong = (0..self.before.len()).filter(|&test| !self.before[test].passes());
        let reaches =
            |test: &usize| variant.iter().any(|&own| !self.ratings[own].unrun_in.contains(test));
        wrong.filter(reaches).count()
    }
}

/// A variant that passes the seen cases, and of the `varied` inputs all but a few that the program
/// fails too; and how many those are. They may be invalid, or show a mistake that no case does.
pub(super) fn all_but_right(
    baseline: &Baseline,
    climb: &mut Climb,
    varied: usize,
) -> Option<(Variant, usize)> {
    let Baseline { candidates, tests, .. } = *baseline;
    let mut passing = climb.nearest();
    passing.retain(|(_, after)| after[..tests.len()].iter().all(Outcome::passes));
    passing.sort_by_key(|(variant, _)| variant.len());
    let borne_out = passing.into_iter().take(MAX_TALLIED).filter_map(|(variant, _)| {
        let Tally { gained, still_wrong, broken, .. } = climb.on_others(&variant, tests.len())?;
        let is_misprint = variant.iter().all(|&change| candidates[change].is_misprint());
        // One that only fits the cases may still be right in half of them, such as the even numbers.
        let is_borne_out = gained >= MIN_GAINED && (is_misprint || 4 * still_wrong <= varied);
        (broken == 0 && still_wrong > 0 && is_borne_out).then_some((variant, still_wrong))
    });
    borne_out.min_by_key(|(variant, still_wrong)| (variant.len(), *still_wrong))
}

/// What the nearest variant shows, if one is near enough.
pub(super) fn found(lab: &Lab, baseline: &Baseline, climb: &mut Climb) -> Option<Found> {
    let gaining =
        |(variant, after): (Variant, Vec<Outcome>)| Some((variant, baseline.gained(&after)?));
    let nearest: Vec<_> = climb.nearest().into_iter().filter_map(gaining).collect();
    let Baseline { candidates, tests, .. } = *baseline;
    let of_text =
        nearest.iter().find(|(own, _)| own.iter().all(|&one| candidates[one].is_misprint()));
    if let Some((variant, _)) = of_text
        && climb.on_others(variant, tests.len())?.broken == 0
    {
        let misprints = spacing::findings(candidates, variant, tests, &mut climb.bench);
        let causes = misprints.iter().map(|own| own.cause(Evidence::Improvement)).collect();
        return Some(Found { causes, ..Found::default() });
    }
    // A guess between two answers puts half of the cases right.
    let (variant, gained) = nearest
        .iter()
        .find(|(variant, gained)| 3 * gained.len() >= 2 * baseline.reaching(variant))?;
    (climb.on_others(variant, tests.len())?.broken == 0).then_some(())?;
    let observations = vec![first_wrong_step(lab, baseline, variant, gained)?];
    Some(Found { observations, ..Found::default() })
}

/// The first step of a `gained` case at which the program does otherwise than `variant`.
fn first_wrong_step(
    lab: &Lab,
    baseline: &Baseline,
    variant: &Variant,
    gained: &[usize],
) -> Option<Message> {
    // A crash has its line and its values already.
    let is_wrong = |&&test: &&usize| baseline.before[test].verdict == Verdict::WrongAnswer;
    let case = &baseline.tests[*gained.iter().find(is_wrong)?].case;
    let trial = lab.trials.iter().find(|trial| trial.id == case.id())?;
    let edits: Vec<Edit> =
        variant.iter().flat_map(|&change| baseline.candidates[change].edits.clone()).collect();
    let Parting { location, visit, unlike } =
        gridlab_trace::parting(lab, case, &line_changes(lab.source, &edits))?;
    let line = lab.source.line_name(location);
    let case = case_name(trial);
    let gained = gained.len();
    Some(match unlike {
        Some(Unlike { name, own, other }) => {
            let [own, other] = [own, other].map(|value| shorten(&value, MAX_VALUE_CHARACTERS));
            (own != other).then_some(())?;
            message!("tutor-first-wrong-value", gained, case, line, visit, name, own, other)
        }
        None => message!("tutor-first-wrong-way", gained, case, line, visit),
    })
}
