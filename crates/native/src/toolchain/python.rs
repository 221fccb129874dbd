use std::path::{Path, PathBuf};

use gridlab_judge::host::BuildFile;
use gridlab_judge::{Error, Source};
use gridlab_messages::message;

use crate::toolchain::install::Install;
use crate::toolchain::{BuildError, Launch, Machine, Toolchain, Workbench};

/// Asks for the interpreter behind any shim, launcher or virtual environment, which start slowly.
const PROBE: &str = "import os, sys; assert sys.version_info >= (3, 8); \
    exe = getattr(sys, '_base_executable', sys.executable); \
    exe = exe if os.name == 'nt' else os.path.realpath(exe); \
    sys.stdout.buffer.write('\\n'.join([exe, sys.base_prefix, sys.version.split()[0], '']).encode())";

/// Its installer for Windows leaves it off the path unless a box is ticked.
const OFF_PATH: [&str; 4] = [
    "%LOCALAPPDATA%/Programs/Python/Python3*/python.exe",
    "%ProgramFiles%/Python3*/python.exe",
    "%USERPROFILE%/anaconda3/python.exe",
    "%USERPROFILE%/miniconda3/python.exe",
];

const INSTALL: Install = Install {
    packages: ["python3", "python3", "python", "python3", "python3"],
    macos: ("xcode-select --install", None),
    windows: "winget install Python.Python.3.13",
};

struct Python {
    interpreter: Launch,
    identity: String,
}

pub(super) fn find(machine: &dyn Machine) -> Result<Box<dyn Toolchain>, Error> {
    let probe = |candidate: Launch| {
        let answer = machine.ask(&candidate, &["-S", "-E", "-c", PROBE])?;
        let mut lines = answer.lines();
        let (program, prefix, version) = (lines.next()?, lines.next()?, lines.next()?);
        let readable = machine.installed_under(prefix.as_ref());
        let interpreter = Launch { program: program.into(), readable, ..Launch::default() };
        // Without site packages, a program does the same on every machine.
        let interpreter = interpreter.reading(program.as_ref()).args(["-S", "-B", "-X", "utf8"]);
        let interpreter = interpreter.env("PYTHONHASHSEED", "0");
        Some(Python { interpreter, identity: format!("Python {version} ({program})") })
    };
    let mut candidates = machine.candidates("PYTHON", &["python3", "python", "py"]);
    candidates.extend(machine.off_path("PYTHON", &OFF_PATH));
    candidates.retain(|candidate| !machine.is_apple_stub(&candidate.program));
    // The Microsoft Store's stub fails the probe, and opens nothing when it is given arguments.
    match candidates.into_iter().find_map(probe) {
        Some(python) => Ok(Box::new(python)),
        None => Err(machine.missing(message!("native-tool-python"), "PYTHON", INSTALL)),
    }
}

impl Toolchain for Python {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn readable(&self) -> &[PathBuf] {
        &self.interpreter.readable
    }

    fn build_kit(&self, _bench: &dyn Workbench) -> Result<(), BuildError> {
        Ok(())
    }

    fn build(
        &self,
        _source: &Source,
        _files: &[BuildFile],
        kit: &Path,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError> {
        bench.run(self.interpreter.clone().reading(kit).arg(kit.join("check.py"))).map(drop)
    }

    fn launch(
        &self,
        kit: &Path,
        folder: &Path,
        _memory_bytes: u64,
        _machine: &dyn Machine,
    ) -> Launch {
        self.interpreter.clone().arg(kit.join("_serve.py")).arg(folder.join("program.py"))
    }

    fn runtime_bytes(&self) -> Option<u64> {
        Some(16 << 20)
    }
}
