//! The pipeline on this computer.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::thread;

use gridlab_engine::Watch;
use gridlab_judge::host::{Build, Checker, Host};
use gridlab_judge::{Error, Exercise, Judgement, Language, Pipeline, Request, Source};

use super::build::Builder;
use super::cache::Cache;
use super::{Isolation, exercises, os, scratch};

/// Judges programs. One judge may serve many threads, which then share its tools and builds.
pub struct Judge {
    pipeline: Pipeline<Computer>,
}

struct Computer {
    builder: Builder,
}

impl Host for Computer {
    fn build(&self, source: &Source, watch: &dyn Watch) -> Result<Build, Error> {
        let built = self.builder.build(source, watch)?;
        Ok(built.map_or_else(Build::Rejected, |program| Build::Program(Box::new(program))))
    }

    fn build_checker(
        &self,
        source: &Source,
        watch: &dyn Watch,
    ) -> Result<Result<Box<dyn Checker>, String>, Error> {
        let built = self.builder.build(source, watch)?;
        Ok(built.map(|program| Box::new(program) as Box<dyn Checker>))
    }

    fn check_tools(&self, language: Language) -> Result<(), Error> {
        self.builder.identity(language).map(drop)
    }

    fn in_parallel(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        self.side_by_side(threads, &|| {
            let _core = os::stay_on_one_core();
            work();
        });
    }

    fn side_by_side(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            for _ in 1..threads {
                scope.spawn(work);
            }
            work();
        });
    }

    fn spare_builds(&self, language: Language) -> usize {
        language.spare_builds()
    }

    fn exercise_named_in(&self, source: &Source) -> Result<Option<Exercise>, Error> {
        exercises::exercise_named_in(source)
    }
}

impl Judge {
    /// A judge that runs programs and their compilers under `isolation`.
    pub fn new(isolation: Isolation) -> Result<Self, Error> {
        scratch::sweep(&std::env::temp_dir());
        let builder = Builder::new(Cache::open(isolation)?, isolation);
        Ok(Self { pipeline: Pipeline::new(Computer { builder }).with_tutor(gridlab_tutor::Rules) })
    }

    /// The compiler or interpreter for `language`, or what to install.
    pub fn tools(&self, language: Language) -> Result<String, Error> {
        self.pipeline.host().builder.identity(language)
    }

    /// Whether `path` lies among the tools, which even a confined program in `language` may read.
    pub fn exposes(&self, language: Language, path: &Path) -> Result<bool, Error> {
        let Ok(path) = path.canonicalize() else { return Ok(false) };
        let mut readable = self.pipeline.host().builder.readable(language)?;
        readable.extend(os::ALWAYS_READABLE.iter().map(Into::into));
        let mut folders = readable.iter().filter_map(|folder| folder.canonicalize().ok());
        Ok(folders.any(|folder| path.starts_with(folder)))
    }

    /// Builds `source` and runs it.
    pub fn run(
        &self,
        source: &Source,
        request: Request,
        watch: &dyn Watch,
    ) -> Result<Judgement, Error> {
        self.pipeline.run(source, request, watch)
    }

    /// Its pipeline, for what works on any [`Host`].
    pub fn pipeline(&self) -> &Pipeline<impl Host + use<>> {
        &self.pipeline
    }
}

/// A request for all cases of `exercise`, with the default seed, on all cores.
pub fn request_on(exercise: Option<&Exercise>) -> Request<'_> {
    let mut request = Request::new(exercise);
    request.threads = thread::available_parallelism().map_or(1, usize::from);
    request
}

/// A seed that nobody can foresee, and that is short enough to type.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
