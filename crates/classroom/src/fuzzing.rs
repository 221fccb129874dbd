//! The private readers, for the fuzz targets.

use std::path::Path;

use crate::{Download, Folder, Grades, Layout, Memory, Worksheet};

/// Unpacks the folder `handed_in`, as one student's work.
pub fn unpack(handed_in: &Path, into: &Path) {
    if let Ok(download) = Download::of_one(handed_in) {
        let _ = download.unpack(&download.submissions[0], into);
    }
}

/// The file to upload for the worksheet in `bytes`, when the teacher gives everyone 50 points.
pub fn rewrite(bytes: &[u8]) -> Option<Vec<u8>> {
    let worksheet = Worksheet::read(&gridlab_text::decode(bytes), &Layout::default(), &[]).ok()?;
    let mut grades = Grades {
        format: Grades::FORMAT,
        seed: 0,
        max_score: 100.0,
        exercises: Vec::new(),
        students: Vec::new(),
        notes: Vec::new(),
        copies: Vec::new(),
    };
    worksheet.enrol(&mut grades);
    grades.students.iter_mut().for_each(|student| student.score = Some(50.0));
    let folder = Folder::new(Memory::default());
    Some(worksheet.fill(&mut grades, |_, _| String::new(), &folder, 0).ok()?.first)
}
