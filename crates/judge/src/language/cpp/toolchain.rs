use std::path::{Path, PathBuf};

use super::project;
use super::recipe::{self, Compiler};
use crate::Error;
use crate::language::toolchain::Install;
use crate::language::{BuildError, Launch, Machine, Source, Toolchain, Workbench};

/// The Qt headers that lab programs include. Each is `qt.h`.
struct Cpp {
    compiler: Launch,
    identity: String,
    kind: Compiler,
}

pub(super) fn find(machine: &dyn Machine) -> Result<Box<dyn Toolchain>, Error> {
    let probe = |mut compiler: Launch| {
        let version = machine.ask(&compiler, &["--version"])?;
        let identity = format!("{} ({})", version.lines().next()?, compiler.program.display());
        compiler.readable = machine.installed_with(&compiler.program);
        let flags: Vec<_> = compiler.args.iter().map(|flag| flag.to_string_lossy()).collect();
        let identity = format!("{identity} {}", flags.join(" ")).trim_end().to_owned();
        // Some versions of addr2line confuse the files of DWARF 5.
        let ours =
            ["-std=gnu++17", "-gdwarf-4", "-g1", "-pipe", "-pthread", "-fdiagnostics-color=never"];
        let has_standard = flags.iter().any(|flag| flag.starts_with("-std="));
        let compiler = compiler.env("CCACHE_DISABLE", "1").args(&ours[usize::from(has_standard)..]);
        let kind = if version.contains("clang") { Compiler::Clang } else { Compiler::Gcc };
        Some(Cpp { compiler, identity, kind })
    };
    let install = Install {
        linux: "run `sudo apt install g++` or `sudo dnf install gcc-c++`",
        macos: "run `xcode-select --install`",
        windows: "get g++ from https://www.msys2.org",
    };
    match machine.candidates("CXX", &["g++", "clang++", "c++"]).into_iter().find_map(probe) {
        Some(cpp) => Ok(Box::new(cpp)),
        None => Err(machine.missing("a C++ compiler", "CXX", install)),
    }
}

impl Cpp {
    fn compile(
        &self,
        text: &str,
        units: &[String],
        kit: &Path,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError> {
        let compiler = self.compiler.clone().reading(kit);
        let compiler = compiler.arg("-I").arg(kit).arg("-I").arg(kit.join("qt"));
        let mut built = Ok(());
        for flags in recipe::flag_sets(text, self.kind) {
            let compiler = compiler.clone().args(flags).args(units);
            built = bench.run(compiler.arg(kit.join("runner.o")).args(["-o", "program"])).map(drop);
            if !matches!(built, Err(BuildError::Rejected(_))) {
                break;
            }
        }
        built
    }
}

impl Toolchain for Cpp {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn readable(&self) -> &[PathBuf] {
        &self.compiler.readable
    }

    fn build_kit(&self, bench: &dyn Workbench) -> Result<(), BuildError> {
        for (path, text) in recipe::forwarding_headers() {
            bench.write(&path, text)?;
        }
        bench.run(self.compiler.clone().args(["-O1", "-g0", "-c", "runner.cpp"]))?;
        if self.kind == Compiler::Gcc {
            // Lab programs begin with this header, and g++ takes the precompiled one if it can.
            let header =
                ["-I.", "-x", "c++-header", "qt/QApplication", "-o", "qt/QApplication.gch"];
            bench.run(self.compiler.clone().args(header))?;
        }
        Ok(())
    }

    fn build(&self, text: &str, kit: &Path, bench: &dyn Workbench) -> Result<(), BuildError> {
        bench.write("program.cpp", text)?;
        self.compile(text, &["program.cpp".into()], kit, bench)
    }

    fn build_project(
        &self,
        source: &Source,
        kit: &Path,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError> {
        // Only for the lines that the compiler quotes.
        bench.write("program.cpp", &source.text)?;
        let files = project::files(source);
        files.iter().try_for_each(|file| bench.write(&file.path, &file.text))?;
        let units = files.into_iter().filter(|file| file.is_unit).map(|file| file.path);
        self.compile(&source.text, &units.collect::<Vec<_>>(), kit, bench)
    }

    fn launch(
        &self,
        _kit: &Path,
        folder: &Path,
        _memory_bytes: u64,
        _machine: &dyn Machine,
    ) -> Launch {
        let readable = self.compiler.readable.clone();
        // Symbols that are bound at the start need not be bound again in every forked case.
        Launch { readable, ..Launch::executable_in(folder) }.env("LD_BIND_NOW", "1")
    }

    fn locate(
        &self,
        folder: &Path,
        frames: &[u64],
        bench: &dyn Workbench,
        machine: &dyn Machine,
    ) -> Option<u32> {
        let program = Launch::executable_in(folder).program;
        // Offsets count from the file's start, which an executable of fixed address has elsewhere.
        let has_fixed_address = machine.read(&program)?.get(16) == Some(&2);
        let base = if has_fixed_address { 0x40_0000 } else { 0 };
        let tool = machine.candidates("ADDR2LINE", &["addr2line"]).pop()?;
        let tool = Launch { readable: machine.installed_with(&tool.program), ..tool };
        let addresses = frames.iter().map(|frame| format!("{:x}", frame.saturating_add(base)));
        let places =
            bench.run(tool.reading(folder).args(["-i", "-e"]).arg(program).args(addresses));
        pattern!(r"program\.cpp:(\d+)").captures(&places.ok()?)?[1].parse().ok()
    }
}
