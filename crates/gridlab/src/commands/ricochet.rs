use gridlab_engine::board::Point;
use gridlab_engine::ricochet::{self, Aim, Count};
use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use crate::error::{Answer, CommandResult};
use crate::input::Input;
use crate::output::{Output, SvgFile};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("aim").required(true))]
pub struct Args {
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    opening: String,
    #[arg(long, value_name = "DEGREES", group = "aim", allow_hyphen_values = true)]
    angle: Option<String>,
    #[arg(long, value_name = "RISE/RUN", group = "aim", allow_hyphen_values = true)]
    slope: Option<String>,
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
