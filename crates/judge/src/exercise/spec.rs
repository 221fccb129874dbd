//! `exercise.toml`, as written.

use std::ops::Range;
use std::time::Duration;

use gridlab_engine::robot::Family;
use gridlab_engine::{ParseError, Place};
use serde::Deserialize;
use toml::Spanned;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spec {
    #[serde(rename = "format")]
    _format: u32,
    pub title: String,
    pub kind: Spanned<Kind>,
    pub family: Option<Family>,
    #[serde(default)]
    pub withhold_formula: bool,
    #[serde(default)]
    pub limits: Limits,
    #[serde(default)]
    pub points: Extras,
    #[serde(default, rename = "group")]
    pub groups: Vec<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Robot,
}

/// What one case may use.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Limits {
    pub cpu_seconds: Within<1, 600_000>,
    /// For all of a group's cases together.
    pub group_seconds: Within<1, 36_000_000>,
    pub memory_mb: Within<16_000, 16_384_000>,
    pub output_mb: Within<1, 64_000>,
    /// The robot may make `moves + moves_per_room * rooms` moves.
    pub moves: u32,
    pub moves_per_room: u16,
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
    pub cpu_seconds: Option<Within<1, 600_000>>,
    /// Every world in these ranges, from every start.
    #[serde(default)]
    pub sizes: Vec<Spanned<Sizes>>,
    /// One seeded world from each of these ranges, from a few starts.
    #[serde(default)]
    pub samples: Vec<Spanned<Sizes>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sizes {
    pub h: [u32; 2],
    pub w: Option<[u32; 2]>,
}

pub(crate) type PointValue = Within<0, 10_000_000>;

/// A number from `LOW` to `HIGH` thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Within<const LOW: u32, const HIGH: u32>(pub f64);

impl<const LOW: u32, const HIGH: u32> TryFrom<f64> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        let (low, high) = (f64::from(LOW) / 1000.0, f64::from(HIGH) / 1000.0);
        let out_of_range = || format!("{value} is out of range: it must be from {low} to {high}");
        (low..=high).contains(&value).then_some(Self(value)).ok_or_else(out_of_range)
    }
}

impl<const LOW: u32, const HIGH: u32> Within<LOW, HIGH> {
    pub fn seconds(self) -> Duration {
        Duration::from_secs_f64(self.0)
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu_seconds: Within(2.0),
            group_seconds: Within(60.0),
            memory_mb: Within(256.0),
            output_mb: Within(8.0),
            moves: 10_000,
            moves_per_room: 20,
        }
    }
}

impl Limits {
    pub fn memory_bytes(self) -> u64 {
        (self.memory_mb.0 * f64::from(1 << 20)) as u64
    }

    pub fn output_bytes(self) -> u64 {
        (self.output_mb.0 * f64::from(1 << 20)) as u64
    }
}

impl Default for Extras {
    fn default() -> Self {
        Self { efficiency: Within(20.0), claim: Within(10.0) }
    }
}

/// An error about the stretch `span` of `text`.
pub(crate) fn error_at(text: &str, span: Range<usize>, cause: impl Into<String>) -> ParseError {
    let error = ParseError::new(cause);
    match text.get(span) {
        Some(part) => error.at(Place::of(part, text)),
        None => error,
    }
}

impl Spec {
    pub fn read(text: &str) -> Result<Self, ParseError> {
        #[derive(Deserialize)]
        struct Version {
            format: Option<Spanned<u32>>,
        }
        let explain = |error: toml::de::Error| {
            let cause = error.message().replace("unknown field", "unknown key");
            let cause = cause.replace("missing field", "missing key").replace("variant", "value");
            error_at(text, error.span().unwrap_or(0..0), cause)
        };
        // First alone, because a later format's new keys are no mistake.
        let format = toml::from_str::<Version>(text).map_err(explain)?.format.ok_or_else(|| {
            ParseError::new("it has no `format`").help(format!("begin it with: format = {FORMAT}"))
        })?;
        if *format.get_ref() != FORMAT {
            let cause = format!("this gridlab reads format {FORMAT}, not {}", format.get_ref());
            return Err(error_at(text, format.span(), cause).help("update gridlab"));
        }
        let spec: Self = toml::from_str(text).map_err(explain)?;
        spec.check_groups(text).map(|()| spec)
    }

    fn check_groups(&self, text: &str) -> Result<(), ParseError> {
        let Some(first) = self.groups.first() else {
            return Err(ParseError::new("it has no cases").help("add a [[group]]"));
        };
        if first.bonus {
            let error = error_at(text, first.name.span(), "the first group cannot be a bonus");
            return Err(error.help("no points come without it, so it is always required"));
        }
        for (index, group) in self.groups.iter().enumerate() {
            if self.groups[..index].iter().any(|other| other.name == group.name) {
                return Err(error_at(text, group.name.span(), "two groups have this name"));
            }
        }
        Ok(())
    }
}
