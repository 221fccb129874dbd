//! How a program of C or C++ is built, on a computer and in a browser alike.

use crate::language::{Checks, Language, Source};

/// `bits/stdc++.h`, for the compilers that lack it.
pub const EVERY_HEADER: &str = include_str!("include/bits/stdc++.h");

const QT_HEADERS: &str = "QApplication QChar QCoreApplication QDebug QList QMainWindow QObject QPair \
    QString QThread QVector QWidget QtCore/QCoreApplication QtCore/QDebug QtCore/QString \
    QLabel QMap QMessageBox QPoint QQueue QSet QStack QStringList QTextStream QTime QTimer \
    QByteArray QHash QLocale QRandomGenerator QStringBuilder QVariant QtAlgorithms \
    QtCore/QtMath QtCore/qmath.h QtDebug QtGlobal QtGui QtMath QtWidgets/QApplication \
    qapplication.h qdebug.h qmath.h qstring.h";

const WARNINGS: [&str; 4] = ["-Wall", "-Wextra", "-Wshadow", "-Wfloat-conversion"];

/// What newer compilers refuse in C, and older ones only warned of.
const OLD_C: [&str; 7] = [
    "-Wno-unknown-warning-option",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=int-conversion",
    "-Wno-error=return-mismatch",
];

/// The flags that add `checks`. They change no header, so precompiled ones still serve.
pub fn check_flags(checks: Checks) -> Vec<&'static str> {
    let always = [
        "-include",
        "gridlab_checks.h",
        "-w",
        "-fsanitize=signed-integer-overflow,shift-exponent,integer-divide-by-zero,null,vla-bound",
        "-fno-sanitize-recover=all",
    ];
    match checks {
        Checks::None => Vec::new(),
        Checks::Traps => always.into(),
        Checks::Sanitizers => {
            [&always[..], &["-fsanitize=address", "-DGRIDLAB_ADDRESSES"]].concat()
        }
    }
}

/// One way to compile a program.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// C or C++. If that is not the program's own, the compiler's refusal is not reported.
    pub language: Language,
    /// All but those that name the language and its standard.
    pub flags: Vec<&'static str>,
}

impl Attempt {
    /// What makes g++ or clang++ read the files that follow as its language.
    pub fn language_flags(&self) -> &'static [&'static str] {
        if self.language == Language::C { &["-xc", "-std=gnu17"] } else { &["-xc++"] }
    }
}

/// The kinds of C++ compiler, whose flags differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compiler {
    /// g++.
    Gcc,
    /// clang++.
    Clang,
}

/// The path and text of each header that only stands for another. They go beside the client's
/// files. That folder is searched for headers, and then its folder `qt`.
pub fn forwarding_headers() -> impl Iterator<Item = (String, &'static str)> {
    let in_qt = QT_HEADERS.split_whitespace().map(|header| format!("qt/{header}"));
    // These two are folders in the list above.
    let folders = ["QtCore", "QtWidgets"].map(String::from);
    // On Windows a name's case does not matter, and Visual Studio's projects have the other two.
    let of_windows = [
        ("qt/Windows.h", "#include <windows.h>\n"),
        ("stdafx.h", "#include <stdio.h>\n"),
        ("pch.h", "#include <stdio.h>\n"),
    ];
    let of_qt = in_qt.chain(folders).map(|path| (path, "#include <qt.h>\n"));
    of_qt.chain(of_windows.map(|(path, text)| (path.into(), text)))
}

/// The ways to compile a program. Each is tried if it does not compile by the one before.
pub fn attempts(source: &Source, compiler: Compiler) -> Vec<Attempt> {
    // The lab builds unoptimised, where a loop that does nothing still runs for ever and a
    // missing `return` does no harm. A robot's speed does not matter.
    let mut imports = source.files().iter().flat_map(|file| file.outline().imports);
    let drives_robot =
        imports.any(|import| matches!(&*import.path, "robot.h" | "maingamewindow.h"));
    let optimising: &[&str] = match (drives_robot, compiler) {
        (true, Compiler::Gcc) => &["-Wmaybe-uninitialized"],
        (true, Compiler::Clang) => &[],
        (false, Compiler::Gcc) => &["-O2", "-fno-finite-loops"],
        (false, Compiler::Clang) => &["-O2"],
    };
    let usual = match (source.holds_variants(), compiler) {
        (true, Compiler::Gcc) => vec!["-w", "-fno-diagnostics-show-caret"],
        (true, Compiler::Clang) => vec!["-w", "-ferror-limit=0", "-fno-caret-diagnostics"],
        (false, _) => [optimising, &WARNINGS].concat(),
    };
    let as_cpp = |flags| Attempt { language: Language::Cpp, flags };
    if source.language == Language::C {
        let lenience: &[&str] = match compiler {
            Compiler::Gcc => &["-fcommon", "-fpermissive"],
            Compiler::Clang => &OLD_C,
        };
        let as_c = Attempt { language: Language::C, flags: [&usual, lenience].concat() };
        // Some write C for a C++ compiler: `bool` without its header, a type without `struct`.
        let may_be_cpp = Language::of_name(source.name()) == Some(Language::C);
        return [as_c].into_iter().chain(may_be_cpp.then(|| as_cpp(usual))).collect();
    }
    let may_use_qt_words = source.mentions("foreach")
        || source.mentions("forever")
        || source.mentions("QTextStream") && source.mentions("endl");
    let with_qt_words = may_use_qt_words.then(|| [&usual[..], &["-DGRIDLAB_QT_WORDS"]].concat());
    [usual].into_iter().chain(with_qt_words).map(as_cpp).collect()
}
