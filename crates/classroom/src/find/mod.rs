//! Finds each exercise's program among all that a student handed in.

mod candidate;
mod candidates;

mod label;
mod project;

use gridlab_judge::{Error, Exercise};
use gridlab_native::Judge;

pub(crate) use self::candidate::Candidate;
pub(crate) use self::candidates::{candidates, is_generated};

pub(crate) use self::label::Catalogue;
use self::label::Label;

/// For each exercise, the candidates that may be its program.
pub(crate) struct Matching<'a> {
    pub by_exercise: Vec<Vec<&'a Candidate>>,
    /// Programs that may be for any of the exercises that have none.
    pub unplaced: Vec<&'a Candidate>,
}

/// Drops unchanged starters beside an answer, and makes one of programs that are the same but for
/// comments and layout, unless they say that they are for different exercises.
pub(crate) fn sift(
    mut candidates: Vec<Candidate>,
    exercises: &[Exercise],
    catalogue: &Catalogue,
) -> Vec<Candidate> {
    let is_own =
        |program: &Candidate| !exercises.iter().any(|exercise| program.is_starter(exercise));
    if candidates.iter().any(is_own) {
        candidates.retain(is_own);
    }
    let mut kept: Vec<(_, Candidate)> = Vec::new();
    for candidate in candidates {
        let source = &candidate.source;
        let named = source.named_exercise().map_or(Label::Unknown, |name| catalogue.label(name));
        let purpose = (exercises.len() > 1).then(|| (named, catalogue.by_path(source.name())));
        let key = (candidate.essence(), purpose, named == Label::Other);
        match kept.iter_mut().find(|(other, _)| *other == key) {
            Some((_, first)) => first.twins.push(candidate.source),
            None => kept.push((key, candidate)),
        }
    }
    kept.into_iter().map(|(_, candidate)| candidate).collect()
}

pub(crate) fn match_up<'a>(
    candidates: &'a [Candidate],
    catalogue: &Catalogue,
    judge: &Judge,
) -> Result<Matching<'a>, Error> {
    let is_robot = &catalogue.is_robot;
    if let ([only], [_]) = (candidates, &is_robot[..]) {
        return Ok(Matching { by_exercise: vec![vec![only]], unplaced: Vec::new() });
    }
    let suits = |it: &Candidate, exercise: usize| it.drives_robot() == is_robot[exercise];
    let said = candidates.iter().map(|it| catalogue.by_text(&it.source, judge));
    let said = said.collect::<Result<Vec<_>, _>>()?;
    let label = |(candidate, &own): (&Candidate, &Label)| {
        let named = match catalogue.by_path(candidate.source.name()) {
            Label::For(exercise) if !suits(candidate, exercise) => Label::Unknown,
            named => named,
        };
        // Copying one answer to start the next often leaves the old comment or mode in it.
        let is_shared = said.iter().filter(|&&other| other == own).count() > 1;
        let is_copy = is_shared && named != Label::Unknown && !said.contains(&named);
        if own == Label::Unknown || is_copy { named } else { own }
    };
    let labels: Vec<Label> = candidates.iter().zip(&said).map(label).collect();
    let labelled = |label: Label| -> Vec<&Candidate> {
        candidates.iter().zip(&labels).filter(|it| *it.1 == label).map(|it| it.0).collect()
    };

    let mut by_exercise: Vec<_> = (0..is_robot.len()).map(|at| labelled(Label::For(at))).collect();
    let open: Vec<usize> = (0..is_robot.len()).filter(|&at| by_exercise[at].is_empty()).collect();
    let mut unplaced = labelled(Label::Unknown);
    unplaced.retain(|it| open.iter().any(|&exercise| suits(it, exercise)));
    // A program shows whether it drives the robot, which may leave one exercise for it.
    for &exercise in &open {
        if open.iter().filter(|&&other| is_robot[other] == is_robot[exercise]).count() == 1 {
            by_exercise[exercise] = unplaced.extract_if(.., |it| suits(it, exercise)).collect();
        }
    }
    Ok(Matching { by_exercise, unplaced })
}
