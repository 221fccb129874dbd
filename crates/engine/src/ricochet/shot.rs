//! What is asked: the opening, the aim and the gun's place, each checked as it is read.

use std::str::FromStr;

use gridlab_messages::message;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::{read, trig};
use crate::ParseError;

/// The opening's width, above 0 and at most 1. It is read from a decimal or a fraction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening(pub(super) BigRational);

/// Where the gun stands, as a share of the opening: from 0 or `left`, the default, through
/// `middle` to 1 or `right`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gun(pub(super) BigRational);

/// The direction of the shot, which is always upwards.
///
/// ```
/// use gridlab_engine::ricochet::Aim;
///
/// assert_eq!(Aim::angle("135")?, Aim::slope("1/-1")?);
/// assert_eq!(Aim::angle("pi/6 rad")?, Aim::angle("30")?);
/// assert!(Aim::angle("3.1416rad").is_err());
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim(pub(super) Heading);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    /// The run for each unit of rise: the angle's cotangent.
    Run(BigRational),
    /// An angle whose cotangent is irrational.
    Angle(trig::Angle),
}

impl FromStr for Opening {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let width = read::fraction(text)?;
        if !width.is_positive() || width > BigRational::one() {
            return Err(ParseError::new(message!("ricochet-bad-opening", text))
                .help(message!("ricochet-bad-opening-help")));
        }
        Ok(Self(width))
    }
}

impl FromStr for Gun {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let help = || message!("ricochet-bad-gun-help");
        let share = read::fraction(match text.trim().to_lowercase().as_str() {
            "left" => "0",
            "middle" | "centre" | "center" => "1/2",
            "right" => "1",
            _ => text,
        });
        let share = share.map_err(|error| error.help(help()))?;
        if share.is_negative() || share > BigRational::one() {
            return Err(ParseError::new(message!("ricochet-bad-gun", text)).help(help()));
        }
        Ok(Self(share))
    }
}

impl Aim {
    /// Reads the angle from the floor on the right: degrees (`30`, `30deg`, `30°`), radians
    /// (`0.5rad`) or a multiple of π (`3pi/4`). It must lie strictly between 0 and 180 degrees.
    pub fn angle(text: &str) -> Result<Self, ParseError> {
        let lower = text.trim().to_lowercase().replace('π', "pi");
        let without = |units: &[&str]| units.iter().find_map(|unit| lower.strip_suffix(unit));
        let radians = without(&["rad", "rads", "radian", "radians"]);
        let angle = match (radians.unwrap_or(&lower).split_once("pi"), radians) {
            (Some((times, over)), _) if over.trim().is_empty() || over.trim().starts_with('/') => {
                let times =
                    Some(times.trim_end_matches([' ', '*'])).filter(|times| !times.is_empty());
                trig::Angle::HalfTurns(read::fraction(&format!("{}{over}", times.unwrap_or("1")))?)
            }
            (_, Some(radians)) => trig::Angle::Radians(read::fraction(radians)?),
            _ => {
                let degrees = without(&["°", "deg", "degree", "degrees"]).unwrap_or(&lower);
                trig::Angle::HalfTurns(read::fraction(degrees)? / BigInt::from(180))
            }
        };
        if !angle.points_up() {
            return Err(ParseError::new(message!("ricochet-bad-angle", text))
                .help(message!("ricochet-bad-angle-help")));
        }
        Ok(Self(angle.rational_cotangent().map_or(Heading::Angle(angle), Heading::Run)))
    }

    /// Reads `RISE/RUN`. The rise is above 0. The run is negative for a shot to the left, 0 for
    /// one straight up, and 1 if left out.
    pub fn slope(text: &str) -> Result<Self, ParseError> {
        let [rise, run] = read::parts(text)?;
        if rise.is_negative() || rise.is_zero() {
            return Err(ParseError::new(message!("ricochet-bad-slope", text))
                .help(message!("ricochet-bad-slope-help")));
        }
        Ok(Self(Heading::Run(read::within_limits(run / rise)?)))
    }
}
