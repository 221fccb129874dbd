//! Courses that are folders or zips on the disk.

use std::fs;
use std::path::Path;

use gridlab_course::{Course, MAX_ZIP_BYTES};
use gridlab_judge::Error;
use gridlab_judge::host::SPEC_FILE;

use crate::exercises::{folder_name, read_folder, read_start, unreadable};

/// The course in this folder or zip. The path of its `course.toml` will do too.
pub fn open_course(path: &Path) -> Result<Course, Error> {
    let is_spec = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(Course::FILE));
    let root = path.parent().filter(|_| is_spec).unwrap_or(path);
    let root = if root == Path::new("") { Path::new(".") } else { root };
    if !root.is_dir() {
        let bytes = read_start(root, MAX_ZIP_BYTES + 1).map_err(unreadable(root))?;
        return Course::from_zip(&root.to_string_lossy(), &bytes);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(root).map_err(unreadable(root))? {
        let entry = entry.map_err(unreadable(root))?;
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        if holds_exercise(&path) {
            let folder = read_folder(&path)?;
            let own =
                folder.files().map(|(file, bytes)| (format!("{name}/{file}"), bytes.to_vec()));
            files.extend(own);
        } else if path.is_file() && Course::takes_file(&name) {
            files.push((name, read_start(&path, MAX_ZIP_BYTES + 1).map_err(unreadable(&path))?));
        }
    }
    let course = Course::from_files(root, files)?;
    Ok(course.named(&folder_name(root).unwrap_or_default()))
}

fn holds_exercise(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|entry| entry.file_name().eq_ignore_ascii_case(SPEC_FILE))
}
