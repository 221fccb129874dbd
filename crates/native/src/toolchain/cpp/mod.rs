//! Finds a C++ compiler, which builds C too, and lays out the files that any of them builds from.

mod gnu;
mod visual_studio;

use std::path::{Path, PathBuf};

use gridlab_judge::host::BuildFile;
use gridlab_judge::host::cpp as recipe;
use gridlab_judge::{Error, Location, Source};
use gridlab_messages::message;

use self::gnu::Gnu;
use self::visual_studio::VisualStudio;
use crate::toolchain::install::Install;
use crate::toolchain::{BuildError, Launch, Machine, Toolchain, Workbench};

/// Where Qt Creator, Code::Blocks, MSYS2, CLion and Dev-C++ put their compilers.
const OFF_PATH: [&str; 10] = [
    "%SystemDrive%/msys64/ucrt64/bin/g++.exe",
    "%SystemDrive%/msys64/mingw64/bin/g++.exe",
    "%SystemDrive%/Qt/Tools/mingw*/bin/g++.exe",
    "%SystemDrive%/Qt/Qt*/Tools/mingw*/bin/g++.exe",
    "%ProgramFiles%/CodeBlocks/MinGW/bin/g++.exe",
    "%ProgramFiles(x86)%/CodeBlocks/MinGW/bin/g++.exe",
    "%ProgramFiles%/JetBrains/CLion*/bin/mingw/bin/g++.exe",
    "%ProgramFiles(x86)%/Embarcadero/Dev-Cpp/TDM-GCC-64/bin/g++.exe",
    "%SystemDrive%/msys64/clang64/bin/clang++.exe",
    "%SystemDrive%/mingw64/bin/g++.exe",
];

const INSTALL: Install = Install {
    packages: ["g++", "gcc-c++", "gcc", "gcc-c++", "g++"],
    macos: ("xcode-select --install", None),
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
};

/// The folder of the kit that is searched for the headers that a compiler lacks.
const SPARE_HEADERS: &str = "spare";

/// One make of compiler.
pub(super) trait Make: Send + Sync {
    fn identity(&self) -> &str;

    fn readable(&self) -> &[PathBuf];

    fn build_runner(&self, bench: &dyn Workbench) -> Result<(), BuildError>;

    /// Builds `source` from these `units`.
    fn compile(
        &self,
        source: &Source,
        units: &[String],
        kit: Kit,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError>;

    /// The line of `program` at the innermost of these offsets that has one.
    fn locate(
        &self,
        _program: &Path,
        _frames: &[u64],
        _bench: &dyn Workbench,
        _machine: &dyn Machine,
    ) -> Option<Location> {
        None
    }
}

/// The folder with the runner and gridlab's headers.
#[derive(Clone, Copy)]
pub(super) struct Kit<'a>(pub &'a Path);

impl Kit<'_> {
    pub fn headers(self) -> [PathBuf; 2] {
        [self.0.into(), self.0.join("qt")]
    }

    pub fn spare_headers(self) -> PathBuf {
        self.0.join(SPARE_HEADERS)
    }
}

/// Compiles `source` in each of its ways, until one works.
fn first_success(
    source: &Source,
    compiler: recipe::Compiler,
    compile: impl Fn(recipe::Attempt) -> Result<String, BuildError>,
) -> Result<(), BuildError> {
    let mut refusal = String::new();
    for attempt in recipe::attempts(source, compiler) {
        let is_own = attempt.language == source.language;
        match compile(attempt) {
            Err(BuildError::Rejected(log)) if is_own => refusal = log,
            Err(BuildError::Rejected(_)) => {}
            built => return built.map(drop),
        }
    }
    Err(BuildError::Rejected(refusal))
}

struct Cpp<M>(M);

pub(super) fn find(machine: &dyn Machine) -> Result<Box<dyn Toolchain>, Error> {
    let mut candidates = machine.candidates("CXX", &["g++", "clang++", "c++"]);
    candidates.extend(machine.off_path("CXX", &OFF_PATH));
    candidates.retain(|candidate| !machine.is_apple_stub(&candidate.program));
    if let Some(gnu) = candidates.into_iter().find_map(|compiler| Gnu::probe(compiler, machine)) {
        return Ok(Box::new(Cpp(gnu)));
    }
    let is_cl = |name: &String| pattern!(r"(?i)(^|[\\/])cl(\.exe)?$").is_match(name);
    let may_be_cl = machine.variable("CXX").as_ref().is_none_or(is_cl);
    match machine.visual_studio().filter(|_| may_be_cl) {
        Some(compiler) => Ok(Box::new(Cpp(VisualStudio::new(compiler)))),
        None => Err(machine.missing(message!("native-tool-cpp"), "CXX", INSTALL)),
    }
}

impl<M: Make> Toolchain for Cpp<M> {
    fn identity(&self) -> &str {
        self.0.identity()
    }

    fn readable(&self) -> &[PathBuf] {
        self.0.readable()
    }

    fn build_kit(&self, bench: &dyn Workbench) -> Result<(), BuildError> {
        for (path, text) in recipe::forwarding_headers() {
            bench.write(&path, text)?;
        }
        bench.write(&format!("{SPARE_HEADERS}/bits/stdc++.h"), recipe::EVERY_HEADER)?;
        self.0.build_runner(bench)
    }

    fn build(
        &self,
        source: &Source,
        files: &[BuildFile],
        kit: &Path,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError> {
        let units = files.iter().filter(|file| file.is_unit).map(|file| file.path.clone());
        self.0.compile(source, &units.collect::<Vec<_>>(), Kit(kit), bench)
    }

    fn launch(
        &self,
        _kit: &Path,
        folder: &Path,
        _memory_bytes: u64,
        _machine: &dyn Machine,
    ) -> Launch {
        let readable = self.readable().to_vec();
        // Symbols that are bound at the start need not be bound again in every forked case.
        Launch { readable, ..Launch::executable_in(folder) }.env("LD_BIND_NOW", "1")
    }

    fn locate(
        &self,
        folder: &Path,
        frames: &[u64],
        bench: &dyn Workbench,
        machine: &dyn Machine,
    ) -> Option<Location> {
        self.0.locate(&Launch::executable_in(folder).program, frames, bench, machine)
    }
}
