//! From a source file to a program that a runner can start, through the cache.

use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use gridlab_engine::Watch;
use gridlab_judge::host::Checks;
use gridlab_judge::{Error, Language, Source, fingerprint};
use gridlab_messages::message;

use super::Isolation;
use super::cache::{self, Cache};
use super::machine::ThisMachine;
use super::program::{CachedProgram, Kit, LOG};
use super::workbench::Bench;
use crate::toolchain::{self, BuildError, Workbench};

/// Raised whenever a language builds differently, so that older builds are not reused.
const RECIPE: &str = concat!(env!("CARGO_PKG_VERSION"), "/8");

pub(super) struct Builder {
    cache: Cache,
    isolation: Isolation,
    kits: [Mutex<Option<Arc<Kit>>>; Language::EVERY.len()],
}

impl Builder {
    pub fn new(cache: Cache, isolation: Isolation) -> Self {
        Self { cache, isolation, kits: Default::default() }
    }

    /// The compiler or interpreter that builds `language`, once it has shown that it works.
    pub fn identity(&self, language: Language) -> Result<String, Error> {
        Ok(self.kit(language, &())?.tools.identity().to_owned())
    }

    /// The installed files and folders that `language` may read.
    pub fn readable(&self, language: Language) -> Result<Vec<PathBuf>, Error> {
        Ok(self.kit(language, &())?.tools.readable().to_vec())
    }

    /// The program, or the compiler's words.
    pub fn build(
        &self,
        source: &Source,
        watch: &dyn Watch,
    ) -> Result<Result<CachedProgram, String>, Error> {
        let isolation = self.isolation;
        let kit = self.kit(source.language, watch)?;
        let files = source.build_files();
        let checks = format!("{:?}", source.checks);
        let contents = files.iter().flat_map(|file| [&file.path, &file.text]);
        let key =
            fingerprint([&kit.key, &checks].into_iter().chain(contents).map(String::as_bytes));
        let built = self.cache.entry("builds", &key, |folder| {
            let bench = Bench::new(folder, isolation, watch);
            files.iter().try_for_each(|file| bench.write(&file.path, &file.text))?;
            kit.tools.build(source, &files, &kit.folder, &bench)?;
            Ok(fs::write(folder.join(LOG), bench.log()).map_err(Error::at(folder))?)
        });
        let can_restore = source.can_restore();
        let needs_file_input = source.needs_file_input();
        let is_sanitized = source.checks == Checks::Sanitizers;
        match built {
            Ok(folder) => Ok(Ok(CachedProgram {
                kit,
                folder,
                isolation,
                can_restore,
                needs_file_input,
                is_sanitized,
            })),
            Err(BuildError::Rejected(log)) => {
                let kit_path = format!("{}{MAIN_SEPARATOR}", kit.folder.display());
                Ok(Err(log.replace(&kit_path, "")))
            }
            Err(BuildError::Failed(error)) => Err(error),
        }
    }

    fn kit(&self, language: Language, watch: &dyn Watch) -> Result<Arc<Kit>, Error> {
        let mut slot = self.kits[language as usize].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kit) = slot.as_ref().filter(|kit| cache::is_whole(&kit.folder)) {
            return Ok(kit.clone());
        }
        let tools = toolchain::find(language, &ThisMachine)?;
        let client = language.client_files().map(|(_, text)| text);
        let key =
            fingerprint([RECIPE, tools.identity()].into_iter().chain(client).map(str::as_bytes));
        let built = self.cache.entry("kits", &key, |folder| {
            let bench = Bench::new(folder, self.isolation, watch);
            for (name, text) in language.client_files() {
                bench.write(name, text)?;
            }
            tools.build_kit(&bench)
        });
        let folder = built.map_err(|error| match error {
            BuildError::Failed(error) => error,
            BuildError::Rejected(log) => {
                Error::system(message!("native-runner-not-built", tools = tools.identity(), log))
            }
        })?;
        Ok(slot.insert(Arc::new(Kit { tools, key, folder })).clone())
    }
}
