//! An exercise is a folder with an `exercise.toml`. The built-in ones are such folders too.

mod archive;
mod files;
mod folder;
mod generated;
mod goal;
mod helpers;
mod kind;
mod least;
mod lesson;
mod limits;
mod markdown;
mod marking;
mod packed;
mod pictures;
mod programs;
mod public;
mod quiz;
mod shape;
pub(crate) mod spec;
mod translation;
mod within;

use std::ops::Range;
use std::sync::Arc;

use gridlab_engine::robot::Family;
use gridlab_engine::robot::shape::Shape;
use gridlab_messages::{Message, message};
use include_dir::{Dir, include_dir};

pub use self::archive::MAX_ZIP_BYTES;
pub(crate) use self::archive::unzip;
pub use self::archive::zip;
pub(crate) use self::files::CaseFile;
pub use self::files::{is_case, matcher};
pub use self::folder::{Folder, relative};
pub use self::generated::GeneratedCase;
pub(crate) use self::helpers::BuiltChecker;
pub use self::kind::Kind;
pub(crate) use self::least::Found;
use self::least::Knowledge;
pub use self::limits::Limits;
pub use self::markdown::without_comments;
pub use self::packed::{PACKED_FILE, Packed, StoredYardstick};
pub use self::pictures::picture_addresses;
pub use self::quiz::{Key, Question, Quiz};
pub use self::quiz::{Measure, QUIZ_FILE};
pub(crate) use self::shape::parameters;
pub use self::shape::values_within;
use self::spec::Spec;
pub(crate) use self::translation::with_own_words;
use crate::{Error, fingerprint};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");

/// The file that makes a folder an exercise.
pub const SPEC_FILE: &str = "exercise.toml";

/// The path and the text of each starter that the built-in robot exercises share.
pub fn robot_starters() -> impl Iterator<Item = (String, String)> {
    let files = BUILT_IN.get_dir("shared/robot/starters").into_iter().flat_map(Dir::files);
    files.filter_map(|file| {
        let path = format!("starters/{}", file.path().file_name()?.to_str()?);
        Some((path, file.contents_utf8()?.into()))
    })
}

/// Something to practise: its cases, limits and points.
#[derive(Clone, Debug)]
pub struct Exercise {
    name: String,
    pub(crate) spec: Spec,
    /// Only the students' copy has this.
    pub(crate) packed: Option<Packed>,
    /// Empty until a pipeline has run the generator, unless this is the students' copy.
    pub(crate) generated: Arc<[GeneratedCase]>,
    /// None until a pipeline has built it.
    pub(crate) built_checker: Option<Arc<BuiltChecker>>,
    shape: Option<Arc<Shape>>,
    knowledge: Knowledge,
    folder: Folder,
    /// By the tags of the locales that it is translated into.
    titles: Vec<(String, String)>,
    is_built_in: bool,
}

impl Exercise {
    /// The names of the built-in exercises, in the order of a course.
    pub const BUILT_IN: &[&str] = &[
        "warm-up-move",
        "warm-up-loop",
        "warm-up-count",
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

    /// Those of them that a newcomer does first.
    pub const WARM_UPS: &[&str] = Self::BUILT_IN.split_at(3).0;

    /// The built-in exercise of this name.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        let lower = name.to_lowercase();
        let Some(own) = BUILT_IN.get_dir(&lower).filter(|_| Self::BUILT_IN.contains(&&*lower))
        else {
            let help = match gridlab_text::suggest(name, Self::BUILT_IN.iter().copied()) {
                Some(near) => message!("exercise-did-you-mean", near),
                None => {
                    message!("exercise-unknown-help", names = Self::BUILT_IN.join(", "))
                }
            };
            return Err(Error::request(message!("exercise-unknown", name), help));
        };
        let mut folder = Folder::empty(&lower);
        folder.add_embedded(own)?;
        if let Some(shared) = BUILT_IN.get_dir("shared/robot")
            && lower.starts_with("robot-")
        {
            folder.add_embedded(shared)?;
        }
        Ok(Self { is_built_in: true, ..Self::parse(lower, folder)? })
    }

    /// Reads `exercise.toml`. Only a referee can tell whether the cases are sound.
    pub(crate) fn parse(name: String, mut folder: Folder) -> Result<Self, Error> {
        let text = folder.text(SPEC_FILE).ok_or_else(|| {
            let cause = message!("exercise-no-spec", folder = folder.path.display().to_string());
            Error::request(cause, message!("exercise-no-spec-help"))
        })?;
        let spec = Spec::read(&text).map_err(|error| folder.error(SPEC_FILE, error))?;
        let packed = folder.text(PACKED_FILE).map(|text| Packed::read(&text)).transpose();
        let packed = packed.map_err(|error| folder.error(PACKED_FILE, error))?;
        helpers::drop_unnamed(&mut folder, &spec);
        let mut exercise = Self {
            name,
            spec,
            packed,
            generated: Arc::default(),
            built_checker: None,
            shape: None,
            knowledge: Knowledge::default(),
            folder,
            titles: Vec::new(),
            is_built_in: false,
        };
        exercise.titles = exercise.read_titles();
        exercise.generated = exercise.stored_cases()?;
        exercise.find_helpers()?;
        exercise.shape = exercise.read_shape()?.map(Arc::new);
        exercise.knowledge = exercise.read_least().unwrap_or_default();
        exercise.yardstick()?;
        Ok(exercise)
    }

    /// Such as `robot-pyramid`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The kind of world, if it is a robot's exercise.
    pub fn family(&self) -> Option<Family> {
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

    /// Whether students are to find the formula of the least moves themselves.
    pub fn withholds_formula(&self) -> bool {
        self.spec.withhold_formula
    }

    /// The points that a perfect program gets.
    pub fn max_score(&self) -> f64 {
        let groups: f64 = self.spec.groups.iter().map(|group| group.points.0).sum();
        groups + self.spec.points.efficiency.0 + self.spec.points.claim.0
    }

    /// Each of its files: the path within the folder, with `/` between the parts, and the contents.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.folder.files()
    }

    /// A name that changes whenever any of its files does, or its help.
    pub fn fingerprint(&self) -> String {
        let help = (!self.help().is_whole()).then(|| self.help().name().as_bytes());
        fingerprint(self.files().flat_map(|(name, bytes)| [name.as_bytes(), bytes]).chain(help))
    }

    /// Whether a world's size decides its rooms, so that the least moves are a proved formula.
    pub(crate) fn has_formula(&self) -> bool {
        self.family().is_some_and(|family| family != Family::Maze)
    }

    /// An error about the stretch `span` of `exercise.toml`.
    pub(crate) fn error_at(
        &self,
        span: Range<usize>,
        cause: impl Into<Message>,
        help: impl Into<Message>,
    ) -> Error {
        let text = self.folder.text(SPEC_FILE).unwrap_or_default();
        self.folder.error(SPEC_FILE, spec::error_at(&text, span, cause).help(help.into()))
    }
}
