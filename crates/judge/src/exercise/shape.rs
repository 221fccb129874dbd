//! `[shape]`: a robot's worlds, described by expressions.

use std::collections::BTreeSet;
use std::ops::Range;

use gridlab_engine::ParseError;
use gridlab_engine::board::Picture;
use gridlab_engine::robot::shape::{Description, Member, Part, Shape, ShapeError, Survey};
use gridlab_messages::{Message, message};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::spec::{Group, Sizes, Spec, error_at};
use super::{Exercise, SPEC_FILE};
use crate::{Error, Parameters};

/// The most sizes that count for cost.
const MAX_SIZES: usize = 2000;
/// The most squares in their worlds together.
const MAX_SQUARES: usize = 4_000_000;
/// So many squares are enough to try every world that a usual range of samples has.
const MAX_SAMPLED_SQUARES: usize = 4_000_000;
const MAX_SAMPLED_WORLDS: usize = 5000;
const PICTURES: usize = 4;
const MAX_DRAWN_SQUARES: usize = 900;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShapeSpec {
    parameters: Spanned<Vec<String>>,
    width: Spanned<Line>,
    height: Spanned<Line>,
    room: Spanned<Line>,
    start: Option<Spanned<Line>>,
    answer: Option<Spanned<Line>>,
    largest: Option<u32>,
}

/// An expression. A constant one may do without its quotes.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
struct Line(String);

impl TryFrom<Value> for Line {
    type Error = Message;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        match value {
            Value::String(text) => Ok(Self(text)),
            Value::Integer(_) | Value::Boolean(_) => Ok(Self(value.to_string())),
            _ => Err(message!("exercise-shape-unquoted")),
        }
    }
}

impl ShapeSpec {
    pub fn parameters(&self) -> &Spanned<Vec<String>> {
        &self.parameters
    }

    /// Refuses the keys that a shape takes the place of.
    pub fn check_keys(&self, spec: &Spec, text: &str) -> Result<(), ParseError> {
        if spec.family.is_some() {
            let cause = message!("exercise-shape-with-family");
            return Err(error_at(text, self.parameters.span(), cause)
                .help(message!("exercise-shape-with-family-help")));
        }
        if let Some(goal) = &spec.goal {
            return Err(error_at(text, goal.span(), message!("goal-with-shape"))
                .help(message!("exercise-leave-out")));
        }
        match spec.groups.iter().find_map(|group| group.files.first()) {
            Some(file) => Err(error_at(text, file.span(), message!("exercise-shape-with-files"))
                .help(message!("exercise-shape-with-files-help"))),
            None => Ok(()),
        }
    }

    fn description(&self) -> Description {
        let text = |line: &Spanned<Line>| line.get_ref().0.clone();
        let names: Vec<&str> = self.parameters.get_ref().iter().map(String::as_str).collect();
        let [width, height, room] = [&self.width, &self.height, &self.room].map(text);
        let mut description = Description::new(&names, &width, &height, &room);
        description.start = self.start.as_ref().map(text);
        description.answer = self.answer.as_ref().map(text);
        description.largest = self.largest;
        description
    }

    /// Where `error` lies in the file's `text`.
    fn locate(&self, error: &ShapeError, text: &str) -> Range<usize> {
        let line = match error.part {
            Part::Width => &self.width,
            Part::Height => &self.height,
            Part::Room => &self.room,
            Part::Start => self.start.as_ref().unwrap_or(&self.room),
            Part::Answer => self.answer.as_ref().unwrap_or(&self.room),
            _ => return self.parameters.span(),
        };
        // With escapes in it, an expression is not written as it is read.
        let offset = text[line.span()].find(&line.get_ref().0).map(|at| line.span().start + at);
        let within = offset.zip(error.span.clone());
        within.map_or(line.span(), |(offset, span)| offset + span.start..offset + span.end)
    }
}

impl Exercise {
    /// Its `[shape]`, if it has one. Its [`family`](Self::family) is then that of mazes.
    pub fn shape(&self) -> Option<&Shape> {
        self.shape.as_deref()
    }

    /// The first few worlds of its shape that count for cost and are small enough to draw.
    pub fn shape_pictures(&self) -> Vec<Picture> {
        let Some(shape) = self.shape() else { return Vec::new() };
        let mut sizes = self.measured(shape, &self.spec.groups).unwrap_or_default();
        if shape.parameters().len() == 2 {
            // Worlds that are one room thin show little of a shape.
            sizes.sort_by_key(|values| (values.contains(&1), values.iter().max().copied()));
        }
        let members = sizes.iter().take(PICTURES).filter_map(|values| shape.member(values).ok());
        let small = members.filter(|member| member.world.size().area() <= MAX_DRAWN_SQUARES);
        small.map(|member| shape.picture(&member)).collect()
    }

    pub(super) fn read_shape(&self) -> Result<Option<Shape>, Error> {
        let shape = self.spec.shape.as_ref().map(|spec| Shape::new(&spec.description()));
        shape.transpose().map_err(|error| self.shape_error(error))
    }

