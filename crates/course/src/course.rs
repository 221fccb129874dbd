//! A course's folder, in memory.

use std::path::{Path, PathBuf};

use gridlab_engine::ParseError;
use gridlab_judge::host::{Folder, SPEC_FILE};
use gridlab_judge::{Error, Exercise};
use gridlab_messages::{Message, message};

use crate::archive::{self, Files, MAX_ZIP_BYTES, is_name};
use crate::spec::{Listed, Part, Spec, error_at_name};

/// A course whose `course.toml` is sound, and whose exercises exist. Each is opened when asked for.
#[derive(Clone, Debug)]
pub struct Course {
    name: String,
    path: PathBuf,
    spec: Spec,
    files: Files,
}

impl Course {
    /// The file that makes a folder a course.
    pub const FILE: &str = "course.toml";
    /// The teacher's table of sections and extensions. Students never get it.
    pub const STUDENTS_FILE: &str = "students.csv";

    /// Whether the file at this path within a course's folder may belong to it.
    pub fn takes_file(path: &str) -> bool {
        match path.split_once('/') {
            Some((folder, within)) => {
                is_name(folder) && (Folder::takes_file(within) || Folder::is_picture(within))
            }
            None => [Self::FILE, Self::STUDENTS_FILE].contains(&&*path.to_lowercase()),
        }
    }

    /// The course in the folder at `path`, which is only a name for errors and zips. Each of `files`
    /// is a path within it, with `/` between the parts, and the contents.
    pub fn from_files(
        path: impl Into<PathBuf>,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Self, Error> {
        let path = path.into();
        let files: Files = files.into_iter().filter(|(path, _)| Self::takes_file(path)).collect();
        let name = path.file_name().and_then(|name| name.to_str()).filter(|name| is_name(name));
        let name = name.unwrap_or("course").to_owned();
        let folder = path.display().to_string();
        if files.values().map(|bytes| bytes.len() as u64).sum::<u64>() > MAX_ZIP_BYTES {
            return Err(Error::file(folder, "", ParseError::new(archive::too_large())));
        }
        let text = find(&files, Self::FILE).map(gridlab_text::decode).ok_or_else(|| {
            Error::request(message!("course-no-spec", folder), message!("course-no-spec-help"))
        })?;
        let file = path.join(Self::FILE).display().to_string();
        let spec = Spec::read(&text).map_err(|error| Error::file(file, &text, error))?;
        let course = Self { name, path, spec, files };
        course.check_names()?;
        Ok(course)
    }

    /// The course in the students' zip, the teacher's, or one made by hand. Errors call it `file`.
    pub fn from_zip(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |cause: Message| {
            Error::file(file, "", ParseError::new(cause).help(message!("course-zip-help")))
        };
        let files = archive::unzip(bytes, |_| true).map_err(refuse)?;
        let root = root_of(&files).map_err(refuse)?;
        let within = |(path, bytes): (String, _)| Some((path.strip_prefix(&root)?.into(), bytes));
        let mut course = Self::from_files(file, files.into_iter().filter_map(within))?;
        // The folder's name outlasts a download's renaming.
        let stem = course.name.rsplit_once('.').map_or(&*course.name, |(stem, _)| stem);
        course.name = root.rsplit('/').find(|name| is_name(name)).unwrap_or(stem).into();
        Ok(course)
    }

    /// The same course, for a folder whose path does not end in its `name`.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        if is_name(name) { Self { name: name.into(), ..self } } else { self }
    }

