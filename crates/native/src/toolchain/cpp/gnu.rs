//! g++, and clang++, which takes the same flags.

use std::path::{Path, PathBuf};

use gridlab_judge::Language;
use gridlab_judge::host::cpp::{Compiler, check_flags};
use gridlab_judge::host::{Checks, locations_in};
use gridlab_judge::{Location, Source};

use super::{Kit, Make, first_success};
use crate::toolchain::{BuildError, Launch, Machine, STACK_BYTES, System, Workbench, versions};

const OLDEST_GCC: u32 = 8;
/// The first g++ that assumes every loop to end, unless it is told not to.
const GCC_WITH_FINITE_LOOPS: u32 = 10;
/// The first gcc that refuses old-style C, unless it is told not to.
const GCC_WITH_STRICT_C: u32 = 14;

/// The kit's file of flags that choose gold, which links a small program in a third of the time.
/// It is empty if g++ cannot use gold.
const QUICK_LINKER: &str = "linker.flags";

pub(super) struct Gnu {
    compiler: Launch,
    identity: String,
    kind: Compiler,
    major_version: u32,
    system: System,
}

impl Gnu {
    pub fn probe(mut compiler: Launch, machine: &dyn Machine) -> Option<Self> {
        let system = machine.system();
        if system == System::Windows {
            // Its parts find their libraries only through the path.
            let (beside, rest) = (compiler.program.parent()?.display(), machine.variable("PATH"));
            let path = format!("{beside};{}", rest.unwrap_or_default());
            compiler = compiler.env("PATH", path);
        }
        let version = machine.ask(&compiler, &["--version"])?;
        let title = version.lines().next()?;
        let kind = if version.contains("clang") { Compiler::Clang } else { Compiler::Gcc };
        let number = pattern!(r"(\)|version) \d+\.\d+").find(title);
        let major_version =
            number.map_or(u32::MAX, |number| versions::numbers_in(number.as_str())[0]);
        // Such a clang has Visual Studio's library and linker, which its own compiler suits better.
        if kind == Compiler::Gcc && major_version < OLDEST_GCC || version.contains("-windows-msvc")
        {
            return None;
        }
        compiler.readable = machine.installed_with(&compiler.program);
        let flags: Vec<_> = compiler.args.iter().map(|flag| flag.to_string_lossy()).collect();
        let identity = format!("{title} ({}) {}", compiler.program.display(), flags.join(" "));
        // Some versions of addr2line confuse the files of DWARF 5.
        let ours =
            ["-std=gnu++17", "-gdwarf-4", "-g1", "-pipe", "-pthread", "-fdiagnostics-color=never"];
        let has_standard = flags.iter().any(|flag| flag.starts_with("-std="));
        let compiler = compiler.env("CCACHE_DISABLE", "1").args(&ours[usize::from(has_standard)..]);
        Some(Self { compiler, identity: identity.trim_end().into(), kind, major_version, system })
    }

    fn knows(&self, flag: &str) -> bool {
        match flag {
            "-fno-finite-loops" => self.major_version >= GCC_WITH_FINITE_LOOPS,
            "-fpermissive" => self.major_version >= GCC_WITH_STRICT_C,
            _ => true,
        }
    }

    /// Whether the linker can send the program's calls of `exit` to the runner.
    fn can_wrap(&self) -> bool {
        self.system == System::Linux || self.system == System::Windows && self.kind == Compiler::Gcc
    }

    fn may_use_gold(&self) -> bool {
        self.system == System::Linux && self.kind == Compiler::Gcc
    }

    fn link_flags(&self) -> Vec<String> {
        let mut flags = match self.system {
            System::Linux => vec![],
            System::Mac => vec![format!("-Wl,-stack_size,{STACK_BYTES:#x}")],
            System::Windows => vec!["-static".into(), format!("-Wl,--stack,{STACK_BYTES}")],
        };
        if self.can_wrap() {
            let at_exit = if self.system == System::Windows { "atexit" } else { "__cxa_atexit" };
            flags.push(format!("-Wl,--wrap=exit,--wrap={at_exit}"));
        }
        flags
    }
}

impl Make for Gnu {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn readable(&self) -> &[PathBuf] {
        &self.compiler.readable
    }