    pub(crate) fn shape_error(&self, error: ShapeError) -> Error {
        let text = self.folder.text(SPEC_FILE).unwrap_or_default();
        let span = self.spec.shape.as_ref().map_or(0..0, |spec| spec.locate(&error, &text));
        let in_file = self.error_at(span, error.cause, error.help);
        if error.pictures.is_empty() {
            return in_file;
        }
        Error::Pictured { error: in_file.into(), pictures: error.pictures }
    }

    pub(crate) fn member(&self, shape: &Shape, values: &[u32]) -> Result<Member, Error> {
        shape.member(values).map_err(|error| self.shape_error(error))
    }

    /// The lowest and the highest value of each parameter in `range`, once it is known to be sound.
    pub(crate) fn limits_of(
        &self,
        shape: &Shape,
        range: &Spanned<Sizes>,
    ) -> Result<Vec<[u32; 2]>, Error> {
        let refuse = |cause: Message, help: Message| Err(self.error_at(range.span(), cause, help));
        let names: Vec<&str> = shape.parameters().iter().map(String::as_str).collect();
        if let Some(cause) = range.get_ref().misfit(&names, &[]) {
            let each: Vec<_> = names.iter().map(|name| format!("{name} = [1, 6]")).collect();
            return refuse(cause, message!("exercise-range-help", ranges = each.join(", ")));
        }
        let limits: Vec<[u32; 2]> =
            shape.parameters().iter().filter_map(|name| range.get_ref().get(name)).collect();
        if limits.iter().any(|&[low, high]| low == 0 || low > high) {
            return refuse(
                message!("exercise-range-backwards"),
                message!("exercise-range-backwards-help"),
            );
        }
        let largest = shape.description().largest.unwrap_or(u32::MAX);
        if limits.iter().any(|&[_, high]| high > largest) {
            return refuse(
                message!("exercise-range-past-largest", largest),
                message!("exercise-range-past-largest-help"),
            );
        }
        for end in [0, 1] {
            let values: Vec<u32> = limits.iter().map(|limit| limit[end]).collect();
            shape.size(&values).map_err(|error| self.shape_error(error))?;
        }
        Ok(limits)
    }

    /// The values of the sizes that count for cost in `groups`, each once and in order.
    pub(crate) fn measured(&self, shape: &Shape, groups: &[Group]) -> Result<Vec<Vec<u32>>, Error> {
        let mut sizes = BTreeSet::new();
        let mut squares = 0;
        for range in groups.iter().flat_map(|group| &group.sizes) {
            for values in values_within(&self.limits_of(shape, range)?) {
                let size = shape.size(&values).map_err(|error| self.shape_error(error))?;
                if sizes.insert(values) {
                    squares += size.area();
                }
                if sizes.len() > MAX_SIZES || squares > MAX_SQUARES {
                    let help = message!(
                        "exercise-shape-too-many-help",
                        sizes = MAX_SIZES,
                        squares = MAX_SQUARES
                    );
                    return Err(self.error_at(
                        range.span(),
                        message!("exercise-shape-too-many"),
                        help,
                    ));
                }
            }
        }
        Ok(sizes.into_iter().collect())
    }

    /// A run takes one world from each range, and no seed may find a broken or an unanswerable one.
    pub fn check_samples(&self, shape: &Shape) -> Result<(), Error> {
        for range in self.spec.groups.iter().flat_map(|group| &group.samples) {
            let mut squares = 0;
            let fits = |values: &Vec<u32>| {
                squares += shape.size(values).map_or(0, |size| size.area());
                squares <= MAX_SAMPLED_SQUARES
            };
            let all = values_within(&self.limits_of(shape, range)?);
            let sizes: Vec<Vec<u32>> = all.take(MAX_SAMPLED_WORLDS).take_while(fits).collect();
            Survey::new(shape, &sizes).map_err(|error| self.shape_error(error))?;
        }
        Ok(())
    }

    /// The worlds that count for cost, with their rivals. It fails if they are unanswerable.
    pub fn survey(&self, shape: &Shape) -> Result<Survey, Error> {
        let sizes = self.measured(shape, &self.spec.groups)?;
        Survey::new(shape, &sizes).map_err(|error| self.shape_error(error))
    }
}

/// Every choice of one value from each of `limits`, of which there are one or two.
pub fn values_within(limits: &[[u32; 2]]) -> impl Iterator<Item = Vec<u32>> + use<> {
    let count = limits.len();
    let [low, high] = limits[0];
    let [second_low, second_high] = limits.get(1).copied().unwrap_or([1, 1]);
    (low..=high).flat_map(move |first| {
        (second_low..=second_high).map(move |second| [first, second][..count].to_vec())
    })
}

pub(crate) fn parameters(shape: &Shape, values: &[u32]) -> Parameters {
    shape.parameters().iter().cloned().zip(values.iter().copied()).collect()
}
