//! Tells what gridlab wrote in a folder from what is the teacher's.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use gridlab_judge::Error;
use zip::ZipArchive;

use super::{FEEDBACK, FILES, REPORTS};
use crate::download::STATE;
use crate::error::request;
use crate::feedback;
use crate::text::listed;

const SINGLE_FILES: [&str; 4] = ["index.html", "grades.csv", "grades.json", "worksheet.csv"];

/// Refuses a `folder` in which grading would replace something of the teacher's.
pub(super) fn check(folder: &Path) -> Result<(), Error> {
    let is_marked = folder.join(STATE).is_dir();
    let is_theirs = |name: &&str| {
        let path = folder.join(name);
        has_contents(&path) && !(is_marked && looks_ours(name, &path))
    };
    let names = SINGLE_FILES.into_iter().chain(FEEDBACK).chain([FILES, REPORTS]);
    let theirs: Vec<&str> = names.filter(is_theirs).collect();
    if theirs.is_empty() {
        return Ok(());
    }
    let cause = format!(
        "grading into {} would replace {}, which gridlab did not write",
        folder.display(),
        listed(theirs)
    );
    Err(request(cause, "give --out a new folder, or move what is named out of this one"))
}

fn has_contents(path: &Path) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.next().is_some(),
        Err(_) => fs::metadata(path).is_ok_and(|file| file.len() > 0),
    }
}

fn looks_ours(name: &str, path: &Path) -> bool {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start));
    let start = gridlab_text::decode(&start);
    match name {
        FILES | REPORTS => path.is_dir(),
        "index.html" => start.contains("<title>Grades for "),
        "grades.csv" => pattern!(r"^\W*id\W+name\W+score\b").is_match(&start),
        "grades.json" => start.starts_with('{') && start.contains("\"exercises\""),
        // It has the course site's form. If it is not the one written last, a copy is kept.
        "worksheet.csv" => path.is_file(),
        _ => holds_only_reports(path),
    }
}

fn holds_only_reports(path: &Path) -> bool {
    let zip = File::open(path).ok().and_then(|file| ZipArchive::new(file).ok());
    zip.is_some_and(|zip| {
        zip.file_names().all(|name| name.is_ok_and(|name| name.ends_with(feedback::ENDING)))
    })
}
