//! Visual Studio's compiler, `cl`.

use std::path::PathBuf;

use gridlab_judge::host::cpp::Compiler;
use gridlab_judge::{Language, Source};

use super::{Kit, Make, first_success};
use crate::toolchain::{BuildError, Launch, STACK_BYTES, Workbench};

const CPP_STANDARD: &str = "/std:c++17";
const FLAGS: [&str; 7] = [
    "/nologo",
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
        bench.run(self.compiler.clone().args([CPP_STANDARD, "/O1", "/c", "runner.cpp"])).map(drop)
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
        let built = first_success(source, Compiler::Clang, |attempt| {
            let (standard, unit_flag) = match attempt.language {
                Language::C => ("/std:c17", "/Tc"),
                _ => (CPP_STANDARD, "/Tp"),
            };
            // It takes clang's flags for macros and for optimising, but not those for warnings.
            let flags = attempt.flags.into_iter().filter(|flag| !flag.starts_with("-W"));
            let units = units.iter().map(|unit| format!("{unit_flag}{unit}"));
            let compiler = compiler.clone().arg(standard).args(flags).args(units);
            let stack = format!("/STACK:{STACK_BYTES}");
            bench.run(compiler.arg(kit.0.join("runner.obj")).args([
                "/Feprogram.exe",
                "/link",
                &stack,
            ]))
        });
        match built {
            Err(BuildError::Rejected(log)) => Err(BuildError::Rejected(in_gnu_form(&log))),
            built => built,
        }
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
    log.lines().filter(|line| !pattern!(r"^\S+\.c(pp)?$").is_match(line)).map(rewrite).collect()
}
