//! The command line, before clap reads it.

use std::ffi::OsString;

/// Keeps a square such as `-1 0 Rook` from being taken for a flag, so that its reader can say
/// what is wrong with it.
pub fn unflagged(argument: OsString) -> OsString {
    let after_sign = argument.to_str().and_then(|text| text.strip_prefix('-'));
    let first = after_sign.and_then(|text| text.split_once([' ', ','])).map(|parts| parts.0);
    match first.map(str::parse::<u64>) {
        Some(Ok(_)) => [" ".into(), argument].into_iter().collect(),
        _ => argument,
    }
}
