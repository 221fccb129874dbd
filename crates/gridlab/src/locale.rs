//! The locale that the command speaks. It is chosen before clap reads the line, since clap's
//! help and errors are worded too.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use gridlab_messages::{Locale, message};

use crate::error::CommandError;

/// Of a folder that is tried as a locale. Spanish has about 100 files, three folders deep.
const MAX_FILES: usize = 2000;

/// Chooses by `--locale`, by `GRIDLAB_LOCALE`, or else as the system does.
pub fn choose(arguments: &[OsString]) -> Result<(), CommandError> {
    let variable = || std::env::var("GRIDLAB_LOCALE").ok().filter(|name| !name.is_empty());
    let locale = match option(arguments).or_else(variable) {
        Some(name) if name.contains(std::path::is_separator) => Some(read(Path::new(&name))?),
        Some(name) => Locale::closest(&name),
        None => sys_locale::get_locale().and_then(|name| Locale::closest(&name)),
    };
    locale.unwrap_or_else(Locale::english).choose();
    Ok(())
}

fn option(arguments: &[OsString]) -> Option<String> {
    let words = arguments.iter().map(|word| word.to_string_lossy());
    let mut words = words.take_while(|word| word != "--");
    let mut name = None;
    while let Some(word) = words.next() {
        match word.strip_prefix("--locale=") {
            Some(value) => name = Some(value.into()),
            None if word == "--locale" => name = words.next().map(String::from),
            None => {}
        }
    }
    name
}

/// A translation that is not built in, from a folder that is named for its tag.
fn read(folder: &Path) -> Result<Locale, CommandError> {
    let path = folder.display().to_string();
    let files = files_in(folder).map_err(|error| {
        CommandError::input(message!(
            "command-locale-unread",
            path = &path,
            error = error.to_string()
        ))
    })?;
    if files.len() > MAX_FILES || !files.iter().any(|(name, _)| name.ends_with(".ftl")) {
        return Err(CommandError::input(message!("command-not-a-locale", path, most = MAX_FILES)));
    }
    let locale = Locale::add(&folder.file_name().unwrap_or_default().to_string_lossy(), files);
    match locale.faults().first() {
        Some(&(file, line)) => {
            let path = folder.join(file).display().to_string();
            Err(CommandError::input(message!("command-locale-not-fluent", path, line)))
        }
        None => Ok(locale),
    }
}

/// Stops once it has too many.
fn files_in(top: &Path) -> io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    let mut waiting = vec![top.to_owned()];
    while let Some(folder) = waiting.pop().filter(|_| files.len() <= MAX_FILES) {
        for entry in std::fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            if entry.file_type()?.is_dir() {
                waiting.push(path);
            } else if path
                .extension()
                .is_some_and(|ending| ["ftl", "md", "toml"].iter().any(|known| ending == *known))
            {
                let text = gridlab_text::decode(&std::fs::read(&path)?);
                files.push((gridlab_judge::host::relative(&path, top), text));
            }
        }
    }
    Ok(files)
}
