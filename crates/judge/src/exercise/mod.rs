//! An exercise is a folder with an `exercise.toml`. The built-in ones are such folders too.

mod files;
mod folder;
mod lesson;
mod programs;
pub(crate) mod spec;

use std::ops::Range;
use std::path::Path;

use include_dir::{Dir, include_dir};

pub(crate) use self::files::CaseFile;
use self::folder::Folder;
pub(crate) use self::spec::Limits;
use self::spec::{Kind, Spec};
use crate::plan::Case;
use crate::{Error, Source, fingerprint, robot, text};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");

const SPEC_FILE: &str = "exercise.toml";

/// Something to practise: its cases, limits and points.
#[derive(Clone, Debug)]
pub struct Exercise {
    name: String,
    pub(crate) spec: Spec,
    folder: Folder,
    is_built_in: bool,
}

impl Exercise {
    /// The names of the built-in exercises, in the order of a course.
    pub const BUILT_IN: &[&str] = &[
        "robot-square",
        "robot-rectangle",
        "robot-anywhere",
        "robot-pyramid",
        "robot-diamond",
        "robot-maze",
        "under-control",
        "queens",
        "magic-square",
        "tictactoe",
        "checkers-moves",
        "ricochet",
    ];

    /// The built-in exercise of this name, or else the one in this folder.
    pub fn open(name_or_folder: &Path) -> Result<Self, Error> {
        let name = name_or_folder.to_string_lossy();
        let is_spec = name_or_folder.file_name().is_some_and(|file| file == SPEC_FILE);
        let folder = name_or_folder.parent().filter(|_| is_spec).unwrap_or(name_or_folder);
        let folder = if folder == Path::new("") { Path::new(".") } else { folder };
        // A folder that only shares a built-in name, as a student's does, is no exercise.
        let is_built_in = Self::BUILT_IN.iter().any(|it| it.eq_ignore_ascii_case(&name));
        if folder.join(SPEC_FILE).is_file() || (folder.is_dir() && !is_built_in) {
            Self::from_folder(folder)
        } else {
            Self::built_in(&name)
        }
    }

    /// The exercise that a comment in `source` names, if one does. A teacher's is looked for here,
    /// then in each folder that holds the file.
    pub fn named_in(source: &Source) -> Result<Option<Self>, Error> {
        let Some(name) = source.named_exercise() else { return Ok(None) };
        let here = Self::open(name.as_ref());
        let Err(Error::Request { cause, help }) = here else { return here.map(Some) };
        let file = std::path::absolute(&source.name).unwrap_or_default();
        let mut folders = file.ancestors().skip(1).map(|folder| folder.join(name));
        match folders.find(|folder| folder.join(SPEC_FILE).is_file()) {
            Some(folder) => Self::from_folder(&folder).map(Some),
            None if help.starts_with("did you mean") => Err(Error::request(cause, help)),
            None => Err(Error::request(cause, format!("with --exercise, {help}"))),
        }
    }

    /// The built-in exercise of this name.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        let lower = name.to_lowercase();
        let Some(folder) = BUILT_IN.get_dir(&lower).filter(|_| Self::BUILT_IN.contains(&&*lower))
        else {
            let help = match gridlab_text::suggest(name, Self::BUILT_IN.iter().copied()) {
                Some(near) => format!("did you mean {near}?"),
                None => {
                    format!("name an exercise's folder, or one of {}", Self::BUILT_IN.join(", "))
                }
            };
            return Err(Error::request(format!("there is no exercise `{name}`"), help));
        };
        let mut folder = Folder::embedded(folder);
        if let Some(shared) =
            BUILT_IN.get_dir("shared/robot").filter(|_| lower.starts_with("robot-"))
        {
            folder.files.extend(Folder::embedded(shared).files);
        }
        Ok(Self { is_built_in: true, ..Self::load(lower, folder)? })
    }

    /// The exercise in `folder`, which gives it its name.
    pub fn from_folder(folder: &Path) -> Result<Self, Error> {
        let whole = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let name = whole.file_name().unwrap_or("exercise".as_ref()).to_string_lossy();
        Self::load(name.into(), Folder::read(folder)?)
    }

    fn load(name: String, folder: Folder) -> Result<Self, Error> {
        let text = folder.text(SPEC_FILE).ok_or_else(|| {
            let cause = format!("{} has no {SPEC_FILE}", folder.path.display());
            Error::request(cause, "name an exercise's folder, or a built-in exercise")
        })?;
        let spec = Spec::read(&text).map_err(|error| folder.error(SPEC_FILE, error))?;
        let exercise = Self { name, spec, folder, is_built_in: false };
        exercise.yardstick()?;
        exercise.cases(0).map(|_| exercise)
    }

    /// Such as `robot-pyramid`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Such as `Count the rooms of a pyramid`.
    pub fn title(&self) -> &str {
        &self.spec.title
    }

    /// The kind of world, if it is a robot's exercise.
    pub fn family(&self) -> Option<gridlab_engine::robot::Family> {
        self.spec.family
    }

    /// Whether it comes with gridlab, so that its name is enough to find it.
    pub fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    /// Its `kind`, which names the referee: `robot`, `plain`, or a topic such as `queens`.
    pub fn kind(&self) -> &'static str {
        self.spec.kind.get_ref().name()
    }

    /// The points that a perfect program gets.
    pub fn max_score(&self) -> f64 {
        let groups: f64 = self.spec.groups.iter().map(|group| group.points.0).sum();
        groups + self.spec.points.efficiency.0 + self.spec.points.claim.0
    }

    /// Each of its files: the path within the folder, with `/` between the parts, and the contents.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.folder.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// A name that changes whenever any of its files does.
    pub fn fingerprint(&self) -> String {
        fingerprint(self.files().flat_map(|(name, bytes)| [name.as_bytes(), bytes]))
    }

    /// Group after group, each smallest first.
    pub(crate) fn cases(&self, seed: u64) -> Result<Vec<Case>, Error> {
        let mut cases = Vec::new();
        for (index, group) in self.spec.groups.iter().enumerate() {
            let found = match self.spec.kind.get_ref() {
                Kind::Robot => robot::cases(self, index, seed)?,
                Kind::Plain => text::cases(self, None, index, seed)?,
                Kind::Text(topic) => text::cases(self, Some(topic), index, seed)?,
            };
            if found.is_empty() {
                return Err(self.error_at(
                    group.name.span(),
                    "this group has no cases",
                    "give it `files`, or another key that makes cases",
                ));
            }
            cases.extend(found);
        }
        Ok(cases)
    }

    /// An error about the stretch `span` of `exercise.toml`.
    pub(crate) fn error_at(&self, span: Range<usize>, cause: &str, help: &str) -> Error {
        let text = self.folder.text(SPEC_FILE).unwrap_or_default();
        self.folder.error(SPEC_FILE, spec::error_at(&text, span, cause).help(help))
    }
}
