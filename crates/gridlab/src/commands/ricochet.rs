use gridlab_engine::board::Point;
use gridlab_engine::ricochet::{self, Aim, Count};
use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use crate::error::{Answer, CommandResult};
use crate::input::Input;
use crate::output::{Output, SvgFile};

/// Find how far a bullet travels in a box before it leaves by the opening it came through
///
/// The box is 1 by 1, and the opening is in the middle of its floor. The opening's edges count as
/// open, and a corner sends the bullet straight back. Numbers are read exactly: 0.1 is one tenth.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("aim").required(true), after_help = "Examples:
  gridlab ricochet --opening 0.2 --angle 50
  gridlab ricochet --opening 1e-15 --angle 0.5rad
  gridlab ricochet --opening 1/10 --slope 3/-2 --gun middle --svg path.svg")]
pub struct Args {
    /// The opening's width, above 0 and at most 1
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    opening: String,

    /// The angle to the floor, between 0 (right) and 180 (left); or radians, as 0.5rad or pi/3
    #[arg(long, value_name = "DEGREES", group = "aim", allow_hyphen_values = true)]
    angle: Option<String>,

    /// An exact slope instead of an angle; a negative run shoots to the left
    #[arg(long, value_name = "RISE/RUN", group = "aim", allow_hyphen_values = true)]
    slope: Option<String>,

    /// The gun's place as a share of the opening, from 0 to 1; or left, middle or right
    #[arg(long, value_name = "SHARE", default_value = "left", allow_hyphen_values = true)]
    gun: String,

    #[command(flatten)]
    svg: SvgFile,
}

#[derive(Serialize)]
struct Json<'a> {
    distance: f64,
    #[serde(serialize_with = "integer")]
    rise: &'a Count,
    run: f64,
    #[serde(serialize_with = "integer")]
    bounces: &'a Count,
    #[serde(serialize_with = "integer")]
    corners: &'a Count,
    exit: Point,
    exit_share: f64,
}

/// A JSON number with all of its digits, however many.
fn integer<S: Serializer>(count: &Count, serializer: S) -> Result<S::Ok, S::Error> {
    RawValue::from_string(count.to_string()).map_err(S::Error::custom)?.serialize(serializer)
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let opening = Input::argument("--opening", &self.opening).parse(str::parse)?;
        let aim = match (&self.angle, &self.slope.unwrap_or_default()) {
            (Some(angle), _) => Input::argument("--angle", angle).parse(Aim::angle)?,
            (None, slope) => Input::argument("--slope", slope).parse(Aim::slope)?,
        };
        let gun = Input::argument("--gun", &self.gun).parse(str::parse)?;
        let flight = ricochet::fire(&opening, &aim, &gun);
        self.svg.save(|| Ok(flight.picture()))?;
        let json = Json {
            distance: flight.distance,
            rise: &flight.rise,
            run: flight.run,
            bounces: &flight.bounces,
            corners: &flight.corners,
            exit: flight.exit,
            exit_share: flight.exit_share,
        };
        output.show(&json, || gridlab_view::ricochet::flight(&flight))?;
        Ok(Answer::Yes)
    }
}
