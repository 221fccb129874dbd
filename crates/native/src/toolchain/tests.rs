//! Finding tools on systems that are only described.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use gridlab_judge::{Error, Language};

use super::{BuildError, Launch, Machine, System, Toolchain, Workbench};

struct Described {
    system: System,
    /// Each file, with what it holds or, if it is a program, prints. One that fails has nothing.
    files: &'static [(&'static str, &'static str)],
    /// The one folder on the path.
    path: &'static str,
    has_visual_studio: bool,
    asked: RefCell<Vec<PathBuf>>,
}

fn machine(system: System, files: &'static [(&'static str, &'static str)]) -> Described {
    Described {
        system,
        files,
        path: "/usr/bin",
        has_visual_studio: false,
        asked: RefCell::default(),
    }
}

impl Described {
    fn text(&self, file: &Path) -> Option<&'static str> {
        self.files.iter().find(|(name, _)| Path::new(name) == file).map(|(_, text)| *text)
    }

    fn find(&self, language: Language) -> Result<Box<dyn Toolchain>, Error> {
        super::find(language, self)
    }

    fn advice(&self, language: Language) -> String {
        match self.find(language) {
            Err(Error::System { help, .. }) => help.unwrap().to_string(),
            _ => panic!("{language} was found"),
        }
    }
}

impl Machine for Described {
    fn system(&self) -> System {
        self.system
    }

    fn visual_studio(&self) -> Option<Launch> {
        self.has_visual_studio.then(|| Launch { program: "/VS/cl.exe".into(), ..Launch::default() })
    }

    fn candidates(&self, _variable: &str, names: &[&str]) -> Vec<Launch> {
        let programs =
            names.iter().filter_map(|name| self.program(&Path::new(self.path).join(name)));
        programs.map(|program| Launch { program, ..Launch::default() }).collect()
    }

    fn ask(&self, tool: &Launch, _args: &[&str]) -> Option<String> {
        self.asked.borrow_mut().push(tool.program.clone());
        self.text(&tool.program).filter(|text| !text.is_empty()).map(String::from)
    }

    fn variable(&self, name: &str) -> Option<String> {
        (name == "SystemDrive").then(|| "/c".into())
    }

    fn program(&self, name: &Path) -> Option<PathBuf> {
        self.text(name).map(|_| name.into())
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        Some(path.into())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let all = self.files.iter().flat_map(|(name, _)| Path::new(name).ancestors());
        all.filter(|path| path.parent() == Some(folder)).map(Into::into).collect()
    }

    fn read(&self, file: &Path) -> Option<Vec<u8>> {
        self.text(file).map(Into::into)
    }
}

/// Refuses every program in these words, and keeps the arguments.
struct Refusing(&'static str, RefCell<String>);

impl Workbench for Refusing {
    fn write(&self, _name: &str, _text: &str) -> Result<(), BuildError> {
        Ok(())
    }

    fn run(&self, tool: Launch) -> Result<String, BuildError> {
        self.1.replace(tool.args.join(" ".as_ref()).to_string_lossy().into());
        Err(BuildError::Rejected(self.0.into()))
    }
}

/// The compiler's arguments, and its `words` as they are passed on.
fn build(tools: &dyn Toolchain, words: &'static str) -> (String, String) {
    let bench = Refusing(words, RefCell::default());
    let source = gridlab_judge::Source::new("a.cpp", "", None).unwrap();
    let Err(BuildError::Rejected(log)) =
        tools.build(&source, &source.build_files(), "kit".as_ref(), &bench)
    else {
        panic!()
    };
    (bench.1.take(), log)
}

#[test]
fn the_latest_compiler_that_qt_installed_is_found_and_links_statically() {
    let tools = machine(
        System::Windows,
        &[
            ("/usr/bin/g++", "g++.exe (MinGW.org GCC-6.3.0-1) 6.3.0"),
            ("/c/Qt/Tools/mingw810_64/bin/g++.exe", "g++.exe (x86_64-posix-seh-rev0) 8.1.0"),
            ("/c/Qt/Tools/mingw1310_64/bin/g++.exe", "g++.exe (x86_64-posix-seh-rev1) 13.1.0"),
        ],
    )
    .find(Language::Cpp)
    .unwrap();
    assert!(tools.identity().contains("13.1.0"), "{}", tools.identity());
    assert!(build(&*tools, "").0.contains("-static -Wl,--stack,16777216"));
}

#[test]
fn visual_studios_errors_have_places_as_others_do() {
    let windows = Described { has_visual_studio: true, ..machine(System::Windows, &[]) };
    let words =
        "program.cpp\nprogram.cpp(5,3): error C2143: syntax error: missing ';' before '}'\n";
    let (arguments, log) = build(&*windows.find(Language::Cpp).unwrap(), words);
    assert!(
        arguments.ends_with("/link /STACK:16777216") && !arguments.contains("-W"),
        "{arguments}"
    );
    assert_eq!(log, "program.cpp:5:3: error: syntax error: missing ';' before '}'\n");
}

#[test]
fn the_stores_stub_is_passed_over_for_the_launcher() {
    let windows = machine(
        System::Windows,
        &[("/usr/bin/python", ""), ("/usr/bin/py", "/p/python.exe\n/p\n3.13.1\n")],
    );
    assert_eq!(windows.find(Language::Python).unwrap().identity(), "Python 3.13.1 (/p/python.exe)");
}

#[test]
fn apples_stubs_are_never_started() {
    let mac = machine(
        System::Mac,
        &[("/usr/bin/clang++", ""), ("/usr/bin/python3", ""), ("/usr/bin/javac", "")],
    );
    assert!(mac.advice(Language::Cpp).contains("xcode-select --install"));
    assert!(mac.advice(Language::Python).contains("xcode-select --install"));
    assert!(mac.advice(Language::Java).contains("temurin"));
    assert!(mac.asked.borrow().iter().all(|tool| tool.ends_with("xcode-select")));

    let mac = machine(
        System::Mac,
        &[
            ("/usr/bin/clang++", "Apple clang version 16.0.0"),
            ("/usr/bin/xcode-select", "/Library"),
        ],
    );
    assert!(!build(&*mac.find(Language::Cpp).unwrap(), "").0.contains("--wrap"));
}

#[test]
fn a_jdk_without_a_release_file_is_asked_for_its_version() {
    let conda = machine(
        System::Linux,
        &[("/usr/bin/javac", "java.home = /conda/lib/jvm\n java.version = 21.0.2-internal\n")],
    );
    assert_eq!(
        conda.find(Language::Java).unwrap().identity(),
        "Java 21.0.2-internal (/conda/lib/jvm)"
    );
    let old =
        machine(System::Linux, &[("/usr/bin/javac", "java.home = /old\n java.version = 1.8.0\n")]);
    assert!(old.find(Language::Java).is_err());
}

#[test]
fn each_system_gets_its_own_install_command() {
    let rocky =
        machine(System::Linux, &[("/etc/os-release", "ID=\"rocky\"\nID_LIKE=\"rhel centos\"\n")]);
    assert!(rocky.advice(Language::Cpp).contains("`sudo dnf install gcc-c++`"));
    let mint = machine(System::Linux, &[("/etc/os-release", "ID=linuxmint\nID_LIKE=ubuntu\n")]);
    assert!(mint.advice(Language::Java).contains("`sudo apt install default-jdk`"));
    assert!(machine(System::Windows, &[]).advice(Language::Python).contains("`winget install"));
}
