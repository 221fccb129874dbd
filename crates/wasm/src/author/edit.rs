//! The questions that run no program.

use gridlab_authoring::project::{COURSE_FILE, Change, Project, folder_name};
use gridlab_authoring::{Draft, Files};
use gridlab_course::archive;
use gridlab_engine::robot::shape::Budget;
use gridlab_judge::host::SPEC_FILE;
use gridlab_judge::{Error, Exercise};
use gridlab_messages::{Message, message};
use gridlab_view::pages::author::{self, Place, results};
use serde::Deserialize;
use serde_json::{Value, json};

use super::content::{Content, Contents, base64, written};
use super::hosting::{self, SiteFile};
use crate::host::can_build;

/// A few seconds' search, which settles most shapes.
const BUDGET: Budget = Budget(400_000_000);

/// `id` is what a new course's work will be kept under.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub(crate) enum Question {
    /// A form.
    Form { files: Contents, place: Place },
    /// The files that a change writes.
    Change { files: Contents, id: String, change: Change },
    /// The course in the zip that comes with it; or the files that add its exercise to these.
    Open { files: Contents, id: String, name: String },
    /// The file that comes with it, as a project keeps it.
    Content,
    /// Every file, in a folder called `name`, or else after the course's title.
    Zip { files: Contents, name: Option<String> },
    /// A shape's worlds and moves, and its `least.toml` if that is new.
    Shape { files: Contents, exercise: String, thorough: bool },
    /// Which files of a site go into which zip.
    Parts { files: Vec<SiteFile>, megabytes: u64 },
    /// The zip of these files, whose bytes come with it one after another.
    Part { files: Vec<SiteFile> },
}

/// What cannot be done is an answer like any other, with a `problem` as HTML.
pub(crate) fn answer(question: Question, bytes: &[u8]) -> Value {
    try_answer(question, bytes)
        .unwrap_or_else(|error| json!({ "problem": results::problem(error) }))
}

fn try_answer(question: Question, bytes: &[u8]) -> Result<Value, Error> {
    Ok(match question {
        Question::Form { files, place } => author::form(&files.into_project(), &place, can_build),
        Question::Change { files, id, change } => {
            changed(files, &id, |project| project.apply(&change, gridlab_view::shape::statement))?
        }
        Question::Open { files, id, name } => match open(&name, bytes)? {
            Opened::Course(Draft { name, files }) => {
                json!({ "course": name, "written": written(&Files::new(), &files) })
            }
            Opened::Exercise(draft) => changed(files, &id, |project| project.add(draft).map(Some))?,
        },
        Question::Content => json!({ "content": Content::of(bytes) }),
        Question::Zip { files, name } => {
            let project = files.into_project();
            let name = course_name(&project, name);
            let files =
                project.files().iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes));
            json!({ "zip": base64(&archive::zip(files)?), "name": name })
        }
        Question::Shape { files, exercise, thorough } => {
            let exercise = files.into_project().exercise(&exercise)?.open()?;
            let is_new = thorough || !exercise.has_stored_least();
            let budget = if thorough { Budget::FULL } else { BUDGET };
            let exercise = if is_new { exercise.searched(budget, &())? } else { exercise };
            let least =
                exercise.files().filter(|(path, _)| is_new && *path == Exercise::LEAST_FILE);
            let written = least.map(|(path, bytes)| {
                (format!("{}/{path}", exercise.name()), json!(Content::of(bytes)))
            });
            json!({ "html": results::shape(&exercise)?, "written": Value::from_iter(written) })
        }
        Question::Parts { files, megabytes } => {
            json!({ "parts": hosting::parts(files, megabytes)? })
        }
        Question::Part { files } => json!({ "zip": base64(&hosting::zip(files, bytes)?) }),
    })
}

pub(super) fn course_name(project: &Project, kept: Option<String>) -> String {
    kept.unwrap_or_else(|| {
        folder_name(Project::wording(&project.course().unwrap_or_default(), "title"), "course")
    })
}

fn changed(
    files: Contents,
    id: &str,
    change: impl FnOnce(&mut Project) -> Result<Option<String>, Error>,
) -> Result<Value, Error> {
    let before = files.into_project();
    let mut project = before.clone();
    project.begin(id);
    let added = change(&mut project)?;
    Ok(json!({ "written": written(before.files(), project.files()), "added": added }))
}

enum Opened {
    Course(Draft),
    Exercise(Draft),
}

/// Nothing is checked, so that a teacher can open what was saved half done, or broken by hand.
fn open(file: &str, bytes: &[u8]) -> Result<Opened, Error> {
    let refuse = |cause: Message| {
        Error::request(message!("author-unopened", file, cause), message!("author-unopened-help"))
    };
    let files = archive::unzip(bytes, |_| true).map_err(refuse)?;
    let folder_with = |wanted: &str| {
        let roots = files.keys().filter_map(|path| {
            let name = path.rsplit('/').next()?;
            name.eq_ignore_ascii_case(wanted).then(|| &path[..path.len() - name.len()])
        });
        let roots: Vec<&str> = roots.collect();
        let root = roots.iter().find(|root| roots.iter().all(|other| other.starts_with(*root)))?;
        let within = |(path, bytes): (&String, &Vec<u8>)| {
            Some((path.strip_prefix(root)?.to_owned(), bytes.clone()))
        };
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let name = root
            .rsplit('/')
            .find(|name| !name.is_empty())
            .map_or_else(|| folder_name(stem, "exercise"), String::from);
        Some(Draft { name, files: files.iter().filter_map(within).collect() })
    };
    let exercise = || folder_with(SPEC_FILE).map(Opened::Exercise);
    folder_with(COURSE_FILE)
        .map(Opened::Course)
        .or_else(exercise)
        .ok_or_else(|| refuse(message!("author-zip-has-neither")))
}
