//! A draft's shape and its sizes.

use gridlab_engine::robot::shape::{Description, Member, Shape};
use gridlab_judge::{Error, Parameters};
use gridlab_messages::message;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Draft, array_mut, tables_mut};
use crate::template;

/// The largest size that a form takes. The search for the least moves of larger ones takes too long.
const MAX_UP_TO: u32 = 30;

/// Writes a shape's statement, given the worlds that count for cost.
pub type Statement = fn(&Shape, &[Member]) -> String;

/// A shape as a form has it. An empty line has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs, reason = "each is named for its key in `[shape]`")]
pub struct ShapeLines {
    pub parameters: String,
    pub width: String,
    pub height: String,
    pub room: String,
    pub start: String,
    pub answer: String,
    pub largest: String,
    /// The largest size that counts for cost.
    pub up_to: String,
}

impl ShapeLines {
    fn read(&self) -> Result<(Description, u32), Error> {
        let whole = |text: &str, most: u32| {
            text.trim().parse().ok().filter(|number| (1..=most).contains(number)).ok_or_else(|| {
                Error::request(
                    message!("authoring-not-size", text),
                    message!("authoring-not-size-help", most),
                )
            })
        };
        let optional = |text: &str| (!text.trim().is_empty()).then(|| text.to_owned());
        let names: Vec<&str> =
            self.parameters.split([',', ' ']).filter(|name| !name.is_empty()).collect();
        let mut description = Description::new(&names, &self.width, &self.height, &self.room);
        description.start = optional(&self.start);
        description.answer = optional(&self.answer);
        description.largest =
            optional(&self.largest).map(|text| whole(&text, u16::MAX.into())).transpose()?;
        let up_to = whole(&self.up_to, MAX_UP_TO)?.min(description.largest.unwrap_or(MAX_UP_TO));
        Ok((description, up_to))
    }

    fn template(&self, statement: Statement) -> Result<Draft, Error> {
        let (description, up_to) = self.read()?;
        Ok(Draft::of(&template::shape("shape", &description, up_to, statement)?))
    }
}

impl Draft {
    /// Its `[shape]`, if it has one.
    pub fn shape(&self) -> Option<ShapeLines> {
        let mut spec = self.spec().ok()?;
        let ranges = tables_mut(&mut spec, "group").flat_map(|group| tables_mut(group, "sizes"));
        let highs = ranges
            .flat_map(|range| range.values().filter_map(|limits| limits.get(1)?.as_integer()));
        let up_to = highs.max().unwrap_or(template::STAIRS_UP_TO.into());
        let shape = spec.get("shape")?.as_table()?;
        let written =
            |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let line = |key: &str| shape.get(key).map(written).unwrap_or_default();
        let names = shape.get("parameters").and_then(Value::as_array).into_iter().flatten();
        Some(ShapeLines {
            parameters: names.map(written).collect::<Vec<_>>().join(", "),
            width: line("width"),
            height: line("height"),
            room: line("room"),
            start: line("start"),
            answer: line("answer"),
            largest: line("largest"),
            up_to: up_to.to_string(),
        })
    }

    /// Changes its shape, unless the new one is broken, and with it whatever of the template the
    /// teacher has not changed. Other parameters or sizes take the template's groups.
    pub fn set_shape(&mut self, lines: &ShapeLines, statement: Statement) -> Result<(), Error> {
        let new = lines.template(statement)?;
        let before = self.shape().unwrap_or_default();
        let old = before.template(statement).ok();
        if let Some(old) = &old {
            self.follow(&old.files, &new.files);
        }
        let after = new.shape().unwrap_or_default();
        let keys = new.spec()?;
        let old_groups = old.and_then(|old| old.spec().ok()?.remove("group"));
        self.edit_spec(|spec| {
            let keeps_sizes = before.parameters == after.parameters && before.up_to == after.up_to;
            if !keeps_sizes || spec.get("group") == old_groups.as_ref() {
                spec.insert("group".into(), keys["group"].clone());
            }
            spec.insert("shape".into(), keys["shape"].clone());
        })
    }

    /// Adds one size to its first group.
    pub fn add_size(&mut self, parameters: &Parameters) -> Result<(), Error> {
        let range: Table = parameters
            .iter()
            .map(|(name, &value)| (name.clone(), vec![value, value].into()))
            .collect();
        self.edit_spec(|spec| {
            tables_mut(spec, "group")
                .take(1)
                .for_each(|group| array_mut(group, "sizes").push(range.clone().into()));
        })
    }
}
