use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use gridlab_classroom::gradescope::{self, Binary};
use gridlab_judge::Language;
use gridlab_messages::message;
use gridlab_native::open_exercise;
use gridlab_text::printable;
use gridlab_view::report::words;

use crate::error::{Answer, CommandError, CommandResult};
use crate::output::{self, Output};
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "NAME|DIR")]
    exercise: PathBuf,
    #[arg(short, long, value_name = "ZIP")]
    out: PathBuf,
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    #[arg(long, value_name = "LANGUAGE", value_delimiter = ',')]
    lang: Vec<Language>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let exercise = open_exercise(&self.exercise)?
            .with_least(&Progress::new(message!("command-searching")))?;
        let binary = self.binary.map_or_else(std::env::current_exe, Ok).map_err(|error| {
            CommandError::system(message!("authoring-command-no-binary", error = error.to_string()))
                .help(message!("authoring-command-no-binary-help"))
        })?;
        output::keep_apart(&self.out, &binary)?;
        let languages = if self.lang.is_empty() { Language::EVERY } else { &self.lang };
        let seed = self.seed.unwrap_or_else(gridlab_native::random_seed);
        let binary = read_binary(&binary)?;
        gridlab_text::save_with(&self.out, |file| {
            gradescope::package(&exercise, languages, seed, &binary, file)
        })
        .map_err(|error| CommandError::writing(&self.out, &error))?;
        let warning = binary.warning();
        if let Some(warning) = &warning {
            output::tell(warning);
        }

        let (zip, name, points) =
            (self.out.to_string_lossy(), exercise.name(), exercise.max_score());
        let summary = serde_json::json!({"zip": zip, "exercise": name, "seed": seed, "max_score": points, "warning": warning});
        output.show(&summary, || {
            printable(&format!(
                "{}\n",
                message!(
                    "authoring-command-autograder-written",
                    zip,
                    name,
                    seed,
                    points = words::points(points)
                )
            ))
        })?;
        Ok(Answer::Yes)
    }
}

fn read_binary(path: &Path) -> Result<Binary, CommandError> {
    /// More than any gridlab takes, even with its debugging information.
    const MAX_BYTES: u64 = 1 << 30;
    let file = path.display().to_string();
    let mut bytes = Vec::new();
    File::open(path).and_then(|binary| binary.take(MAX_BYTES).read_to_end(&mut bytes)).map_err(
        |error| {
            let cause = message!("gradescope-unreadable-binary", file, error = error.to_string());
            CommandError::input(cause).help(message!("gradescope-binary-help"))
        },
    )?;
    Ok(Binary::new(&file, bytes)?)
}