    /// Its folder's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What errors call its folder or zip.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What `course.toml` says.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// Each of its files as it was given: the path within the folder, and the contents.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// The contents of one of them. Case does not matter.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        find(&self.files, path)
    }

    /// The part that has this title, in any of its languages.
    pub fn part(&self, title: &str) -> Result<&Part, Error> {
        self.spec.parts.iter().find(|part| part.title.is_called(title)).ok_or_else(|| {
            let titles = self.spec.parts.iter().map(|part| format!("`{}`", part.title));
            let titles = Message::one_of(titles.map(Message::verbatim));
            let help = message!("course-unknown-part-help", titles);
            Error::request(message!("course-unknown-part", title), help)
        })
    }

    /// Whether the exercise `name` is one of its folders. Such a folder hides a built-in exercise.
    pub fn has_folder(&self, name: &str) -> bool {
        self.file(&format!("{name}/{SPEC_FILE}")).is_some()
    }

    /// Opens one of its exercises, with no more help than the course allows.
    pub fn exercise(&self, name: &str) -> Result<Exercise, Error> {
        let exercise =
            if self.has_folder(name) { self.own_exercise(name) } else { Exercise::built_in(name) };
        Ok(exercise?.with_help_at_most(self.spec.help.unwrap_or_default()))
    }

    fn own_exercise(&self, name: &str) -> Result<Exercise, Error> {
        let own = self.files().filter_map(|(path, bytes)| {
            let (first, within) = path.split_once('/')?;
            first.eq_ignore_ascii_case(name).then(|| (within.to_owned(), bytes.to_vec()))
        });
        Exercise::checked(name.into(), Folder::of_files(self.path.join(name), own)?)
    }

    /// Opens every exercise that it names, in order, and checks that each quiz is there to take.
    pub fn exercises(&self) -> Result<Vec<Exercise>, Error> {
        let open = |name: &str| {
            let exercise = self.exercise(name)?;
            let mut quizzes = self.spec.parts.iter().flat_map(|part| &part.quizzes);
            if quizzes.any(|quiz| quiz == name) && exercise.quiz()?.is_none_or(|quiz| quiz.hidden) {
                let cause = message!("course-no-quiz", name);
                let help = message!("course-no-quiz-help");
                return Err(self.error_at(Listed::Quizzes, name, cause, help));
            }
            Ok(exercise)
        };
        self.spec.exercise_names().into_iter().map(open).collect()
    }

    /// Refuses a page that is not among the lecture's, which are `known`.
    pub fn check_pages(&self, known: &[&str]) -> Result<(), Error> {
        let mut pages = self.spec.parts.iter().flat_map(|part| &part.pages);
        let Some(name) = pages.find(|page| !known.contains(&page.as_str())) else { return Ok(()) };
        let help = message!("course-unknown-page-help", names = known.join(", "));
        Err(self.error_at(Listed::Pages, name, message!("course-unknown-page", name), help))
    }

    fn check_names(&self) -> Result<(), Error> {
        let folders = self.files.keys().filter_map(|path| path.strip_suffix("/exercise.toml"));
        let known: Vec<&str> = folders.chain(Exercise::BUILT_IN.iter().copied()).collect();
        for part in &self.spec.parts {
            let quizzes = part.quizzes.iter().map(|name| (Listed::Quizzes, name));
            let exercises = part.exercises.iter().map(|name| (Listed::Exercises, name));
            for (list, name) in quizzes.chain(exercises) {
                if known.contains(&name.as_str()) || self.has_folder(name) {
                    continue;
                }
                let help = match gridlab_text::suggest(name, known.iter().copied()) {
                    Some(near) => message!("exercise-did-you-mean", near),
                    None => message!("course-unknown-exercise-help"),
                };
                return Err(self.error_at(list, name, message!("exercise-unknown", name), help));
            }
        }
        Ok(())
    }

    fn error_at(&self, list: Listed, name: &str, cause: Message, help: Message) -> Error {
        let text = gridlab_text::decode(self.file(Self::FILE).unwrap_or_default());
        let error = error_at_name(&text, list, name, cause).help(help);
        Error::file(self.path.join(Self::FILE).display().to_string(), &text, error)
    }
}

fn find<'a>(files: &'a Files, wanted: &str) -> Option<&'a [u8]> {
    let alike = || files.iter().find(|(path, _)| path.eq_ignore_ascii_case(wanted));
    files.get_key_value(wanted).or_else(alike).map(|(_, bytes)| bytes.as_slice())
}

/// What stands before `course.toml` in its path.
fn root_of(files: &Files) -> Result<String, Message> {
    let roots = files.keys().filter_map(|path| {
        let name = path.rsplit('/').next()?;
        name.eq_ignore_ascii_case(Course::FILE).then(|| &path[..path.len() - name.len()])
    });
    match roots.collect::<Vec<_>>()[..] {
        [root] => Ok(root.into()),
        [] => Err(message!("course-zip-no-spec")),
        [one, other, ..] => Err(message!("course-zip-two-specs", one, other)),
    }
}