    fn build_runner(&self, bench: &dyn Workbench) -> Result<(), BuildError> {
        let compiler = self.compiler.clone().args(self.can_wrap().then_some("-DGRIDLAB_RESTORES"));
        bench.run(compiler.args(["-O1", "-g0", "-c", "runner.cpp"]))?;
        if self.kind == Compiler::Gcc {
            // Lab programs begin with this header, and g++ takes the precompiled one if it can.
            let header =
                ["-I.", "-x", "c++-header", "qt/QApplication", "-o", "qt/QApplication.gch"];
            bench.run(self.compiler.clone().args(header))?;
        }
        if self.may_use_gold() {
            let gold = "-fuse-ld=gold";
            let works = bench.run(self.compiler.clone().args([gold, "-Wl,--version"])).is_ok();
            bench.write(QUICK_LINKER, if works { gold } else { "" })?;
        }
        Ok(())
    }

    fn compile(
        &self,
        source: &Source,
        units: &[String],
        kit: Kit,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError> {
        let mut compiler = self.compiler.clone().reading(kit.0);
        for folder in kit.headers() {
            compiler = compiler.arg("-I").arg(folder);
        }
        let compiler = compiler.arg("-idirafter").arg(kit.spare_headers());
        first_success(source, self.kind, |mut attempt| {
            attempt.flags.retain(|flag| self.knows(flag));
            let mut compiler = compiler.clone();
            if attempt.language == Language::C {
                compiler.args.retain(|flag| !flag.to_string_lossy().starts_with("-std="));
            }
            let compiler = compiler.args(&attempt.flags).args(checking(source.checks));
            // g++ takes each `.c` file for C++, unless the language is named just before it.
            let named = |unit| attempt.language_flags().iter().copied().chain([unit]);
            let add_units =
                |compiler: Launch| compiler.args(units.iter().map(String::as_str).flat_map(named));
            let runner = kit.0.join("runner.o");
            // The runner's constructor must be the first to run, and Windows runs them from the last.
            let compiler = match self.system {
                System::Windows => add_units(compiler).arg("-xnone").arg(runner),
                System::Linux | System::Mac => add_units(compiler.arg(runner)),
            };
            let compiler = compiler.args(self.link_flags()).args(["-o", "program"]);
            if self.may_use_gold() {
                let flags = format!("@{}", kit.0.join(QUICK_LINKER).display());
                match bench.run(compiler.clone().arg(flags)) {
                    // The usual linker has the last word, since its errors are the ones explained.
                    Err(BuildError::Rejected(log)) if log.contains("collect2") => {}
                    built => return built,
                }
            }
            bench.run(compiler)
        })
    }

    fn locate(
        &self,
        program: &Path,
        frames: &[u64],
        bench: &dyn Workbench,
        machine: &dyn Machine,
    ) -> Option<Location> {
        let base = image_base(&machine.read(program)?)?;
        let beside = self.compiler.program.with_file_name("addr2line");
        let tool =
            machine.candidates("ADDR2LINE", &["addr2line", beside.to_str()?]).into_iter().next()?;
        let tool = Launch { readable: machine.installed_with(&tool.program), ..tool };
        let addresses = frames.iter().map(|frame| format!("{:x}", frame.saturating_add(base)));
        let lines =
            bench.run(tool.reading(program).args(["-i", "-e"]).arg(program).args(addresses));
        let lines = lines.ok()?;
        locations_in(&lines, "cpp").chain(locations_in(&lines, "c")).next()
    }
}

fn checking(checks: Checks) -> Vec<&'static str> {
    let own: &[&str] = match checks {
        Checks::None => &[],
        // An optimiser would merge the lines of the checks, and take longer.
        Checks::Traps => &["-O0", "-fsanitize-undefined-trap-on-error"],
        Checks::Sanitizers => &["-O0"],
    };
    [&check_flags(checks), own].concat()
}

/// The address that the debugging information gives to the start of the executable with this `head`.
fn image_base(head: &[u8]) -> Option<u64> {
    let word = |at: usize| Some(u32::from_le_bytes(*head.get(at..)?.first_chunk()?));
    if !head.starts_with(b"MZ") {
        let has_fixed_address = head.get(16) == Some(&2);
        return Some(if has_fixed_address { 0x40_0000 } else { 0 });
    }
    let optional_header = word(0x3c)? as usize + 24;
    let (low, high) = (word(optional_header + 24)?, word(optional_header + 28)?);
    let is_64_bit = word(optional_header)? & 0xffff == 0x20b;
    Some(if is_64_bit { u64::from(high) << 32 | u64::from(low) } else { high.into() })
}
