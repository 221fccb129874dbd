//! The files of the locales that are built in.

use include_dir::{Dir, DirEntry, include_dir};

use crate::catalogue::File;

/// Each locale's tag and files. A browser downloads a locale only to use it, and so has just English.
pub(crate) fn built_in() -> Vec<(&'static str, Vec<File>)> {
    #[cfg(target_family = "wasm")]
    {
        static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales/en");
        vec![("en", files(&ENGLISH, &ENGLISH))]
    }
    #[cfg(not(target_family = "wasm"))]
    {
        static ALL: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
        let tag = |folder: &Dir<'static>| folder.path().to_str().expect("a tag is text");
        ALL.dirs().map(|folder| (tag(folder), files(folder, folder))).collect()
    }
}

fn files(top: &Dir, folder: &'static Dir) -> Vec<File> {
    let within = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(inner) => files(top, inner),
        DirEntry::File(file) => {
            let path = file.path().strip_prefix(top.path()).expect("it is inside");
            vec![File { path: path.to_str().expect("a path is text"), bytes: file.contents() }]
        }
    };
    folder.entries().iter().flat_map(within).collect()
}
