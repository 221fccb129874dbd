//! `ricochet`: the distance, to a relative error, in shots that doubles can follow.

use gridlab_engine::ParseError;
use gridlab_engine::board::Picture;
use gridlab_engine::ricochet::{Aim, Flight, Gun, fire};
use oorandom::Rand32;

use super::words::{counted, expecting, unreadable, wrong};
use super::{Puzzle, Question, Topic, ask};
use crate::Failure;

pub(super) const TOPIC: Topic = Topic {
    kind: "ricochet",
    read,
    sets: &[("wide", |random| shots(random, 100.0)), ("narrow", |random| shots(random, 1e5))],
};

const TOLERANCE: f64 = 1e-5;
/// How far from the opening's edges the bullet must always meet the floor. Rounding in a loop of
/// [`MAX_VISITS`] rounds stays far below this.
const CLEARANCE: f64 = 1e-6;
const MAX_VISITS: u64 = 100_000;
const MAX_RUN: f64 = 1e6;

#[derive(Debug)]
struct Shot {
    opening: f64,
    degrees: f64,
    flight: Flight,
}

fn read(text: &str) -> Result<Question, ParseError> {
    let parts = text.split(|c: char| c.is_whitespace() || ",;@".contains(c));
    let numbers: Option<Vec<f64>> =
        parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[opening, degrees]) => Shot::new(opening, degrees).map(ask),
        _ => Err(ParseError::new("a case is the opening's width, then the angle in degrees")
            .help("write two numbers with decimal points, such as: 0.2 50")),
    }
}

/// Shots whose openings are from 5 to 90 parts in `parts`.
fn shots(random: &mut Rand32, parts: f64) -> Vec<Question> {
    let mut any = |range| f64::from(random.rand_range(range));
    let tries = std::iter::repeat_with(|| Shot::new(any(5..91) / parts, any(500..8501) / 100.0));
    tries.flatten().take(60).map(ask).collect()
}

impl Shot {
    fn new(opening: f64, degrees: f64) -> Result<Self, ParseError> {
        let aim = Aim::angle(&degrees.to_string())?;
        let flight = fire(&opening.to_string().parse()?, &aim, &Gun::default());
        let visits = flight.rise.to_u64().map(|rise| rise / 2);
        let visits = visits.filter(|&it| it <= MAX_VISITS && flight.run.abs() <= MAX_RUN);
        let visits = visits.ok_or_else(|| {
            ParseError::new("this bullet flies too far for a loop in doubles")
                .help("widen the opening, or choose a steeper angle")
        })?;
        let grazes = |visit: u64| {
            let x = (flight.run * visit as f64 / visits as f64).rem_euclid(1.0);
            [0.0, opening, 1.0].iter().any(|edge| (x - edge).abs() < CLEARANCE)
        };
        if (1..=visits).any(grazes) {
            return Err(ParseError::new("this bullet meets the opening's very edge")
                .help("rounding would decide the answer; change the angle a little"));
        }
        Ok(Self { opening, degrees, flight })
    }
}

impl Puzzle for Shot {
    fn input(&self) -> String {
        format!("{} {}\n", self.opening, self.degrees)
    }

    fn id(&self) -> String {
        format!("{}@{}", self.opening, self.degrees)
    }

    fn summary(&self) -> String {
        format!("an opening of {}, at {} degrees", self.opening, self.degrees)
    }

    fn size(&self) -> u64 {
        self.flight.bounces.to_u64().unwrap_or(u64::MAX)
    }

    fn referee(&self, output: &str) -> Option<Failure> {
        let Flight { distance, rise, run, .. } = &self.flight;
        let Some(got) = output.trim().parse::<f64>().ok().filter(|it| it.is_finite()) else {
            return Some(expecting(*distance, unreadable(output, "one number, the distance")));
        };
        let error = (got - distance).abs() / distance;
        let help = match error {
            ..=TOLERANCE => return None,
            ..0.005 => {
                "That is close. Print seven digits or more, and use doubles and an exact pi.".into()
            }
            _ => format!(
                "Unfolded, its path goes {rise} up and {:.4} across. The angle is in degrees, but tan takes radians.",
                run.abs()
            ),
        };
        let bounces = counted(self.size() as usize, "bounce");
        let message = format!(
            "The bullet travels {distance:.6}, with {bounces}, but the program answered {got:?}."
        );
        Some(expecting(*distance, wrong(message, got).help(help)))
    }

    fn pictures(&self, _output: &str) -> Vec<Picture> {
        self.flight.panels(12).into()
    }
}
