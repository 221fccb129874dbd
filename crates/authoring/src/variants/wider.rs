//! An exercise like the teacher's, whose cases are all new.

use std::borrow::Cow;

use gridlab_engine::Watch;
use gridlab_engine::robot::shape::Shape;
use gridlab_judge::contents::values_within;
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Exercise, Parameters, Pipeline, Request, Source, Trial, label};
use serde::Serialize;
use toml::{Table, Value};

use crate::Draft;
use crate::inputs::{self, NewCase};

/// How many usual inputs are tried, and how many others.
const INPUTS: [usize; 2] = [60, 30];
/// Of a generator's cases for another seed.
const MAX_GENERATED: usize = 40;
const MAX_GENERATED_BYTES: usize = 4000;
/// Sizes are tried up to so much beyond the largest that counts for cost.
const FURTHER: u32 = 2;
const MAX_SIZES: usize = 12;
const MAX_STARTS: usize = 300;

/// A case that an exercise lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Catcher {
    /// For an exercise that reads and prints.
    Input(NewCase),
    /// For a shape.
    Size {
        /// Its parameters.
        parameters: Parameters,
        /// Such as `n = 7`.
        label: String,
    },
}

pub(super) struct Wider {
    pub exercise: Exercise,
    /// A case's id is its index here.
    cases: Vec<NewCase>,
}

impl Wider {
    /// None if no new case is found.
    pub fn of(
        pipeline: &Pipeline<impl Host>,
        exercise: &Exercise,
        solution: &Source,
        seed: u64,
        watch: &dyn Watch,
    ) -> Result<Option<Self>, Error> {
        if let Some(shape) = exercise.shape() {
            return of_shape(exercise, shape);
        }
        let ready = pipeline.with_generated(Cow::Borrowed(exercise), seed, watch)?;
        let generated = pipeline.generate(exercise, seed.wrapping_add(1), watch)?.into_iter();
        let generated =
            generated.filter(|case| case.input.len() <= MAX_GENERATED_BYTES).take(MAX_GENERATED);
        let mut all: Vec<_> = generated.map(|case| (case.input, true)).collect();
        all.extend(inputs::varied(&ready, solution, INPUTS, seed)?);
        let mut cases = inputs::answered(pipeline, exercise, solution, all, watch)?;
        if exercise.checker()?.is_some() {
            cases = accepted(pipeline, exercise, cases, watch)?;
        }
        of_cases(exercise, cases)
    }

    pub fn is_usual(&self, id: &str) -> bool {
        self.case(id).is_none_or(|case| case.is_usual)
    }

    pub fn catcher(&self, trial: &Trial) -> Option<Catcher> {
        match trial.walk() {
            Some(walk) => Some(Catcher::Size {
                parameters: walk.parameters.clone(),
                label: label(&walk.parameters),
            }),
            None => self.case(&trial.id).cloned().map(Catcher::Input),
        }
    }

    fn case(&self, id: &str) -> Option<&NewCase> {
        self.cases.get(index_of(id)?)
    }
}

fn index_of(id: &str) -> Option<usize> {
    id.rsplit('/').next()?.parse().ok()
}

/// The files of `exercise` without its cases, and with these groups.
fn with_groups(exercise: &Exercise, groups: Vec<(&str, &str, Value)>) -> Result<Draft, Error> {
    let mut draft = Draft::of(exercise);
    draft.files.retain(|path, _| !Draft::is_among_cases(path));
    let group = |(name, key, value): (&str, &str, Value)| {
        let keys = [("name", name.into()), ("points", 1.into()), (key, value)];
        Value::Table(keys.into_iter().map(|(key, value)| (key.into(), value)).collect())
    };
    draft.edit_spec(|spec| {
        spec.retain(|key, _| !["generator", "yardstick"].contains(&key));
        spec.insert("group".into(), groups.into_iter().map(group).collect::<Vec<_>>().into());
    })?;
    Ok(draft)
}

/// The usual cases are the first group, so that a failure is sought among them first.
fn of_cases(exercise: &Exercise, cases: Vec<NewCase>) -> Result<Option<Wider>, Error> {
    let folder = |case: &NewCase| if case.is_usual { "cases/usual" } else { "cases/other" };
    let mut folders: Vec<&str> = cases.iter().map(folder).collect();
    folders.dedup();
    if folders.is_empty() {
        return Ok(None);
    }
    let mut draft = with_groups(
        exercise,
        folders.iter().map(|&name| (name, "files", vec![name].into())).collect(),
    )?;
    for (index, case) in cases.iter().enumerate() {
        draft.write(&format!("{}/{index}.in", folder(case)), &case.input);
        draft.write(&format!("{}/{index}.out", folder(case)), &case.output);
    }
    Ok(Some(Wider { exercise: draft.open()?, cases }))
}

/// Those of `cases` in which the checker accepts the solution's output.
fn accepted(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    cases: Vec<NewCase>,
    watch: &dyn Watch,
) -> Result<Vec<NewCase>, Error> {
    let Some(wider) = of_cases(exercise, cases)? else { return Ok(Vec::new()) };
    let ready = pipeline.with_helpers(Cow::Borrowed(&wider.exercise), Request::new(None), watch)?;
    let mut kept = Vec::new();
    for listed in ready.list_cases(0)? {
        let Some(case) = wider.case(&listed.id) else { continue };
        match listed.accepts(&case.output, watch) {
            Ok(true) => kept.push(case.clone()),
            // A checker need not survive an input that is not valid.
            Ok(false) | Err(Error::System { .. }) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(kept)
}

fn of_shape(exercise: &Exercise, shape: &Shape) -> Result<Option<Wider>, Error> {
    let survey = exercise.survey(shape)?;
    let highest =
        survey.sizes().iter().flat_map(|member| &member.values).copied().max().unwrap_or(0);
    let all = values_within(&vec![[1, highest.min(30) + FURTHER]; shape.parameters().len()]);
    let new = all.filter(|values| survey.sizes().iter().all(|member| member.values != *values));
    let mut members: Vec<_> = new.filter_map(|values| shape.member(&values).ok()).collect();
    members.sort_by_key(|member| member.starts.len());
    let mut starts = 0;
    let few = members.iter().take(MAX_SIZES).take_while(|member| {
        starts += member.starts.len();
        starts <= MAX_STARTS
    });
    let range = |values: &[u32]| -> Table {
        let each = shape.parameters().iter().zip(values);
        each.map(|(name, &value)| (name.clone(), vec![value, value].into())).collect()
    };
    let ranges: Vec<Table> = few.map(|member| range(&member.values)).collect();
    if ranges.is_empty() {
        return Ok(None);
    }
    // A shape may be unanswerable beyond the sizes that its teacher uses.
    let wider = with_groups(exercise, vec![("new", "sizes", ranges.into())])?.open().ok();
    Ok(wider.map(|exercise| Wider { exercise, cases: Vec::new() }))
}
