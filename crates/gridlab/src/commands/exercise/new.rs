use std::path::PathBuf;

use gridlab_authoring::Draft;
use gridlab_authoring::template::{self, Signature};
use gridlab_engine::robot::shape::Description;
use gridlab_judge::{Error, Language};
use gridlab_native::open_exercise;

use crate::error::CommandResult;
use crate::output::Output;

const SHAPE_FLAGS: [&str; 8] =
    ["parameters", "width", "height", "room", "start", "answer", "largest", "up_to"];

#[derive(clap::Args)]
pub struct Args {
    dir: PathBuf,
    #[arg(long, group = "template", conflicts_with_all = SHAPE_FLAGS)]
    plain: bool,
    #[arg(long, value_name = "SIGNATURE", group = "template", conflicts_with_all = SHAPE_FLAGS)]
    function: Option<Option<String>>,
    #[arg(long, value_name = "EXERCISE", group = "template", conflicts_with_all = SHAPE_FLAGS)]
    copy: Option<PathBuf>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "LANGUAGE", requires = "template", conflicts_with = "copy")]
    lang: Option<Language>,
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
    #[arg(long, value_name = "N", default_value_t = template::STAIRS_UP_TO)]
    up_to: u32,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let mut draft = self.draft()?;
        if let Some(title) = &self.title {
            draft.set_title(title)?;
        }
        super::copy::write(&draft.open()?, &self.dir, super::copy::Origin::Made, output)
    }

    fn draft(&self) -> Result<Draft, Error> {
        let name = self.dir.file_name().unwrap_or("shape".as_ref()).to_string_lossy().into_owned();
        let files = if self.plain {
            template::plain(self.lang)
        } else if let Some(typed) = &self.function {
            let signature =
                typed.as_deref().map_or_else(|| Ok(Signature::example()), str::parse)?;
            template::function(&signature, self.lang.unwrap_or(Language::Python))
        } else if let Some(source) = &self.copy {
            Draft::copy_of(&open_exercise(source)?).files
        } else {
            let up_to = self.up_to.min(self.largest.unwrap_or(u32::MAX));
            Draft::of(&template::shape(
                &name,
                &self.description(),
                up_to,
                gridlab_view::shape::statement,
            )?)
            .files
        };
        Ok(Draft { name, files })
    }

    fn description(&self) -> Description {
        let names: Vec<&str> = self.parameters.iter().map(|name| name.trim()).collect();
        let mut description = Description::new(&names, &self.width, &self.height, &self.room);
        description.start = self.start.clone();
        description.answer = self.answer.clone();
        description.largest = self.largest;
        description
    }
}
