use std::path::PathBuf;

use gridlab_engine::robot::shape::Description;
use gridlab_judge::Exercise;

use crate::error::CommandResult;
use crate::output::Output;

/// Start a robot's exercise on a shape of your own: a staircase, unless you describe another
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab exercise new stairs
  gridlab exercise new ell --width 2*n --height 2*n --room \"x < n or y < n\"")]
pub struct Args {
    /// The folder to make, whose name becomes the exercise's. No file is ever overwritten
    dir: PathBuf,

    /// One name or two
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "n")]
    parameters: Vec<String>,

    /// The columns, in the parameters
    #[arg(long, value_name = "NUMBER", default_value = "n")]
    width: String,

    /// The rows, in the parameters
    #[arg(long, value_name = "NUMBER", default_value = "n")]
    height: String,

    /// Whether there is a room at x, y, counted from 0 at the lower left
    #[arg(long, value_name = "CONDITION", default_value = "x + y < n")]
    room: String,

    /// Whether the robot may start in that room [default: in every room]
    #[arg(long, value_name = "CONDITION")]
    start: Option<String>,

    /// What the robot must find, in the parameters and `rooms` [default: rooms]
    #[arg(long, value_name = "NUMBER")]
    answer: Option<String>,

    /// The greatest value of a parameter [default: none]
    #[arg(long, value_name = "N")]
    largest: Option<u32>,

    /// The sizes from 1 to this count for cost
    #[arg(long, value_name = "N", default_value_t = 6)]
    up_to: u32,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let names: Vec<&str> = self.parameters.iter().map(|name| name.trim()).collect();
        let mut description = Description::new(&names, &self.width, &self.height, &self.room);
        description.start = self.start;
        description.answer = self.answer;
        description.largest = self.largest;
        let up_to = self.up_to.min(self.largest.unwrap_or(u32::MAX));
        let name = self.dir.file_name().unwrap_or("shape".as_ref()).to_string_lossy();
        let exercise =
            Exercise::of_shape(&name, &description, up_to, gridlab_view::shape::statement)?;
        super::copy::write(&exercise, &self.dir, super::copy::Origin::Made, output)
    }
}
