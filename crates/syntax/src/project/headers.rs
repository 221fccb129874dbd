//! Headers, which are included by name, and the sources that define what they declare.

use std::collections::BTreeSet;

use super::paths::{base_name, folder, is_renamed, joined, original_name, stem};
use super::{Member, Part, first_met};
use crate::{Definition, DefinitionKind};

/// A function's or a variable's class, or else nothing, and its name.
type Symbol<'a> = (&'a str, &'a str);

pub(super) fn next_need<'a>(taken: &[Part<'a>], free: &[&'a Member<'a>]) -> Vec<Part<'a>> {
    let mut sources = free.to_vec();
    sources.retain(|member| is_source(member, taken, free));
    let steps: [&dyn Fn() -> Vec<Part<'a>>; 3] =
        [&|| included(taken, free), &|| defining(taken, &sources), &|| namesakes(taken, &sources)];
    first_met(steps.into_iter().map(|step| step()))
}

fn included<'a>(taken: &[Part<'a>], free: &[&'a Member<'a>]) -> Vec<Part<'a>> {
    let includes = taken.iter().flat_map(|part| {
        let imports = part.member.outline.imports.iter().filter(|import| !import.is_library);
        imports.map(move |import| (part, &*import.path))
    });
    first_met(includes.map(|(from, path)| {
        let name = base_name(path);
        if taken.iter().any(|part| part.path.eq_ignore_ascii_case(name)) {
            return Vec::new();
        }
        let beside = joined(folder(from.name()), path);
        // On Windows a name's case does not matter.
        let ways: [&dyn Fn(&str) -> bool; 4] = [
            &|file| file.eq_ignore_ascii_case(&beside),
            &|file| is_renamed(file, &beside),
            &|file| base_name(file).eq_ignore_ascii_case(name),
            &|file| is_renamed(base_name(file), name),
        ];
        first_met(ways.into_iter().map(|fits| {
            let found = free.iter().filter(|member| fits(member.file.name()));
            found.map(|member| Part { member, path: name.into() }).collect()
        }))
    }))
}

/// Whether it may be compiled and linked with the files that are `taken`.
fn is_source(member: &Member, taken: &[Part], free: &[&Member]) -> bool {
    let name = member.file.name();
    let is_header = original_name(name)
        .rsplit('.')
        .next()
        .is_some_and(|ending| !ending.starts_with(['c', 'C']));
    // Beside a copy of the main file lies a copy of the whole program.
    let copy_of_main = format!("{}{}", folder(name), base_name(taken[0].name()));
    let is_in_copy = free.iter().any(|other| other.file.name() == copy_of_main);
    let is_taken =
        taken.iter().any(|part| base_name(part.name()).eq_ignore_ascii_case(base_name(name)));
    !(member.has_main || is_header || is_in_copy || is_taken)
}

/// The sources that define a symbol which is only declared. A file that does not parse may hide
/// its definitions, so its name must do: else an older copy of it would be built in its place.
fn defining<'a>(taken: &[Part<'a>], sources: &[&'a Member<'a>]) -> Vec<Part<'a>> {
    let defined: BTreeSet<Symbol> =
        taken.iter().flat_map(|part| symbols(part.member, true)).collect();
    let mut needs: Vec<Vec<Part>> = Vec::new();
    for part in taken {
        for symbol in symbols(part.member, false).filter(|symbol| !defined.contains(symbol)) {
            let offers = sources.iter().filter(|source| {
                let may_hide = !source.file.is_understood() && source.file.mentions(symbol.1);
                symbols(source, true).any(|own| own == symbol)
                    || may_hide && is_namesake(source, part)
            });
            needs.push(offers.map(|source| source_part(source, taken)).collect());
        }
    }
    // What leaves no choice may settle the rest.
    needs.sort_by_key(Vec::len);
    first_met(needs.into_iter())
}

/// The sources that are named after a header, and define what it has no symbol for: an overload,
/// or a static member.
fn namesakes<'a>(taken: &[Part<'a>], sources: &[&'a Member<'a>]) -> Vec<Part<'a>> {
    let count = |symbol: Symbol, is_complete| {
        let all = taken.iter().flat_map(|part| symbols(part.member, is_complete));
        all.filter(|&own| own == symbol).count()
    };
    let is_settled = |symbol| (1..=count(symbol, true)).contains(&count(symbol, false));
    first_met(taken[1..].iter().map(|header| {
        let fitting = sources.iter().filter(|source| is_namesake(source, header));
        let has_one = taken.iter().filter(|part| is_namesake(part.member, header)).count() > 1;
        let new = fitting.filter(|source| !has_one && !symbols(source, true).any(is_settled));
        new.map(|source| source_part(source, taken)).collect()
    }))
}

fn is_namesake(source: &Member, header: &Part) -> bool {
    stem(&original_name(source.file.name())).eq_ignore_ascii_case(stem(&header.path))
}

/// Under its original name, unless `part-1.cpp` has taken that from `part-2.cpp`.
fn source_part<'a>(member: &'a Member<'a>, taken: &[Part]) -> Part<'a> {
    let part = Part::by_name(member);
    if taken.iter().any(|other| other.path.eq_ignore_ascii_case(&part.path)) {
        return Part { member, path: base_name(member.file.name()).into() };
    }
    part
}

/// Those that a file defines for other files, or else those that it only declares.
fn symbols<'a>(member: &'a Member<'a>, is_complete: bool) -> impl Iterator<Item = Symbol<'a>> {
    let is_wanted = move |definition: &&Definition| {
        definition.kind != DefinitionKind::Type && definition.is_complete == is_complete
    };
    member.outline.definitions.iter().filter(is_wanted).map(|own| (class_of(own), own.name.text()))
}

fn class_of<'a>(definition: &Definition<'a>) -> &'a str {
    let scope = definition.name.parent().and_then(|name| name.field("scope"));
    let is_friend =
        definition.node.parent().is_some_and(|outer| outer.kind() == "friend_declaration");
    let owners = ["class_specifier", "struct_specifier", "namespace_definition"];
    let around =
        || definition.node.ancestors().filter(|outer| outer.is_any(&owners)).nth(is_friend.into());
    let class = scope.or_else(|| around()?.field("name"));
    class.map_or("", |class| class.field("name").unwrap_or(class).text())
}
