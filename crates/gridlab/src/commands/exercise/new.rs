use std::path::PathBuf;

use gridlab_authoring::template;
use gridlab_engine::robot::shape::Description;

use crate::error::CommandResult;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    dir: PathBuf,
    #[arg(long, conflicts_with_all = ["parameters", "width", "height", "room", "start", "answer", "largest", "up_to"])]
    plain: bool,
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "n")]
    parameters: Vec<String>,
    #[arg(long, value_name = "NUMBER", default_value = "n")]
    width: String,
    #[arg(long, value_name = "NUMBER", default_value = "n")]
    height: String,
    #[arg(long, value_name = "CONDITION", default_value = "x + y < n")]
    room: String,
    #[arg(long, value_name = "CONDITION")]
    start: Option<String>,
    #[arg(long, value_name = "NUMBER")]
    answer: Option<String>,
    #[arg(long, value_name = "N")]
    largest: Option<u32>,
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
        let exercise = if self.plain {
            template::plain(&name)?
        } else {
            template::shape(&name, &description, up_to, gridlab_view::shape::statement)?
        };
        super::copy::write(&exercise, &self.dir, super::copy::Origin::Made, output)
    }
}
