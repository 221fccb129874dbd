//! Finds the folders that installers choose, whose names hold a version.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::Machine;

/// The paths that fit a pattern of [`Machine::off_path`].
pub(super) fn matching(pattern: &str, machine: &(impl Machine + ?Sized)) -> Vec<PathBuf> {
    let mut parts = pattern.split('/');
    let root = match parts.next().unwrap_or_default().trim_matches('%') {
        "" => Some(String::new()),
        name => machine.variable(name),
    };
    let separator = std::path::MAIN_SEPARATOR;
    let mut paths = Vec::from_iter(root.map(|root| PathBuf::from(format!("{root}{separator}"))));
    for part in parts {
        let within = |folder: &PathBuf| match part.strip_suffix('*') {
            Some(start) => beginning_with(start, folder, machine),
            None => vec![folder.join(part)],
        };
        paths = paths.iter().flat_map(within).collect();
    }
    paths
}

fn beginning_with(start: &str, folder: &Path, machine: &(impl Machine + ?Sized)) -> Vec<PathBuf> {
    let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut paths = machine.list(folder);
    paths.retain(|path| name(path).starts_with(start));
    paths.sort_by_key(|path| Reverse(numbers_in(&name(path))));
    paths
}

/// The numbers of a version, which compare as versions do.
pub(super) fn numbers_in(text: &str) -> Vec<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}
