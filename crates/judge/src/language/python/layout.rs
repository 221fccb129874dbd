//! A program's modules, side by side, with the list by which its runner imports them.

use crate::language::{BuildFile, Source};

pub(super) fn lay_out(source: &Source) -> Vec<BuildFile> {
    let files = source.files().iter().enumerate();
    let mut files: Vec<BuildFile> =
        files.map(|(index, file)| BuildFile::unit(source.build_name(index), file.text())).collect();
    let paths = source.files()[1..].iter().map(|file| file.path().replace('\n', " ") + "\n");
    files.push(BuildFile::other("modules.txt", paths.collect::<String>()));
    files
}
