use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridlab_judge::host::BuildFile;
use gridlab_judge::{Error, Source};
use gridlab_messages::message;

use crate::toolchain::install::Install;
use crate::toolchain::{
    BuildError, Launch, Machine, STACK_BYTES, System, Toolchain, Workbench, versions,
};

const OLDEST: [u32; 2] = [1, 63];

const OFF_PATH: [&str; 2] = ["%HOME%/.cargo/bin/rustc", "%USERPROFILE%/.cargo/bin/rustc.exe"];

const INSTALL: Install = Install {
    packages: ["rustc", "rust", "rust", "rust", "rust"],
    macos: ("brew install rust", Some("https://rustup.rs")),
    windows: "winget install Rustlang.Rustup",
};

struct Rust {
    compiler: Launch,
    identity: String,
}

pub(super) fn find(machine: &dyn Machine) -> Result<Box<dyn Toolchain>, Error> {
    // rustup's `rustc` is a proxy that needs the home folder; the real one is in the sysroot.
    let probe = |proxy: Launch| {
        let sysroot = PathBuf::from(machine.ask(&proxy, &["--print", "sysroot"])?.lines().next()?);
        let program = machine.program(&sysroot.join("bin/rustc")).unwrap_or(proxy.program);
        let readable = machine.installed_under(&sysroot);
        let mut compiler = Launch { program, readable, ..Launch::default() };
        let details = machine.ask(&compiler, &["--version", "--verbose"])?;
        let version = details.lines().next()?;
        if versions::numbers_in(version)[..] < OLDEST[..] {
            return None;
        }
        let identity = format!("{version} ({})", compiler.program.display());
        if details.contains("-windows-msvc") {
            compiler = compiler.arg(format!("-Clink-arg=/STACK:{STACK_BYTES}"));
        } else if details.contains("-windows-") {
            compiler = compiler.arg(format!("-Clink-arg=-Wl,--stack,{STACK_BYTES}"));
        } else if machine.system() == System::Linux
            && let Some(linker) = machine.program("cc".as_ref())
        {
            compiler.readable.extend(machine.installed_with(&linker));
            compiler = compiler.arg(joined("-Clinker=", &linker)).env("CCACHE_DISABLE", "1");
        }
        let flags = ["--edition=2021", "--color=never", "-Copt-level=2", "-Coverflow-checks=on"];
        Some(Rust { compiler: compiler.args(flags).arg("-Ccodegen-units=1"), identity })
    };
    let mut candidates = machine.candidates("RUSTC", &["rustc"]);
    candidates.extend(machine.off_path("RUSTC", &OFF_PATH));
    match candidates.into_iter().find_map(probe) {
        Some(rust) => Ok(Box::new(rust)),
        None => Err(machine.missing(message!("native-tool-rust"), "RUSTC", INSTALL)),
    }
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}

impl Toolchain for Rust {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn readable(&self) -> &[PathBuf] {
        &self.compiler.readable
    }

    fn build_kit(&self, bench: &dyn Workbench) -> Result<(), BuildError> {
        let library = ["--crate-type=rlib", "--crate-name=robot", "lib.rs"];
        let compiler = Launch { moves_own_files: true, ..self.compiler.clone() };
        bench.run(compiler.args(library)).map(drop)
    }

    fn build(
        &self,
        source: &Source,
        files: &[BuildFile],
        kit: &Path,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError> {
        // The runner must be linked even if the program never names the robot.
        const LINK: &str = "extern crate robot as _;";
        let text = &files[0].text;
        bench.write("program.rs", &format!("{text}\n{LINK}\n"))?;
        let names = files.iter().enumerate().skip(1).map(|(index, file)| {
            let path: PathBuf = file.path.split('/').collect();
            format!("--remap-path-prefix={}={}", path.display(), source.build_name(index))
        });
        let robot = joined("--extern=robot=", &kit.join("librobot.rlib"));
        let compiler = self.compiler.clone().reading(kit).arg(robot).args(names);
        let hurry: &[&str] =
            if source.holds_variants() { &["-Copt-level=0", "-Awarnings"] } else { &[] };
        let compiler = compiler.args(hurry).args(["-Cstrip=symbols", "program.rs"]);
        match bench.run(compiler.clone()) {
            // An error at the file's end quotes that line, so ask again without it.
            Err(BuildError::Rejected(log)) if log.contains(LINK) => {
                bench.write("program.rs", text)?;
                bench.run(compiler).and(Err(BuildError::Rejected(log)))
            }
            built => built.map(drop),
        }
    }

    fn launch(
        &self,
        _kit: &Path,
        folder: &Path,
        _memory_bytes: u64,
        _machine: &dyn Machine,
    ) -> Launch {
        Launch::executable_in(folder)
    }
}
