//! A program's files side by side in one folder, wherever its own build would have looked for them.

use gridlab_syntax::{File, Import};

use crate::language::{BuildFile, Source};

pub(crate) fn lay_out(source: &Source) -> Vec<BuildFile> {
    let mut included = Vec::new();
    let mut files = Vec::new();
    for (index, file) in source.files().iter().enumerate() {
        let mut edits = Vec::new();
        for import in file.outline().imports {
            if let Some((header, path)) = included_file(source, &import).zip(path_node(&import)) {
                edits.push(path.replaced_by(format!("\"{}\"", source.build_name(header))));
                included.push(header);
            }
        }
        let text = file.edited(&edits).unwrap_or_else(|| file.clone());
        files.push(BuildFile::unit(source.build_name(index), text.text()));
    }
    for header in included {
        files[header].is_unit = false;
    }
    files
}

fn path_node<'a>(import: &Import<'a>) -> Option<gridlab_syntax::Node<'a>> {
    import.node.descendants().find(|node| node.is_literal())
}

/// The index of the file that an `#include` means. On Windows a name's case does not matter.
fn included_file(source: &Source, import: &Import) -> Option<usize> {
    let parts = |path: &str| path.rsplit('/').map(str::to_lowercase).collect::<Vec<_>>();
    let wanted = parts(&import.path);
    let likeness = |file: &File| {
        parts(file.path()).iter().zip(&wanted).take_while(|(own, wanted)| own == wanted).count()
    };
    let others = source.files().iter().map(likeness).enumerate().skip(1).rev();
    let (index, likeness) = others.max_by_key(|&(_, likeness)| likeness)?;
    (likeness > 0 && !import.is_library).then_some(index)
}
