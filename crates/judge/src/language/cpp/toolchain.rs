use std::path::{Path, PathBuf};

use crate::Error;
use crate::language::toolchain::Install;
use crate::language::{Aside, BuildError, Language, Launch, Machine, Toolchain, Workbench};

/// The Qt headers that lab programs include. Each is `qt.h`.
const QT_HEADERS: &str = "QApplication QChar QCoreApplication QDebug QList QMainWindow QObject QPair \
    QString QThread QVector QWidget QtCore/QCoreApplication QtCore/QDebug QtCore/QString \
    QLabel QMap QMessageBox QPoint QQueue QSet QStack QStringList QTextStream QTime QTimer \
    QByteArray QHash QLocale QRandomGenerator QStringBuilder QVariant QtAlgorithms \
    QtCore/QtMath QtCore/qmath.h QtDebug QtGlobal QtGui QtMath QtWidgets/QApplication \
    qapplication.h qdebug.h qmath.h qstring.h";

struct Cpp {
    compiler: Launch,
    identity: String,
    is_gcc: bool,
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
        Some(Cpp { compiler, identity, is_gcc: !version.contains("clang") })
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

impl Toolchain for Cpp {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn readable(&self) -> &[PathBuf] {
        &self.compiler.readable
    }

    fn build_kit(&self, bench: &dyn Workbench) -> Result<(), BuildError> {
        for header in QT_HEADERS.split_whitespace() {
            bench.write(&format!("qt/{header}"), "#include <qt.h>\n")?;
        }
        // These two are folders in the list above.
        for header in ["QtCore", "QtWidgets"] {
            bench.write(header, "#include <qt.h>\n")?;
        }
        bench.run(self.compiler.clone().args(["-O1", "-g0", "-c", "runner.cpp"]))?;
        if self.is_gcc {
            // Lab programs begin with this header, and g++ takes the precompiled one if it can.
            let header =
                ["-I.", "-x", "c++-header", "qt/QApplication", "-o", "qt/QApplication.gch"];
            bench.run(self.compiler.clone().args(header))?;
        }
        Ok(())
    }

    fn build(&self, text: &str, kit: &Path, bench: &dyn Workbench) -> Result<(), BuildError> {
        bench.write("program.cpp", text)?;
        // The lab builds unoptimised, where a loop that does nothing still runs for ever and a
        // missing `return` does no harm. A robot's speed does not matter.
        let code = Language::Cpp.blank(text, Aside::Comments);
        let drives_robot = code.contains("robot.h") || code.contains("maingamewindow.h");
        let compiler = self.compiler.clone().reading(kit);
        let compiler = match (drives_robot, self.is_gcc) {
            (true, true) => compiler.arg("-Wmaybe-uninitialized"),
            (true, false) => compiler,
            (false, true) => compiler.args(["-O2", "-fno-finite-loops"]),
            (false, false) => compiler.arg("-O2"),
        };
        let compiler = compiler.arg("-I").arg(kit).arg("-I").arg(kit.join("qt"));
        let warnings = ["-Wuninitialized", "-Wreturn-type", "-Wempty-body", "-Wparentheses"];
        let compiler = compiler.args(warnings).arg("program.cpp").arg(kit.join("runner.o"));
        let compiler = compiler.args(["-o", "program"]);
        let may_use_qt_words = pattern!(r"\bfore(ach|ver)\b").is_match(&code)
            || code.contains("QTextStream") && code.contains("endl");
        match bench.run(compiler.clone()) {
            Err(BuildError::Rejected(_)) if may_use_qt_words => {
                bench.run(compiler.arg("-DGRIDLAB_QT_WORDS")).map(drop)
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
