//! The reports as zips that Moodle takes as feedback files, and Canvas as comments.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Seek, Write};

use gridlab_judge::{Error, Language};
use gridlab_messages::{Message, message};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::download::Site;
use crate::text::{self, listed};
use crate::{Folder, Grades, Student};

/// Canvas gives a report the name of the file that it comments on, so it takes that file's form.
/// The best form comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Page,
    /// A zip that holds the page.
    Zip,
    /// The student's file, and below it the report in lines that begin with `comment`.
    Below {
        is_unjudged: bool,
        comment: &'static str,
    },
}

struct Entry<'a> {
    student: &'a Student,
    /// The page, within the output folder.
    report: &'a str,
    form: Form,
    /// The student's file that it comments on.
    file: &'a str,
}

type Entries<'a> = BTreeMap<String, Entry<'a>>;

/// A student's report as plain text.
type Letter<'a> = dyn Fn(&Student, &Grades) -> String + 'a;

impl Grades {
    /// Tells of the reports that Canvas takes from no zip.
    pub fn note_on_feedback(&self) -> Option<Message> {
        let is_left = |student: &&Student| {
            student.internal.site == Site::Canvas
                && student.report.is_some()
                && for_canvas(student).is_none()
        };
        let names: Vec<&str> = graded(self).filter(is_left).map(|student| &*student.name).collect();
        (!names.is_empty()).then(|| message!("folder-attach-by-hand", names = listed(names)))
    }
}

impl Folder {
    /// Writes the zips of reports that the course site takes, and returns their names.
    pub fn save_feedback(
        &self,
        grades: &Grades,
        letter: &Letter,
    ) -> Result<Vec<&'static str>, Error> {
        let mut written = Vec::new();
        let zips = [by_participant(grades), by_team(grades)];
        for (name, entries) in Self::FEEDBACK.into_iter().zip(zips) {
            if !entries.is_empty() {
                let files = || {
                    let read = |entry| self.contents(entry, grades, letter);
                    entries.iter().map(move |(name, entry)| Ok((&**name, read(entry)?)))
                };
                self.save_with(name, &mut |file| write_zip(files(), file))?;
                written.push(name);
            }
        }
        Ok(written)
    }

    fn contents(&self, entry: &Entry, grades: &Grades, letter: &Letter) -> io::Result<Vec<u8>> {
        let page = || self.storage().read(entry.report);
        match entry.form {
            Form::Page => page(),
            Form::Zip => {
                let mut zip = Cursor::new(Vec::new());
                write_zip([Ok((&Self::REPORT_ENDING[1..], page()?))], &mut zip)?;
                Ok(zip.into_inner())
            }
            Form::Below { comment, .. } => {
                let own = self.file_of(entry.student, entry.file).unwrap_or_default();
                let mut text = gridlab_text::decode(&own).trim_end().to_owned() + "\n\n";
                for line in letter(entry.student, grades).lines() {
                    text += format!("{comment} {line}").trim();
                    text.push('\n');
                }
                Ok(text.into_bytes())
            }
        }
    }
}

/// The reports under their students' ids.
fn by_participant(grades: &Grades) -> Entries<'_> {
    let entries = graded(grades).filter_map(|student| match student.internal.site {
        Site::Moodle => for_moodle(student, &student.name, &student.id, student.report.as_ref()?),
        Site::Canvas => for_canvas(student),
        Site::Plain => None,
    });
    entries.collect()
}

/// The reports under their groups' ids, which recent Moodles want for a team assignment.
fn by_team(grades: &Grades) -> Entries<'_> {
    let members = graded(grades).filter(|student| student.internal.site == Site::Moodle);
    let entries = members.filter_map(|student| {
        let team = student.team.as_ref()?;
        for_moodle(student, &team.name, &team.id, student.internal.shared_report.as_ref()?)
    });
    entries.collect()
}

fn graded(grades: &Grades) -> impl Iterator<Item = &Student> {
    grades.students.iter().filter(|student| student.score.is_some())
}

/// Moodle splits a name at `_`, takes the second part as the id, and skips hidden files.
fn for_moodle<'a>(
    student: &'a Student,
    name: &str,
    id: &str,
    report: &'a str,
) -> Option<(String, Entry<'a>)> {
    let name = text::file_name(name).replace('_', " ");
    let name = name.trim_start_matches(['.', '~', ' ']);
    let id: u64 = id.parse().ok()?;
    let entry = Entry { student, report, form: Form::Page, file: "" };
    Some((format!("{name}_{id}_assignsubmission_file{}", Folder::REPORT_ENDING), entry))
}

/// Canvas takes the first two numbers as the ids of the user and of the file commented on.
fn for_canvas(student: &Student) -> Option<(String, Entry<'_>)> {
    let attachments = student.internal.attachments.iter();
    let forms = attachments.filter_map(|(file, ids)| Some((form_of(file, student)?, file, ids)));
    let (form, file, ids) = forms.min()?;
    let entry = Entry { student, report: student.report.as_ref()?, form, file };
    let ending = Folder::REPORT_ENDING;
    if ids.starts_with("anon_") {
        return Some((format!("{ids}{ending}"), entry));
    }
    let name = text::squashed(&student.name).replace(char::is_numeric, "");
    Some((format!("{}_{ids}{ending}", text::file_name(&name)), entry))
}

fn form_of(file: &str, student: &Student) -> Option<Form> {
    let is_unjudged = student.results.iter().all(|graded| graded.file != file);
    let below = |comment| Form::Below { is_unjudged, comment };
    match (&*file.rsplit('.').next()?.to_lowercase(), Language::of_name(file)) {
        (_, Some(language)) => Some(below(language.line_comment())),
        ("html" | "htm", _) => Some(Form::Page),
        ("zip", _) => Some(Form::Zip),
        ("txt", _) => Some(below("")),
        _ => None,
    }
}

fn write_zip<'a>(
    files: impl IntoIterator<Item = io::Result<(&'a str, Vec<u8>)>>,
    to: impl Write + Seek,
) -> io::Result<()> {
    let mut zip = ZipWriter::new(to);
    for file in files {
        let (name, contents) = file?;
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(3)))?;
        zip.write_all(&contents)?;
    }
    zip.finish()?.flush()
}
