//! Standard output, as text or as one JSON document, and the files that commands write.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::ColorChoice;
use gridlab_engine::board::Picture;
use serde::Serialize;

use crate::failure::{Failure, Fault};

pub struct Output {
    stream: BufWriter<Stdout>,
    json: bool,
    styled: bool,
    started: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let choice = anstream::AutoStream::auto(io::stdout()).current_choice();
        let styled = matches!(choice, ColorChoice::AlwaysAnsi);
        Self {
            stream: BufWriter::with_capacity(1 << 16, io::stdout()),
            json,
            styled,
            started: false,
        }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Prints a result: `value` under `--json`, else the styled `text`.
    pub fn show(
        &mut self,
        value: &impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        let shown = if self.json { self.document(value) } else { self.text(&text()) };
        // The answer is known by now, and the exit status must still give it.
        shown.or_else(|it| if it.fault == Fault::ClosedPipe { Ok(()) } else { Err(it) })
    }

    fn document(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        self.started = true;
        let written = serde_json::to_writer(&mut self.stream, value);
        written.map_err(|error| Failure::printing(error.into()))?;
        self.raw(b"\n")
    }

    /// Prints styled text, without the styles where they are not wanted.
    pub fn text(&mut self, text: &str) -> Result<(), Failure> {
        if self.styled {
            return self.raw(text.as_bytes());
        }
        anstream::adapter::strip_str(text).try_for_each(|part| self.raw(part.as_bytes()))
    }

    /// Prints a part of a dialogue at once. Under `--json` it goes to standard error.
    pub fn say(&mut self, text: &str) -> Result<(), Failure> {
        if self.json {
            return anstream::stderr().write_all(text.as_bytes()).map_err(Failure::printing);
        }
        self.text(text)?;
        self.flush()
    }

    /// Prints bytes as they are, for results that stream.
    pub fn raw(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.started = true;
        self.stream.write_all(bytes).map_err(Failure::printing)
    }

    /// Makes room for a new result: a clear screen on a terminal, a blank line elsewhere.
    pub fn clear(&mut self) -> Result<(), Failure> {
        let gap = match std::mem::take(&mut self.started) {
            _ if self.json => "",
            _ if self.styled && io::stdout().is_terminal() => "\x1b[H\x1b[2J",
            true => "\n",
            false => "",
        };
        self.stream.write_all(gap.as_bytes()).map_err(Failure::printing)
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.stream.flush().map_err(Failure::printing)
    }

    /// Reports `failure` and gives the exit status.
    pub fn fail(&mut self, failure: &Failure) -> ExitCode {
        if failure.fault != Fault::ClosedPipe {
            // There is nowhere left to report a failure of these.
            if self.json && !self.started {
                let _ = self.show(&failure.to_json(), String::new);
            }
            let _ = self.flush();
            let _ = anstream::stderr().write_all(failure.to_text().as_bytes());
        }
        ExitCode::from(failure.fault as u8)
    }
}

/// Writes a file whole or not at all.
pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    if path == Path::new("-") {
        return Err(
            Failure::input("`-` is standard input, and cannot be written").help("name a file")
        );
    }
    gridlab_text::save(path, contents).map_err(|error| Failure::writing(path, &error))
}

/// The `--svg` flag of every command whose result is a board or a path.
#[derive(clap::Args)]
pub struct SvgFile {
    /// Also write the picture to FILE, as SVG
    #[arg(long = "svg", value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

impl SvgFile {
    /// Makes and writes the picture, if the flag was given.
    pub fn save(&self, picture: impl FnOnce() -> Result<Picture, Failure>) -> Result<(), Failure> {
        let Some(path) = &self.svg else { return Ok(()) };
        save(path, gridlab_view::svg::document(&picture()?))
    }
}

/// Refuses to write to the file that is being read.
pub fn keep_apart(written: &Path, read: &Path) -> Result<(), Failure> {
    match (written.canonicalize(), read.canonicalize()) {
        (Ok(one), Ok(other)) if one == other => {
            let message = format!("writing {} would destroy the input", written.display());
            Err(Failure::input(message).help("choose another name for the output"))
        }
        _ => Ok(()),
    }
}

/// Shows a file or an address in the browser, or else says where it is.
pub fn open(target: &std::ffi::OsStr) {
    let opened = match std::env::var("BROWSER") {
        Ok(browser) if !browser.is_empty() => open::with_detached(target, browser),
        _ => open::that_detached(target),
    };
    let what = if opened.is_ok() { "Opening" } else { "No browser was found. Open" };
    tell(&format!("{what} {}", target.to_string_lossy()));
}

/// Says something that is no part of the result, on standard error.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", gridlab_text::printable(line));
}

/// `path` as one argument of a command that can be pasted into this system's shell.
pub fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy();
    let text = if text.starts_with('-') && text != "-" { format!("./{text}") } else { text.into() };
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:+".contains(c) || c == std::path::MAIN_SEPARATOR;
    match text.chars().all(is_plain) {
        true => text,
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
