//! The user's browser, shell and standard error.

use std::io::{self, Write};
use std::path::Path;

use gridlab_messages::message;

/// Shows a file or an address in the browser, or else says where it is.
pub fn open(target: &std::ffi::OsStr) {
    let opened = match std::env::var("BROWSER") {
        Ok(browser) if !browser.is_empty() => open::with_detached(target, browser),
        _ => open::that_detached(target),
    };
    let target = target.to_string_lossy();
    tell(match opened {
        Ok(()) => message!("command-opening", target),
        Err(_) => message!("command-no-browser", target),
    });
}

/// Says something that is no part of the result, on standard error.
pub fn tell(line: impl ToString) {
    let _ = writeln!(io::stderr(), "{}", gridlab_text::printable(&line.to_string()));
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
