//! The reports as zips that Moodle takes as feedback files.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::download::Site;
use crate::{Grades, Student, text};

/// Each entry's name, and the report that it holds.
pub(crate) type Entries<'a> = BTreeMap<String, &'a str>;

/// The reports under their participants' ids.
pub(crate) fn by_participant(grades: &Grades) -> Entries<'_> {
    let participants = grades.students.iter().filter(|student| student.site == Site::Moodle);
    participants.filter_map(|it| entry(it, &it.name, &it.id)).collect()
}

/// The reports under their groups' ids, which recent Moodles want for a team assignment.
pub(crate) fn by_team(grades: &Grades) -> Entries<'_> {
    let members = grades.students.iter().filter(|student| student.site == Site::Moodle);
    members
        .filter_map(|it| it.team.as_ref().and_then(|team| entry(it, &team.name, &team.id)))
        .collect()
}

/// Moodle splits a name at `_`, takes the second part as the id, and skips hidden files.
fn entry<'a>(student: &'a Student, name: &str, id: &str) -> Option<(String, &'a str)> {
    let report = student.report.as_deref().filter(|_| student.score.is_some())?;
    let name = text::file_name(name).replace('_', " ");
    let (name, id) = (name.trim_start_matches(['.', '~', ' ']), id.parse::<u64>().ok()?);
    Some((format!("{name}_{id}_assignsubmission_file_gridlab-report.html"), report))
}

pub(crate) fn write(entries: &Entries, folder: &Path, to: impl Write + Seek) -> io::Result<()> {
    let mut zip = ZipWriter::new(to);
    for (name, report) in entries {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(3)))?;
        io::copy(&mut File::open(folder.join(report))?, &mut zip)?;
    }
    zip.finish()?.flush()
}
