//! The single edits of a program: those that beginners most often need, or most often get wrong.

use gridlab_judge::tutoring::Lab;
use gridlab_judge::{Source, Verdict};
use gridlab_syntax::{Edit, Span};

use crate::dialect::Subject;
use crate::finding::Finding;
use crate::rule::Certainty;
use crate::variants::{Bench, Built, Test, Variant};
use crate::{search, signs};

/// One small change to a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mutation {
    /// The id of the rule whose mistake it would put right.
    pub rule: &'static str,
    /// That id, with the name of the rule's sign if it has one: `off-by-one/too-far`.
    pub kind: String,
    /// The name of the file that it changes.
    pub file: String,
    /// The code that it is about.
    pub span: Span,
    /// What [`Source::edited`] takes.
    pub edits: Vec<Edit>,
}

/// The single edits of `source`, the likeliest first. Some may not compile.
///
/// ```
/// let source = gridlab_judge::Source::new("a.py", "print(1 < 2)\n", None).unwrap();
/// let variants = gridlab_tutor::mutations(&source).into_iter();
/// let mut variants = variants.filter_map(|mutation| source.edited(&mutation.edits));
/// assert!(variants.any(|variant| variant.text() == "print(1 <= 2)\n"));
/// ```
pub fn mutations(source: &Source) -> Vec<Mutation> {
    let subject = Subject::new(source);
    let mut guesses = signs::suspects(&subject, &[], |sign| sign.certainty == Certainty::Guess);
    let cost = |guess: &Finding| search::cost(guess.sign, source.language);
    guesses.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
    guesses.into_iter().filter_map(mutation).collect()
}

fn mutation(Finding { sign, place, edits, .. }: Finding) -> Option<Mutation> {
    let (file, span) = place.filter(|_| !edits.is_empty())?;
    Some(Mutation { rule: sign.rule, kind: sign.kind(), file, span, edits })
}

/// What became of a mutation of a right program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It does not compile, or the build or the work had no room for it.
    Untried,
    /// It fails.
    Fails {
        /// The id of the first case that it fails.
        case: String,
    },
    /// It passes every required case. An answer counts wherever it stands.
    Passes,
}

/// About ten seconds, as [`Bench::work`] counts.
const MAX_WORK: u64 = 10_000_000;

/// Runs the `mutations` of the program in `lab` on its cases, with one build for all of them.
pub fn fates(lab: &Lab, mutations: &[Mutation]) -> Vec<Fate> {
    let mut fates = vec![Fate::Untried; mutations.len()];
    let changes: Vec<&[Edit]> = mutations.iter().map(|mutation| &mutation.edits[..]).collect();
    if let Some(built) = Built::new(lab, &changes) {
        let held = (0..mutations.len()).filter(|&change| built.holds(change));
        let passing = run(lab, &built, held.map(|change| vec![change]).collect(), &mut fates);
        passing.into_iter().flatten().for_each(|variant| fates[variant[0]] = Fate::Passes);
    }
    fates
}

/// Notes the variants that fail, and returns the others if all the cases could be run.
fn run(
    lab: &Lab,
    built: &Built,
    mut alive: Vec<Variant>,
    fates: &mut [Fate],
) -> Option<Vec<Variant>> {
    let mut bench = Bench::new(lab, built, MAX_WORK)?;
    for case in lab.revealed_cases() {
        let mut test = Test { case, most_steps: bench.prices.most_steps };
        let own = bench.record(&[], &[&test])?.pop().filter(|own| own.passes())?;
        test.most_steps = bench.prices.least_steps + 16 * own.steps;
        let mut passing = Vec::new();
        for batch in alive.chunks(bench.batch_size(&[&test])) {
            let outcomes = (bench.work < MAX_WORK).then(|| bench.run(batch, &[&test]))??;
            for (variant, outcomes) in batch.iter().zip(outcomes) {
                match outcomes[0].verdict {
                    Verdict::Accepted => passing.push(variant.clone()),
                    Verdict::CompileError => {}
                    _ => fates[variant[0]] = Fate::Fails { case: test.case.id().into() },
                }
            }
        }
        alive = passing;
    }
    Some(alive)
}
