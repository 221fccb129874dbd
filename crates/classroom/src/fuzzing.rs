//! The private readers, for the fuzz targets.

use std::io::{Cursor, Read};

use crate::{Content, Download, Entry, Folder, Grades, Layout, Memory, Worksheet};

/// Unpacks one student's archive, and returns the paths of all that was written.
pub fn unpack(name: &str, bytes: Vec<u8>, into: &str) -> Vec<String> {
    let open = move || Ok(Box::new(Cursor::new(bytes.clone())) as Box<dyn Read>);
    let download =
        Download::of_one(vec![Entry { path: name.into(), content: Content::File(Box::new(open)) }]);
    let memory = Memory::default();
    let files = download.unpack(&download.submissions[0], &memory, into).map(|own| own.files);
    files.unwrap_or_default().iter().map(|file| format!("{into}/{file}")).collect()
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
        manual: Vec::new(),
        copies: Vec::new(),
    };
    worksheet.enrol(&mut grades);
    grades.students.iter_mut().for_each(|student| student.score = Some(50.0));
    let folder = Folder::new(Memory::default());
    Some(worksheet.fill(&mut grades, |_, _| "Well done.".into(), &folder, 0).ok()?.first)
}
