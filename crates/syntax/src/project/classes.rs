//! Classes, which may be in any file.

use std::collections::BTreeSet;

use super::paths::{original_name, stem};
use super::{Member, Part, first_met};
use crate::DefinitionKind;

/// The files with a class that the program names and does not have.
pub(super) fn next_need<'a>(taken: &[Part<'a>], free: &[&'a Member<'a>]) -> Vec<Part<'a>> {
    let defined: BTreeSet<&str> = taken.iter().flat_map(|part| classes(part.member)).collect();
    let named: BTreeSet<&str> = taken.iter().flat_map(|part| part.member.file.words()).collect();
    // A file with a class that the program has already is another version of the program.
    let mut free = free.to_vec();
    free.retain(|member| classes(member).all(|class| !defined.contains(class)));
    let offered = free.iter().flat_map(|member| classes(member));
    first_met(offered.filter(|class| named.contains(class)).map(|class| {
        let mut offers = free.clone();
        offers.retain(|member| classes(member).any(|own| own == class));
        // The compiler looks for a class in the file of its name.
        let is_its_file = |member: &&Member| stem(&original_name(member.file.name())) == class;
        if offers.iter().any(is_its_file) {
            offers.retain(is_its_file);
        }
        offers.into_iter().map(Part::by_name).collect()
    }))
}

/// Those that are inside no other.
fn classes<'a>(member: &'a Member<'a>) -> impl Iterator<Item = &'a str> {
    let types = member.outline.definitions.iter().filter(|own| own.kind == DefinitionKind::Type);
    let outer =
        types.filter(|class| class.node.ancestors().all(|outer| outer.field("name").is_none()));
    outer.map(|class| class.name.text())
}
