//! A shape as it is written, and once it has been read.

use gridlab_messages::message;

use super::expression::{Expression, KEYWORDS};
use super::{Part, ShapeError};

const MAX_NAME_LENGTH: usize = 20;

/// A shape's lines, as they are written. `x` and `y` count from 0 at the lower left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// One name or two. Each parameter counts from 1.
    pub parameters: Vec<String>,
    /// The columns, in the parameters.
    pub width: String,
    /// The rows, in the parameters.
    pub height: String,
    /// Whether there is a room at `x`, `y`.
    pub room: String,
    /// Whether the robot may start in that room. By default it may.
    pub start: Option<String>,
    /// What the robot must find, in the parameters and `rooms`. By default it is `rooms`.
    pub answer: Option<String>,
    /// The greatest value of a parameter. By default there is none.
    pub largest: Option<u32>,
}

impl Description {
    /// The four lines that every shape has.
    pub fn new(parameters: &[&str], width: &str, height: &str, room: &str) -> Self {
        Self {
            parameters: parameters.iter().map(|&name| name.into()).collect(),
            width: width.into(),
            height: height.into(),
            room: room.into(),
            start: None,
            answer: None,
            largest: None,
        }
    }
}

/// A world for each value of its parameters. The robot knows the shape, but not the values.
#[derive(Clone, Debug)]
pub struct Shape {
    description: Description,
    pub(super) width: Expression,
    pub(super) height: Expression,
    pub(super) room: Expression,
    pub(super) start: Expression,
    pub(super) answer: Expression,
}

impl Shape {
    /// Reads the expressions. Only [`Shape::member`] can tell whether they make a world.
    pub fn new(description: &Description) -> Result<Self, ShapeError> {
        check_names(&description.parameters)?;
        let read = |part, text: &str, others: &[&str]| {
            let parameters = description.parameters.iter().map(String::as_str);
            let names: Vec<&str> = parameters.chain(others.iter().copied()).collect();
            Expression::read(part, text, &names)
        };
        let start = description.start.as_deref().unwrap_or("true");
        let answer = description.answer.as_deref().unwrap_or("rooms");
        Ok(Self {
            width: read(Part::Width, &description.width, &[])?,
            height: read(Part::Height, &description.height, &[])?,
            room: read(Part::Room, &description.room, &["x", "y"])?,
            start: read(Part::Start, start, &["x", "y"])?,
            answer: read(Part::Answer, answer, &["rooms"])?,
            description: description.clone(),
        })
    }

    /// What it was read from.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The names of its parameters.
    pub fn parameters(&self) -> &[String] {
        &self.description.parameters
    }

    /// Whether the robot must find the number of rooms.
    pub fn counts_rooms(&self) -> bool {
        self.description.answer.as_ref().is_none_or(|answer| answer.trim() == "rooms")
    }

    /// Such as `a = 3, b = 4`.
    pub fn label(&self, values: &[u32]) -> String {
        let each = self.parameters().iter().zip(values);
        each.map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    }
}

fn check_names(names: &[String]) -> Result<(), ShapeError> {
    let refuse = |cause, help| Err(ShapeError::new(Part::Parameters, cause, help));
    if !(1..=2).contains(&names.len()) {
        let cause = message!("shape-parameter-count", count = names.len());
        return refuse(cause, message!("shape-parameter-count-help"));
    }
    for name in names {
        let is_word = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        if !is_word || name.len() > MAX_NAME_LENGTH {
            let cause = message!("shape-bad-name", max = MAX_NAME_LENGTH);
            return refuse(cause, message!("shape-bad-name-help"));
        }
        if KEYWORDS.iter().chain(&["x", "y", "rooms"]).any(|taken| taken.eq_ignore_ascii_case(name))
        {
            return refuse(message!("shape-taken-name", name), message!("shape-taken-name-help"));
        }
    }
    match names {
        [one, other] if one.eq_ignore_ascii_case(other) => {
            refuse(message!("shape-same-names", name = one), message!("shape-same-names-help"))
        }
        _ => Ok(()),
    }
}
