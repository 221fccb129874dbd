//! From a source file to a program that a runner can start, through the cache.

mod advice;
mod diagnostics;
mod lint;
mod workbench;

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use gridlab_engine::Watch;
use include_dir::{Dir, include_dir};

pub(crate) use self::advice::lacks_qt;
pub(crate) use self::workbench::{BuildError, Workbench};
use crate::cache::{self, Cache, fingerprint};
use crate::exercise::Limits;
use crate::language::Toolchain;
use crate::os::Launch;
use crate::scratch::Scratch;
use crate::{Error, Failure, Isolation, Language, Source};

static CLIENTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/clients");

/// Raised whenever a language builds differently, so that older builds are not reused.
const RECIPE: &str = concat!(env!("CARGO_PKG_VERSION"), "/4");

/// A language's tools, and the runner and robot built with them.
struct Kit {
    tools: Box<dyn Toolchain>,
    key: String,
    folder: PathBuf,
}

pub(crate) struct Builder {
    cache: Cache,
    isolation: Isolation,
    kits: [Mutex<Option<Arc<Kit>>>; Language::ALL.len()],
}

/// A built program.
pub(crate) struct Program {
    kit: Arc<Kit>,
    folder: PathBuf,
    isolation: Isolation,
    pub is_native: bool,
    /// Memory that is the runtime's, not the program's.
    pub overhead_bytes: u64,
}

impl Builder {
    pub fn new(isolation: Isolation) -> Result<Self, Error> {
        Ok(Self { cache: Cache::open(isolation)?, isolation, kits: Default::default() })
    }

    /// The compiler or interpreter that builds `language`, once it has shown that it works.
    pub fn identity(&self, language: Language) -> Result<String, Error> {
        Ok(self.kit(language, &())?.tools.identity().to_owned())
    }

    /// The installed files and folders that `language` may read.
    pub fn readable(&self, language: Language) -> Result<Vec<PathBuf>, Error> {
        Ok(self.kit(language, &())?.tools.readable().to_vec())
    }

    /// The program, or its compile error.
    pub fn build(
        &self,
        source: &Source,
        watch: &dyn Watch,
    ) -> Result<Result<Program, Failure>, Error> {
        let kit = self.kit(source.language, watch)?;
        let key = fingerprint([kit.key.as_bytes(), source.text.as_bytes()]);
        let built = self.cache.entry("builds", &key, |folder| {
            let bench = Workbench::new(folder, self.isolation, watch);
            kit.tools.build(&source.text, &kit.folder, &bench)?;
            Ok(fs::write(folder.join("log"), bench.log()).map_err(Error::at(folder))?)
        });
        let runtime = kit.tools.runtime_bytes();
        let (isolation, overhead_bytes) = (self.isolation, runtime.unwrap_or(0));
        match built {
            Ok(folder) => Ok(Ok(Program {
                kit,
                folder,
                isolation,
                is_native: runtime.is_none(),
                overhead_bytes,
            })),
            Err(BuildError::Rejected(log)) => {
                Ok(Err(diagnostics::explain(&log, source, &kit.folder)))
            }
            Err(BuildError::Failed(error)) => Err(error),
        }
    }

    fn kit(&self, language: Language, watch: &dyn Watch) -> Result<Arc<Kit>, Error> {
        let mut slot = self.kits[language as usize].lock().unwrap_or_else(PoisonError::into_inner);
        let (tools, key) = match slot.as_ref() {
            Some(kit) if cache::is_whole(&kit.folder) => return Ok(kit.clone()),
            _ => {
                let tools = language.find_tools()?;
                let recipe = [RECIPE, tools.identity()].map(str::as_bytes);
                let key = fingerprint(
                    recipe.into_iter().chain(client(language).map(|it| it.1.as_bytes())),
                );
                (tools, key)
            }
        };
        let built = self.cache.entry("kits", &key, |folder| {
            let bench = Workbench::new(folder, self.isolation, watch);
            client(language).try_for_each(|(name, text)| bench.write(name, text))?;
            tools.build_kit(&bench)
        });
        let folder = built.map_err(|error| match error {
            BuildError::Failed(error) => error,
            BuildError::Rejected(log) => {
                Error::system(format!("{} cannot build gridlab's runner:\n{log}", tools.identity()))
            }
        })?;
        Ok(slot.insert(Arc::new(Kit { tools, key, folder })).clone())
    }
}

/// The name and text of each file of a language's robot and runner.
pub(crate) fn client(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = CLIENTS.get_dir(language.name()).into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.path().file_name()?.to_str().zip(file.contents_utf8()))
}

impl Program {
    pub fn launch(&self, limits: Limits) -> Launch {
        let (kit, folder) = (&self.kit.folder, &self.folder);
        self.kit.tools.launch(kit, folder, limits).reading(kit).reading(folder)
    }

    /// The source line of the innermost of a runner's `frames` that has one.
    pub fn locate(&self, frames: &[u64]) -> Option<u32> {
        let scratch = frames.first().and_then(|_| Scratch::new().ok())?;
        crate::os::hand_over(scratch.path(), self.isolation).ok()?;
        self.kit.tools.locate(
            &self.folder,
            frames,
            &Workbench::new(scratch.path(), self.isolation, &()),
        )
    }

    /// What the compiler warned of in `source`. Unless it `failed`, only what made it right by luck.
    pub fn warnings(&self, source: &Source, failed: bool) -> Vec<String> {
        let log = fs::read_to_string(self.folder.join("log")).unwrap_or_default();
        let mut warnings = diagnostics::warnings(&log, source);
        warnings.retain(|it| failed || it.contains("uninitialized") || it.contains("return"));
        warnings
    }
}
