//! `exercise.toml`, as written.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::ops::Range;

use gridlab_engine::robot::Family;
use gridlab_engine::{ParseError, Place};
use gridlab_messages::{Message, message};
use serde::Deserialize;
use toml::Spanned;

use super::goal::Goal;
use super::shape::ShapeSpec;
use super::within::Within;
use super::{Kind, Limits};
use crate::Help;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spec {
    #[serde(rename = "format")]
    _format: u32,
    pub title: String,
    pub kind: Spanned<Kind>,
    pub family: Option<Family>,
    pub shape: Option<ShapeSpec>,
    pub goal: Option<Spanned<Goal>>,
    #[serde(default)]
    pub withhold_formula: bool,
    /// How much a report tells the student.
    #[serde(default)]
    pub help: Help,
    /// Whether an answer must be in the statement's form, with nothing else.
    pub strict: Option<Spanned<bool>>,
    pub compare: Option<Spanned<Compare>>,
    pub yardstick: Option<Spanned<String>>,
    pub tolerance: Option<Spanned<Within<0, 1000>>>,
    pub checker: Option<Spanned<String>>,
    /// Whether the students' copy must do without the checker.
    #[serde(default)]
    pub secret_checker: bool,
    pub generator: Option<Spanned<String>>,
    /// The solution that answers generated inputs.
    pub answers: Option<Spanned<String>>,
    #[serde(default)]
    pub drivers: Vec<Spanned<String>>,
    #[serde(default)]
    pub limits: Limits,
    #[serde(default)]
    pub points: Extras,
    #[serde(default)]
    pub partial: bool,
    /// The points of each part that a person marks.
    #[serde(default)]
    pub manual: BTreeMap<String, PointValue>,
    #[serde(default, rename = "group")]
    pub groups: Vec<Group>,
}

/// How a plain exercise's output is set against the expected one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Compare {
    /// Word by word.
    #[default]
    Words,
    /// The same, and the spacing counts too.
    Lines,
    /// It is found among prompts and labels.
    Answer,
}

impl Compare {
    /// A text as a program reads and prints it. Its last line is ended, unless that counts.
    pub fn ended(self, text: &str) -> String {
        let is_whole = self == Self::Lines || text.is_empty() || text.ends_with('\n');
        if is_whole { text.into() } else { format!("{text}\n") }
    }
}

/// A case's input, written as a string or a whole number.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(crate) struct Input(pub String);

impl TryFrom<toml::Value> for Input {
    type Error = Message;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        match value {
            toml::Value::String(text) => Ok(Self(text)),
            toml::Value::Integer(number) => Ok(Self(number.to_string())),
            _ => Err(message!("exercise-input-type")),
        }
    }
}

/// Where the robot starts in a world from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Starts {
    All,
    Marked,
}

