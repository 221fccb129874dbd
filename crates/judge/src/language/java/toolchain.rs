use std::path::{Path, PathBuf};

use crate::Error;
use crate::language::toolchain::Install;
use crate::language::{Aside, BuildError, Language, Launch, Machine, Toolchain, Workbench, spaces};

/// For a JVM that starts quickly, has few threads and writes no files.
const LEAN: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=1", "-Dfile.encoding=UTF-8"];
/// Holds the name of the class that the file is named for.
const MAIN: &str = "main-class";

struct Java {
    bin: PathBuf,
    readable: Vec<PathBuf>,
    identity: String,
}

pub(super) fn find(machine: &dyn Machine) -> Result<Box<dyn Toolchain>, Error> {
    let in_home = machine.variable("JAVA_HOME").map(|home| format!("{home}/bin/javac"));
    let names: Vec<&str> = ["javac"].into_iter().chain(in_home.as_deref()).collect();
    let install = Install {
        linux: "run `sudo apt install default-jdk` or `sudo dnf install java-devel`",
        macos: "get a JDK from https://adoptium.net",
        windows: "get a JDK from https://adoptium.net",
    };
    match machine.candidates("JAVAC", &names).iter().find_map(|javac| probe(javac, machine)) {
        Some(java) => Ok(Box::new(java)),
        None => {
            Err(machine.missing("a Java compiler (javac) of version 11 or later", "JAVAC", install))
        }
    }
}

/// The JDK that `javac` belongs to, if it is new enough.
fn probe(javac: &Launch, machine: &dyn Machine) -> Option<Java> {
    let home = home_of(javac, machine)?;
    let release = String::from_utf8(machine.read(&home.join("release"))?).ok()?;
    let version = pattern!(r#"JAVA_VERSION="((\d+)[^"]*)"#).captures(&release)?;
    if version[2].parse::<u32>().ok()? < 11 {
        return None;
    }
    // Distributions keep the JDK's settings under /etc.
    let mut readable = machine.list("/etc".as_ref());
    readable.retain(|path| path.to_string_lossy().starts_with("/etc/java"));
    if let Some(prefix) = home.ancestors().nth(2).filter(|_| home.ends_with("lib/jvm")) {
        readable.extend(machine.installed_under(prefix));
    }
    readable.extend(["/etc/crypto-policies".into(), home.clone()]);
    let identity = format!("Java {} ({})", &version[1], home.display());
    Some(Java { bin: home.join("bin"), readable, identity })
}

fn home_of(javac: &Launch, machine: &dyn Machine) -> Option<PathBuf> {
    let beside = machine.resolve(&javac.program)?.parent()?.parent()?.to_owned();
    if machine.read(&beside.join("release")).is_some() {
        return Some(beside);
    }
    // macOS has stubs in place of links, so only Java itself knows where it lives.
    let settings = machine.ask(javac, &["-J-XshowSettings:properties", "-version"])?;
    Some(pattern!(r"java\.home = (.+)").captures(&settings)?[1].trim().into())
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
        bench
            .run(self.javac().args(["Robot.java", "Wire.java", "Program.java", "Runner.java"]))
            .map(drop)
    }

    fn build(&self, text: &str, kit: &Path, bench: &dyn Workbench) -> Result<(), BuildError> {
        // A class in a package could not see `Robot`, and a public one must have its file's name.
        let code = Language::Java.blank(text, Aside::CommentsAndLiterals);
        let mut text = text.to_owned();
        if let Some(package) =
            pattern!(r"^\s*(package\s+[^;]+;)").captures(&code).and_then(|found| found.get(1))
        {
            text.replace_range(package.range(), &spaces(package.as_str()));
        }
        let public = pattern!(
            r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|record|interface)\s+([^\s<({/\\.]{1,100})"
        );
        let depth = |at: usize| {
            code[..at].matches('{').count() as isize - code[..at].matches('}').count() as isize
        };
        let top_level = public.captures_iter(&code).take(100).filter_map(|found| found.get(1));
        let main = top_level
            .into_iter()
            .find(|name| depth(name.start()) == 0)
            .map_or("Main", |name| name.as_str());
        let file = format!("./{main}.java");
        bench.write(&file, &text)?;
        bench.write(MAIN, main)?;
        let javac =
            self.javac().reading(kit).args(["-sourcepath", "none", "-cp"]).arg(kit).arg(&file);
        bench.run(javac).map(drop).map_err(|error| error.renaming(&file, "program.java"))
    }

    fn launch(
        &self,
        kit: &Path,
        folder: &Path,
        memory_bytes: u64,
        machine: &dyn Machine,
    ) -> Launch {
        let main = machine.read(&folder.join(MAIN)).unwrap_or_default();
        let main = String::from_utf8(main).unwrap_or_default();
        // By default, a JVM that has thrown the same exception often leaves out its line.
        let java = self.tool("java").args(LEAN).args(["-XX:-OmitStackTraceInFastThrow"]);
        // Its own warnings would go to standard output, which is the judge's channel.
        let java = java.args(["-Xlog:disable", "-XX:+DisplayVMOutputToStderr"]);
        let java =
            java.args(["-XX:TieredStopAtLevel=1", "-Duser.language=en", "-Duser.country=US"]);
        let java =
            java.args([format!("-Xmx{}m", memory_bytes >> 20), "-Xms16m".into(), "-cp".into()]);
        java.arg(kit).arg("gridlab.Runner").arg(folder).arg(main)
    }

    fn runtime_bytes(&self) -> Option<u64> {
        Some(384 << 20)
    }
}
