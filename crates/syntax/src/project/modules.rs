//! Modules, whose files are at fixed paths from the main file.

use super::paths::{base_name, folder, is_renamed, stem};
use super::{Member, Part, first_met};
use crate::Import;

/// The paths at which an import in the file at some path may find a file.
type Search = fn(&Import, Option<&str>) -> Vec<String>;

pub(super) fn next_need<'a>(
    taken: &[Part<'a>],
    free: &[&'a Member<'a>],
    search: Search,
) -> Vec<Part<'a>> {
    let home = folder(taken[0].name());
    let wanted = taken.iter().enumerate().flat_map(|(index, part)| {
        let imports = part.member.outline.imports.iter().filter(|import| !import.is_library);
        imports.flat_map(move |import| search(import, (index > 0).then_some(&*part.path)))
    });
    first_met(wanted.filter(|path| taken[1..].iter().all(|part| part.path != *path)).map(|path| {
        let whole = format!("{home}{path}");
        let mut found = free.to_vec();
        found.retain(|member| is_renamed(member.file.name(), &whole));
        if whole == taken[0].name() || found.iter().any(|member| member.file.name() == whole) {
            found.retain(|member| member.file.name() == whole);
        }
        found.into_iter().map(|member| Part { member, path: path.clone() }).collect()
    }))
}

/// Python runs each package on the way to a module, and a name after `import` may be a module too.
pub(super) fn imported(import: &Import, from: Option<&str>) -> Vec<String> {
    let mut parts: Vec<&str> = Vec::new();
    if import.level > 0 {
        parts.extend(from.unwrap_or_default().split('/'));
        parts.truncate(parts.len().saturating_sub(import.level));
    }
    parts.extend(import.path.split_terminator('.'));
    let packages = (1..=parts.len()).map(|length| parts[..length].join("/"));
    let names = import.names.iter().map(|name| [&parts[..], &[name]].concat().join("/"));
    let files = |module| [format!("{module}/__init__.py"), format!("{module}.py")];
    packages.chain(names).flat_map(files).collect()
}

/// The modules of a Rust file lie in a folder of its name, unless it is the main one or a `mod.rs`.
pub(super) fn declared(import: &Import, from: Option<&str>) -> Vec<String> {
    let within = match from {
        Some(path) if base_name(path) != "mod.rs" => format!("{}{}/", folder(path), stem(path)),
        _ => folder(from.unwrap_or_default()).into(),
    };
    [".rs", "/mod.rs"].map(|ending| format!("{within}{}{ending}", import.path)).into()
}
