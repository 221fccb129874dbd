//! The files that commands write.

use std::path::{Path, PathBuf};

use gridlab_engine::board::Picture;
use gridlab_messages::{Message, message};

use crate::error::CommandError;

/// Past this an SVG file is too large for a browser.
pub const MAX_SVG_PIECES: usize = 100_000;

/// Writes a file whole or not at all.
pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), CommandError> {
    if path == Path::new("-") {
        return Err(CommandError::input(message!("command-writing-input"))
            .help(message!("command-writing-input-help")));
    }
    gridlab_text::save(path, contents).map_err(|error| CommandError::writing(path, &error))
}

/// The `--svg` flag of every command whose result is a board or a path.
#[derive(clap::Args)]
pub struct SvgFile {
    #[arg(long = "svg", value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

impl SvgFile {
    /// Refuses to draw over `input`.
    pub fn spare(&self, input: Option<&Path>) -> Result<(), CommandError> {
        self.svg.as_deref().zip(input).map_or(Ok(()), |(svg, input)| keep_apart(svg, input))
    }

    /// Makes and writes the picture, if the flag was given.
    pub fn save(
        &self,
        picture: impl FnOnce() -> Result<Picture, CommandError>,
    ) -> Result<(), CommandError> {
        let Some(path) = &self.svg else { return Ok(()) };
        save(path, gridlab_view::svg::document(&picture()?))
    }
}

/// The failure of a picture that is over its `limit`, such as "200 rows".
pub fn undrawable(limit: impl Into<Message>) -> CommandError {
    CommandError::input(message!("command-undrawable", limit = limit.into()))
        .help(message!("command-undrawable-help"))
}

/// Refuses to write to the file that is being read.
pub fn keep_apart(written: &Path, read: &Path) -> Result<(), CommandError> {
    match (written.canonicalize(), read.canonicalize()) {
        (Ok(one), Ok(other)) if one == other => {
            let message = message!("command-would-destroy", file = written.display().to_string());
            Err(CommandError::input(message).help(message!("command-would-destroy-help")))
        }
        _ => Ok(()),
    }
}
