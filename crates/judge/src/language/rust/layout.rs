//! A program's modules, where rustc looks for them.

use gridlab_syntax::Edit;

use crate::language::{BuildFile, Source};

pub(super) fn lay_out(source: &Source) -> Vec<BuildFile> {
    // `gridlab new` leaves a robot.rs for the editor, which invites `mod robot;`.
    let imports = source.main().outline().imports.into_iter();
    let robots = imports.filter(|import| import.path == "robot" && !import.is_library);
    let keywords = robots.filter_map(|import| import.node.child("mod"));
    let edits: Vec<Edit> = keywords.map(|keyword| keyword.replaced_by("use ::")).collect();
    let main = source.main().edited(&edits).unwrap_or_else(|| source.main().clone());

    let modules = source.files()[1..].iter().map(|file| BuildFile::other(file.path(), file.text()));
    [BuildFile::unit(source.build_name(0), main.text())].into_iter().chain(modules).collect()
}