/// The points that are not a group's.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Extras {
    pub efficiency: PointValue,
    pub claim: PointValue,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Group {
    pub name: Spanned<String>,
    pub points: PointValue,
    #[serde(default)]
    pub bonus: bool,
    /// Whether it holds the edge cases. It is then a bonus.
    #[serde(default)]
    pub edge: bool,
    #[serde(default)]
    pub hidden: bool,
    pub cpu_seconds: Option<Within<1, 600_000>>,
    /// Every world in these ranges, from every start.
    #[serde(default)]
    pub sizes: Vec<Spanned<Sizes>>,
    /// One seeded world from each of these ranges, from a few starts.
    #[serde(default)]
    pub samples: Vec<Spanned<Sizes>>,
    /// Files, folders or patterns: a world or an input in each file.
    #[serde(default)]
    pub files: Vec<Spanned<String>>,
    pub starts: Option<Spanned<Starts>>,
    #[serde(default)]
    pub inputs: Vec<Spanned<Input>>,
    /// One seeded n from each of these ranges.
    #[serde(default)]
    pub draws: Vec<Spanned<Draw>>,
    /// The names of sets of cases that the topic makes.
    #[serde(default)]
    pub sets: Vec<Spanned<String>>,
    /// Cases that the exercise's generator makes.
    #[serde(default)]
    pub generate: Vec<Spanned<Batch>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Batch {
    pub count: u16,
    /// What the generator reads after the seed.
    pub with: Option<Input>,
}

/// The lowest and the highest of `h` and `w`, or of a shape's parameters.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Sizes(BTreeMap<String, [u32; 2]>);

impl Sizes {
    pub fn get(&self, name: &str) -> Option<[u32; 2]> {
        self.0.get(name).copied()
    }

    /// What is wrong with its keys, if anything.
    pub fn misfit(&self, required: &[&str], optional: &[&str]) -> Option<Message> {
        let known = [required, optional].concat();
        if let Some(key) = self.0.keys().find(|key| !known.contains(&key.as_str())) {
            let known =
                Message::one_of(known.iter().map(|key| Message::verbatim(format!("`{key}`"))));
            return Some(message!("exercise-unknown-key", key, known));
        }
        let missing = required.iter().find(|name| self.get(name).is_none())?;
        Some(message!("exercise-missing-key", key = missing))
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draw {
    pub n: [u32; 2],
    #[serde(default = "one")]
    pub step: NonZeroU32,
}

fn one() -> NonZeroU32 {
    NonZeroU32::MIN
}

pub(crate) type PointValue = Within<0, 10_000_000>;

impl Default for Extras {
    fn default() -> Self {
        Self { efficiency: Within(20.0), claim: Within(10.0) }
    }
}

/// An error about the stretch `span` of `text`.
pub(crate) fn error_at(text: &str, span: Range<usize>, cause: impl Into<Message>) -> ParseError {
    let error = ParseError::new(cause.into());
    match text.get(span) {
        Some(part) => error.at(Place::of(part, text)),
        None => error,
    }
}

/// What the reader of TOML found in `text`, in a teacher's words.
pub(crate) fn toml_error(text: &str, error: &toml::de::Error) -> ParseError {
    let said = error.message();
    let naming = pattern!(r"(?s)^(unknown|missing) (field|variant) `(.*?)`(?:, expected (.*))?$");
    let whole = pattern!(r"(?s)^(.*), expected u(16|32)$");
    let cause = if let Some(found) = naming.captures(said) {
        let key = &found[3];
        let expected = found.get(4).map_or("", |names| names.as_str());
        let names = pattern!("`[^`]*`").find_iter(expected);
        let known = Message::one_of(names.map(|name| Message::verbatim(name.as_str())));
        match (&found[1], &found[2]) {
            ("missing", _) => message!("exercise-missing-key", key),
            (_, "field") => message!("exercise-unknown-key", key, known),
            _ => message!("exercise-unknown-value", value = key, known),
        }
    } else if let Some(found) = whole.captures(said) {
        let most = if &found[2] == "16" { u16::MAX.into() } else { u32::MAX };
        message!("exercise-not-whole", cause = &found[1], most)
    } else {
        Message::verbatim(said)
    };
    error_at(text, error.span().unwrap_or(0..0), cause)
}

impl Spec {
    pub fn read(text: &str) -> Result<Self, ParseError> {
        #[derive(Deserialize)]
        struct Version {
            format: Option<Spanned<u32>>,
        }
        let explain = |error| toml_error(text, &error);
        // First alone, because a later format's new keys are no mistake.
        let format = toml::from_str::<Version>(text).map_err(explain)?.format.ok_or_else(|| {
            ParseError::new(message!("exercise-no-format"))
                .help(message!("exercise-no-format-help", format = FORMAT))
        })?;
        if *format.get_ref() != FORMAT {
            let cause = message!("exercise-other-format", known = FORMAT, found = format.get_ref());
            return Err(error_at(text, format.span(), cause).help(message!("exercise-update")));
        }
        let mut spec: Self = toml::from_str(text).map_err(explain)?;
        spec.groups.iter_mut().for_each(|group| group.bonus |= group.edge);
        spec.check_groups(text)?;
        spec.check_keys(text)?;
        spec.check_helpers(text)?;
        spec.shape.iter().try_for_each(|shape| shape.check_keys(&spec, text))?;
        // Worlds that are all from files, or from a shape, may be any connected rooms.
        let only_files =
            spec.groups.iter().all(|group| group.sizes.is_empty() && group.samples.is_empty());
        if *spec.kind.get_ref() == Kind::Robot && (only_files || spec.shape.is_some()) {
            spec.family.get_or_insert(Family::Maze);
        }
        Ok(spec)
    }

    /// Refuses a key that this kind of exercise would pass over.
    fn check_keys(&self, text: &str) -> Result<(), ParseError> {
        let kind = *self.kind.get_ref();
        let robot = kind == Kind::Robot;
        let plain = kind == Kind::Plain;
        let topic = !robot && !plain;
        let has_n = matches!(kind, Kind::Queens | Kind::MagicSquare);
        let mut keys = vec![
            ("family", robot, self.family.map(|_| self.kind.span())),
            ("goal", robot, self.goal.as_ref().map(Spanned::span)),
            ("strict", !robot, self.strict.as_ref().map(Spanned::span)),
            ("shape", robot, self.shape.as_ref().map(|shape| shape.parameters().span())),
            ("compare", plain, self.compare.as_ref().map(Spanned::span)),
            ("tolerance", plain, self.tolerance.as_ref().map(Spanned::span)),
        ];
        for group in &self.groups {
            keys.extend([
                ("sizes", robot, group.sizes.first().map(Spanned::span)),
                ("samples", robot, group.samples.first().map(Spanned::span)),
                ("starts", robot, group.starts.as_ref().map(Spanned::span)),
                ("inputs", topic, group.inputs.first().map(Spanned::span)),
                ("draws", has_n, group.draws.first().map(Spanned::span)),
                ("sets", topic, group.sets.first().map(Spanned::span)),
            ]);
        }
        match keys.into_iter().find_map(|(key, fits, span)| Some((key, span.filter(|_| !fits)?))) {
            Some((key, span)) => {
                let cause = message!("exercise-key-not-of-kind", kind = kind.name(), key);
                Err(error_at(text, span, cause).help(message!("exercise-key-not-of-kind-help")))
            }
            None => Ok(()),
        }
    }

    fn check_groups(&self, text: &str) -> Result<(), ParseError> {
        let Some(first) = self.groups.first() else {
            return Err(ParseError::new(message!("exercise-no-groups"))
                .help(message!("exercise-no-groups-help")));
        };
        if first.bonus {
            let error = error_at(text, first.name.span(), message!("exercise-first-bonus"));
            return Err(error.help(message!("exercise-first-bonus-help")));
        }
        for (index, group) in self.groups.iter().enumerate() {
            if ["efficiency", "claim"].contains(&group.name.get_ref().as_str()) {
                let cause = message!("exercise-group-name-taken");
                return Err(error_at(text, group.name.span(), cause));
            }
            if self.groups[..index].iter().any(|other| other.name == group.name) {
                return Err(error_at(
                    text,
                    group.name.span(),
                    message!("exercise-group-name-twice"),
                ));
            }
        }
        Ok(())
    }
}
