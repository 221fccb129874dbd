//! Which of a student's programs goes with which exercise.

use gridlab_messages::Message;

use super::candidate::{Candidate, essence};
use super::files::{self, Open};
use super::label::{Catalogue, Label};
use crate::host::Host;
use crate::{Error, Exercise, Language, Pipeline};

/// Finds the programs for some exercises.
pub struct Finder<'a> {
    exercises: &'a [Exercise],
    catalogue: Catalogue,
    /// The languages in which some exercise asks only for functions.
    driven: Vec<Language>,
}

/// The candidates, by the exercise that they may be for.
#[non_exhaustive]
pub struct Matching<'a> {
    /// For each exercise, the candidates that may be its program. One that imports another comes first.
    pub by_exercise: Vec<Vec<&'a Candidate>>,
    /// Programs that may be for any of the exercises that have none.
    pub unplaced: Vec<&'a Candidate>,
}

/// What shows that a program was not meant for an exercise.
pub enum Purpose<'a> {
    /// It names another exercise that gridlab knows.
    Other(&'a str),
    /// It names an exercise of which gridlab knows nothing.
    Unknown(&'a str),
    /// Its file is named after another exercise.
    OtherFileName,
    /// It drives the robot, and the exercise has none.
    Robot,
}

impl<'a> Finder<'a> {
    /// A finder of programs for `exercises`.
    pub fn new(exercises: &'a [Exercise]) -> Result<Self, Error> {
        let mut driven = Vec::new();
        for exercise in exercises {
            driven.extend(exercise.drivers()?.iter().map(|driver| driver.language));
        }
        Ok(Self { exercises, catalogue: Catalogue::new(exercises)?, driven })
    }

    /// The programs that the files at `paths` make up, or else why there are none.
    ///
    /// An unchanged starter beside an answer is none. Programs that differ only in comments and
    /// layout are one, unless they say that they are for different exercises.
    pub fn candidates(&self, paths: &[String], open: &Open) -> Result<Vec<Candidate>, Message> {
        let mut candidates = files::candidates(paths, open, &self.driven)?;
        let is_own = |program: &Candidate| {
            !self.exercises.iter().any(|exercise| program.is_starter(exercise))
        };
        if candidates.len() == 1 {
            return Ok(candidates);
        } else if candidates.iter().any(is_own) {
            candidates.retain(is_own);
        }
        let mut kept: Vec<(_, Candidate)> = Vec::new();
        for candidate in candidates {
            let source = &candidate.source;
            let named =
                source.named_exercise().map_or(Label::Unknown, |name| self.catalogue.label(name));
            let purpose =
                (self.exercises.len() > 1).then(|| (named, self.catalogue.by_path(source.name())));
            let key = (essence(source), purpose, named == Label::Other);
            match kept.iter_mut().find(|(other, _)| *other == key) {
                Some((_, first)) => first.twins.push(candidate.source),
                None => kept.push((key, candidate)),
            }
        }
        Ok(kept.into_iter().map(|(_, candidate)| candidate).collect())
    }

    /// Sorts `candidates` by exercise. A lab program is started, to see which `Mode` it asks for.
    pub fn match_up<'b>(
        &self,
        candidates: &'b [Candidate],
        pipeline: &Pipeline<impl Host>,
    ) -> Result<Matching<'b>, Error> {
        if let ([only], [_]) = (candidates, self.exercises) {
            return Ok(Matching { by_exercise: vec![vec![only]], unplaced: Vec::new() });
        }
        let labels = self.labels(candidates, pipeline)?;
        let labelled = |label: Label| -> Vec<&Candidate> {
            let pairs = candidates.iter().zip(&labels);
            pairs.filter(|(_, own)| **own == label).map(|(candidate, _)| candidate).collect()
        };
        let exercises = 0..self.exercises.len();
        let mut by_exercise: Vec<_> =
            exercises.clone().map(|at| labelled(Label::For(at))).collect();
        let open: Vec<usize> = exercises.filter(|&at| by_exercise[at].is_empty()).collect();
        let mut unplaced = labelled(Label::Unknown);
        // A program that imports the one for an exercise may be what starts it.
        for programs in &mut by_exercise {
            let importers =
                unplaced.iter().filter(|other| programs.iter().any(|own| other.imports(own)));
            programs.extend(importers.collect::<Vec<_>>());
        }
        unplaced.retain(|program| open.iter().any(|&exercise| self.suits(program, exercise)));
        // A program shows whether it drives the robot, which may leave one exercise for it.
        for &exercise in &open {
            if open
                .iter()
                .filter(|&&other| self.has_robot(other) == self.has_robot(exercise))
                .count()
                == 1
            {
                by_exercise[exercise] =
                    unplaced.extract_if(.., |program| self.suits(program, exercise)).collect();
            }
        }
        for programs in &mut by_exercise {
            programs.sort_by_key(|program| candidates.iter().any(|other| other.imports(program)));
        }
        Ok(Matching { by_exercise, unplaced })
    }

    /// What shows that `program` is not for the exercise with this `index`, if anything.
    pub fn other_purpose<'b>(&self, program: &'b Candidate, index: usize) -> Option<Purpose<'b>> {
        let source = &program.source;
        let is_other = |label| ![Label::For(index), Label::Unknown].contains(&label);
        match source.named_exercise().or(source.apparent_exercise()) {
            Some(name) if is_other(self.catalogue.label(name)) => Some(Purpose::Other(name)),
            Some(name) => (!self.catalogue.knows(name)).then_some(Purpose::Unknown(name)),
            None if is_other(self.catalogue.by_path(source.name())) => Some(Purpose::OtherFileName),
            None => (program.drives_robot() && !self.has_robot(index)).then_some(Purpose::Robot),
        }
    }

    fn labels(
        &self,
        candidates: &[Candidate],
        pipeline: &Pipeline<impl Host>,
    ) -> Result<Vec<Label>, Error> {
        let said =
            candidates.iter().map(|program| self.catalogue.by_text(&program.source, pipeline));
        let said = said.collect::<Result<Vec<_>, _>>()?;
        let label = |(candidate, &own): (&Candidate, &Label)| {
            let named = match self.catalogue.by_path(candidate.source.name()) {
                Label::For(exercise) if !self.suits(candidate, exercise) => Label::Unknown,
                named => named,
            };
            // Copying one answer to start the next often leaves the old comment or mode in it.
            let is_shared = said.iter().filter(|&&other| other == own).count() > 1;
            let is_copy = is_shared && named != Label::Unknown && !said.contains(&named);
            if own == Label::Unknown || is_copy { named } else { own }
        };
        Ok(candidates.iter().zip(&said).map(label).collect())
    }

    fn has_robot(&self, exercise: usize) -> bool {
        self.exercises[exercise].family().is_some()
    }

    fn suits(&self, program: &Candidate, exercise: usize) -> bool {
        program.drives_robot() == self.has_robot(exercise)
    }
}
