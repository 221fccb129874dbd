use std::path::{Path, PathBuf};

use gridlab_judge::host::BuildFile;
use gridlab_judge::host::java::HAS_HOOKS;
use gridlab_judge::{Error, Source};
use gridlab_messages::message;

use crate::toolchain::install::Install;
use crate::toolchain::{BuildError, Launch, Machine, System, Toolchain, Workbench, versions};

/// For a JVM that starts quickly, has few threads and writes no files.
const LEAN: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=1", "-Dfile.encoding=UTF-8"];

const OFF_PATH: [&str; 7] = [
    "%ProgramFiles%/Eclipse Adoptium/jdk*/bin/javac.exe",
    "%ProgramFiles%/Java/jdk*/bin/javac.exe",
    "%ProgramFiles%/Microsoft/jdk*/bin/javac.exe",
    "%USERPROFILE%/.jdks/*/bin/javac.exe",
    "/Library/Java/JavaVirtualMachines/*/Contents/Home/bin/javac",
    "%HOME%/Library/Java/JavaVirtualMachines/*/Contents/Home/bin/javac",
    "/opt/homebrew/opt/openjdk*/bin/javac",
];

const INSTALL: Install = Install {
    packages: ["default-jdk", "java-devel", "jdk-openjdk", "java-devel", "openjdk21"],
    macos: ("brew install --cask temurin", Some("https://adoptium.net")),
    windows: "winget install EclipseAdoptium.Temurin.21.JDK",
};

struct Java {
    bin: PathBuf,
    readable: Vec<PathBuf>,
    identity: String,
}

pub(super) fn find(machine: &dyn Machine) -> Result<Box<dyn Toolchain>, Error> {
    let in_home = machine.variable("JAVA_HOME").map(|home| format!("{home}/bin/javac"));
    let names: Vec<&str> = ["javac"].into_iter().chain(in_home.as_deref()).collect();
    let mut candidates = machine.candidates("JAVAC", &names);
    candidates.extend(machine.off_path("JAVAC", &OFF_PATH));
    if machine.system() == System::Mac {
        // Apple's stub opens a dialog where there is no JDK. Any real one is among the others.
        candidates.retain(|javac| !javac.program.starts_with("/usr/bin"));
    }
    match candidates.iter().find_map(|javac| probe(javac, machine)) {
        Some(java) => Ok(Box::new(java)),
        None => Err(machine.missing(message!("native-tool-java"), "JAVAC", INSTALL)),
    }
}

/// The JDK that `javac` belongs to, if it is new enough.
fn probe(javac: &Launch, machine: &dyn Machine) -> Option<Java> {
    let (home, version) = as_released(javac, machine).or_else(|| as_told(javac, machine))?;
    if versions::numbers_in(&version).first() < Some(&11) {
        return None;
    }
    // Distributions keep the JDK's settings under /etc.
    let mut readable = machine.list("/etc".as_ref());
    readable.retain(|path| path.to_string_lossy().starts_with("/etc/java"));
    if let Some(prefix) = home.ancestors().nth(2).filter(|_| home.ends_with("lib/jvm")) {
        readable.extend(machine.installed_under(prefix));
    }
    readable.extend(["/etc/crypto-policies".into(), home.clone()]);
    let identity = format!("Java {version} ({})", home.display());
    Some(Java { bin: home.join("bin"), readable, identity })
}

/// The JDK's home and version, from its `release` file.
fn as_released(javac: &Launch, machine: &dyn Machine) -> Option<(PathBuf, String)> {
    let home = machine.resolve(&javac.program)?.parent()?.parent()?.to_owned();
    let release = String::from_utf8(machine.read(&home.join("release"))?).ok()?;
    Some((home, pattern!(r#"JAVA_VERSION="([^"]+)"#).captures(&release)?[1].into()))
}

/// The same from the tool itself, which takes longer. It may be a stand-in, or lack that file.
fn as_told(javac: &Launch, machine: &dyn Machine) -> Option<(PathBuf, String)> {
    let settings = machine.ask(javac, &["-J-XshowSettings:properties", "-version"])?;
    let home = pattern!(r"java\.home = (.+)").captures(&settings)?[1].trim().into();
    Some((home, pattern!(r"java\.version = (\S+)").captures(&settings)?[1].into()))
}

impl Java {
    fn tool(&self, name: &str) -> Launch {
        Launch {
            program: self.bin.join(name),
            readable: self.readable.clone(),
            ..Launch::default()
        }
    }

    fn javac(&self) -> Launch {
        let for_jvm =
            LEAN.iter().chain(&["-Xmx512m", "-XX:TieredStopAtLevel=1", "-Duser.language=en"]);
        // Plain concatenation links a hundred times sooner, and every case links anew.
        let flags =
            ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline", "-d", "."];
        self.tool("javac").args(for_jvm.map(|flag| format!("-J{flag}"))).args(flags)
    }
}

impl Toolchain for Java {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn readable(&self) -> &[PathBuf] {
        &self.readable
    }

    fn build_kit(&self, bench: &dyn Workbench) -> Result<(), BuildError> {
        let classes = [
            "Robot", "Driver", "Wire", "StandIn", "Keyboard", "Program", "Runner", "Recorder",
            "Values",
        ];
        bench.run(self.javac().args(classes.map(|class| format!("{class}.java")))).map(drop)
    }

    fn build(
        &self,
        source: &Source,
        files: &[BuildFile],
        kit: &Path,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError> {
        let units = || files.iter().filter(|file| file.is_unit).map(|file| &file.path);
        let javac = self.javac().reading(kit).args(["-sourcepath", "none", "-cp"]).arg(kit);
        let rename = |error: BuildError, (index, path): (usize, &String)| {
            error.renaming(path, &source.build_name(index))
        };
        let all_errors: &[&str] =
            if source.holds_variants() { &["-Xmaxerrs", "1000"] } else { &[] };
        let built = bench.run(javac.args(all_errors).args(units()));
        built.map(drop).map_err(|error| units().enumerate().fold(error, rename))
    }

    fn launch(
        &self,
        kit: &Path,
        folder: &Path,
        memory_bytes: u64,
        machine: &dyn Machine,
    ) -> Launch {
        // By default, a JVM that has thrown the same exception often leaves out its line.
        let java = self.tool("java").args(LEAN).args(["-XX:-OmitStackTraceInFastThrow"]);
        // Its own warnings would go to standard output, which is the judge's channel.
        let java = java.args(["-Xlog:disable", "-XX:+DisplayVMOutputToStderr"]);
        let java =
            java.args(["-XX:TieredStopAtLevel=1", "-Duser.language=en", "-Duser.country=US"]);
        // This makes a JVM start later, so only a program that needs it gets it.
        let opens_hooks = ["--add-opens=java.base/java.lang=ALL-UNNAMED", "-Dgridlab.hooks=true"];
        let has_hooks = machine.read(&folder.join(HAS_HOOKS)).is_some();
        let java = if has_hooks { java.args(opens_hooks) } else { java };
        let java =
            java.args([format!("-Xmx{}m", memory_bytes >> 20), "-Xms16m".into(), "-cp".into()]);
        java.arg(kit).arg("gridlab.Runner").arg(folder)
    }

    fn runtime_bytes(&self) -> Option<u64> {
        Some(384 << 20)
    }
}
