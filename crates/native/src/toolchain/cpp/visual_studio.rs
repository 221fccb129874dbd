//! Visual Studio's compiler, `cl`.

use std::path::PathBuf;

use gridlab_judge::Source;
use gridlab_judge::host::cpp::{self as recipe, Compiler};

use super::{Kit, Make};
use crate::toolchain::{BuildError, Launch, STACK_BYTES, Workbench};

const FLAGS: [&str; 8] = [
    "/nologo",
    "/std:c++17",
    "/permissive-",
    "/EHsc",
    "/MT",
    "/utf-8",
    "/diagnostics:column",
    "/D_CRT_SECURE_NO_WARNINGS",
];

pub(super) struct VisualStudio {
    compiler: Launch,
    identity: String,
}

impl VisualStudio {
    pub fn new(compiler: Launch) -> Self {
        // The path holds the version.
        let identity = format!("Visual Studio ({})", compiler.program.display());
        // That is the number of English.
        Self { compiler: compiler.args(FLAGS).env("VSLANG", "1033"), identity }
    }
}

impl Make for VisualStudio {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn readable(&self) -> &[PathBuf] {
        &[]
    }

    fn build_runner(&self, bench: &dyn Workbench) -> Result<(), BuildError> {
        bench.run(self.compiler.clone().args(["/O1", "/c", "runner.cpp"])).map(drop)
    }

    fn compile(
        &self,
        source: &Source,
        units: &[String],
        kit: Kit,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError> {
        let mut compiler = self.compiler.clone().arg("/W3");
        for folder in kit.headers().into_iter().chain([kit.spare_headers()]) {
            compiler = compiler.arg("/I").arg(folder);
        }
        let mut log = String::new();
        for flags in recipe::flag_sets(source, Compiler::Clang) {
            // It takes clang's flags for macros and for optimising, but not those for warnings.
            let flags = flags.into_iter().filter(|flag| !flag.starts_with("-W"));
            let compiler = compiler.clone().args(flags).args(units).arg(kit.0.join("runner.obj"));
            let stack = format!("/STACK:{STACK_BYTES}");
            match bench.run(compiler.args(["/Feprogram.exe", "/link", &stack])) {
                Err(BuildError::Rejected(words)) => log = words,
                built => return built.map(drop),
            }
        }
        Err(BuildError::Rejected(in_gnu_form(&log)))
    }
}

/// Its messages, with their places written as g++ writes them.
fn in_gnu_form(log: &str) -> String {
    let message =
        pattern!(r"^(.+?)\((\d+)(?:,(\d+))?\) ?: (?:fatal )?(error|warning|note)(?: C\d+)?: (.*)");
    let rewrite = |line: &str| match message.captures(line) {
        Some(parts) => {
            let column = parts.get(3).map_or("1", |column| column.as_str());
            format!("{}:{}:{column}: {}: {}\n", &parts[1], &parts[2], &parts[4], &parts[5])
        }
        None => format!("{line}\n"),
    };
    // It names each file as it begins.
    log.lines().filter(|line| !pattern!(r"^\S+\.cpp$").is_match(line)).map(rewrite).collect()
}
