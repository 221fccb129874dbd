//! The reports as zips that Moodle takes as feedback files, and Canvas as comments.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::download::Site;
use crate::{Grades, Student, text};

/// How every entry's name ends.
pub(crate) const ENDING: &str = "_gridlab-report.html";

/// Each entry's name, and the report that it holds.
pub(crate) type Entries<'a> = BTreeMap<String, &'a str>;

/// The reports under their students' ids.
pub(crate) fn by_participant(grades: &Grades) -> Entries<'_> {
    let name = |student: &Student| match student.internal.site {
        Site::Moodle => for_moodle(&student.name, &student.id),
        Site::Canvas => for_canvas(student),
        Site::Plain => None,
    };
    let entries = graded(grades).map(|student| name(student).zip(student.report.as_deref()));
    entries.flatten().collect()
}

/// The reports under their groups' ids, which recent Moodles want for a team assignment.
pub(crate) fn by_team(grades: &Grades) -> Entries<'_> {
    let members = graded(grades).filter(|student| student.internal.site == Site::Moodle);
    let entries = members.map(|student| {
        let team = student.team.as_ref()?;
        for_moodle(&team.name, &team.id).zip(student.internal.shared_report.as_deref())
    });
    entries.flatten().collect()
}

fn graded(grades: &Grades) -> impl Iterator<Item = &Student> {
    grades.students.iter().filter(|student| student.score.is_some())
}

/// Moodle splits a name at `_`, takes the second part as the id, and skips hidden files.
fn for_moodle(name: &str, id: &str) -> Option<String> {
    let name = text::file_name(name).replace('_', " ");
    let name = name.trim_start_matches(['.', '~', ' ']);
    Some(format!("{name}_{}_assignsubmission_file{ENDING}", id.parse::<u64>().ok()?))
}

/// Canvas takes the first two numbers as the ids of the user and of the file commented on.
fn for_canvas(student: &Student) -> Option<String> {
    let ids = student.internal.attachment.as_ref()?;
    if ids.starts_with("anon_") {
        return Some(format!("{ids}{ENDING}"));
    }
    let name = text::squashed(&student.name).replace(char::is_numeric, "");
    Some(format!("{}_{ids}{ENDING}", text::file_name(&name)))
}

pub(crate) fn write(entries: &Entries, folder: &Path, to: impl Write + Seek) -> io::Result<()> {
    let mut zip = ZipWriter::new(to);
    for (name, report) in entries {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(3)))?;
        io::copy(&mut File::open(folder.join(report))?, &mut zip)?;
    }
    zip.finish()?.flush()
}
