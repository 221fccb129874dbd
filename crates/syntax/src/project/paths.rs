//! Paths with `/` between their parts.

/// The last part of a path.
pub fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The last part of a path, up to its first dot.
pub fn stem(path: &str) -> &str {
    base_name(path).split('.').next().unwrap_or_default()
}

/// A file's path as its author gave it. Course sites and browsers number a file that comes a second
/// time, and Notepad adds `.txt`.
///
/// ```
/// use gridlab_syntax::project::original_name;
///
/// assert_eq!(["walk-1.h", "walk (2).h.txt"].map(original_name), ["walk.h", "walk.h"]);
/// ```
pub fn original_name(path: &str) -> String {
    let mut bare = stem(path);
    let ending = &base_name(path)[bare.len()..];
    while let Some(shorter) = without_number(bare) {
        bare = shorter;
    }
    let ending = ending.strip_suffix(".txt").filter(|rest| !rest.is_empty()).unwrap_or(ending);
    format!("{}{bare}{ending}", folder(path))
}

fn without_number(stem: &str) -> Option<&str> {
    let (rest, number) = match stem.strip_suffix(')') {
        Some(open) => open.rsplit_once('(')?,
        None => stem.rsplit_once('-')?,
    };
    (!rest.is_empty() && number.parse::<u32>().is_ok()).then(|| rest.trim_end())
}

/// All of a path before its last part: empty, or ending in `/`.
pub(super) fn folder(path: &str) -> &str {
    &path[..path.len() - base_name(path).len()]
}

/// The steps that lead from one folder to another.
pub(super) fn route<'a>(from: &str, to: &'a str) -> Vec<&'a str> {
    let (from, to) = (from.split_terminator('/'), to.split_terminator('/'));
    let shared = from.clone().zip(to.clone()).take_while(|(one, other)| one == other).count();
    from.skip(shared).map(|_| "..").chain(to.skip(shared)).collect()
}

/// Where `path` leads from `folder`.
pub(super) fn joined(folder: &str, path: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Whether a file called `name` is the one that is `wanted`, perhaps with a number added.
pub(super) fn is_renamed(name: &str, wanted: &str) -> bool {
    // `part-2.h` is no later version of `part-1.h`.
    let extends = base_name(name)
        .get(..stem(wanted).len())
        .is_some_and(|start| start.eq_ignore_ascii_case(stem(wanted)));
    extends && original_name(name).eq_ignore_ascii_case(&original_name(wanted))
}
