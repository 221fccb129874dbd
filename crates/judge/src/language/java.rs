use std::path::{Path, PathBuf};

use super::{Aside, Description, Language, Toolchain, spaces, tools};
use crate::Error;
use crate::build::{BuildError, Workbench};
use crate::exercise::Limits;
use crate::os::Launch;

pub(super) const DESCRIPTION: Description = Description {
    name: "java",
    title: "Java",
    extensions: &["java"],
    line_comment: "//",
    block_comments: &[("/*", "*/")],
    string_quotes: "\"",
    debian: ("javac", "default-jdk-headless"),
    signs: &["static void main", "Robot.canMove", "import java."],
    find,
};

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

fn find() -> Result<Box<dyn Toolchain>, Error> {
    let probe = |javac: Launch| {
        // macOS has stubs in place of links, so only Java itself knows where it lives.
        let beside = javac.program.canonicalize().ok()?.parent()?.parent()?.to_owned();
        let home = if beside.join("release").is_file() { beside } else { ask_home(&javac)? };
        let release = std::fs::read_to_string(home.join("release")).ok()?;
        let version = pattern!(r#"JAVA_VERSION="((\d+)[^"]*)"#).captures(&release)?;
        let identity = format!("Java {} ({})", &version[1], home.display());
        // Distributions keep the JDK's settings under /etc.
        let etc = std::fs::read_dir("/etc").into_iter().flatten().flatten();
        let settings = etc.filter(|it| it.file_name().to_string_lossy().starts_with("java"));
        let around = home.ancestors().nth(2).filter(|_| home.ends_with("lib/jvm"));
        let mut readable: Vec<_> = settings.map(|it| it.path()).collect();
        readable.extend(around.map(tools::installed_under).unwrap_or_default());
        readable.extend(["/etc/crypto-policies".into(), home.clone()]);
        (version[2].parse::<u32>().ok()? >= 11).then(|| Java {
            bin: home.join("bin"),
            readable,
            identity,
        })
    };
    let in_home = std::env::var("JAVA_HOME").ok().filter(|home| !home.is_empty());
    let in_home = in_home.map(|home| format!("{home}/bin/javac"));
    let names: Vec<&str> = ["javac"].into_iter().chain(in_home.as_deref()).collect();
    let install = [
        "run `sudo apt install default-jdk` or `sudo dnf install java-devel`",
        "get a JDK from https://adoptium.net",
        "get a JDK from https://adoptium.net",
    ];
    match tools::candidates("JAVAC", &names).into_iter().find_map(probe) {
        Some(java) => Ok(Box::new(java)),
        None => {
            Err(tools::missing("a Java compiler (javac) of version 11 or later", "JAVAC", install))
        }
    }
}

fn ask_home(javac: &Launch) -> Option<PathBuf> {
    let settings = tools::ask(javac, &["-J-XshowSettings:properties", "-version"])?;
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

    fn build_kit(&self, bench: &Workbench) -> Result<(), BuildError> {
        bench
            .run(self.javac().args(["Robot.java", "Wire.java", "Program.java", "Runner.java"]))
            .map(drop)
    }

    fn build(&self, text: &str, kit: &Path, bench: &Workbench) -> Result<(), BuildError> {
        // A class in a package could not see `Robot`, and a public one must have its file's name.
        let code = Language::Java.blank(text, Aside::CommentsAndLiterals);
        let mut text = text.to_owned();
        if let Some(package) =
            pattern!(r"^\s*(package\s+[^;]+;)").captures(&code).and_then(|it| it.get(1))
        {
            text.replace_range(package.range(), &spaces(package.as_str()));
        }
        let public = pattern!(
            r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|record|interface)\s+([^\s<({/\\.]{1,100})"
        );
        let depth = |at: usize| {
            code[..at].matches('{').count() as isize - code[..at].matches('}').count() as isize
        };
        let top_level = public.captures_iter(&code).take(100).filter_map(|it| it.get(1));
        let main = top_level
            .into_iter()
            .find(|name| depth(name.start()) == 0)
            .map_or("Main", |it| it.as_str());
        let file = format!("./{main}.java");
        bench.write(&file, &text)?;
        bench.write(MAIN, main)?;
        let javac =
            self.javac().reading(kit).args(["-sourcepath", "none", "-cp"]).arg(kit).arg(&file);
        bench.run(javac).map(drop).map_err(|error| error.renaming(&file, "program.java"))
    }

    fn launch(&self, kit: &Path, folder: &Path, limits: Limits) -> Launch {
        let main = std::fs::read_to_string(folder.join(MAIN)).unwrap_or_default();
        // By default, a JVM that has thrown the same exception often leaves out its line.
        let java = self.tool("java").args(LEAN).args(["-XX:-OmitStackTraceInFastThrow"]);
        // Its own warnings would go to standard output, which is the judge's channel.
        let java = java.args(["-Xlog:disable", "-XX:+DisplayVMOutputToStderr"]);
        let java =
            java.args(["-XX:TieredStopAtLevel=1", "-Duser.language=en", "-Duser.country=US"]);
        let java = java.args([
            format!("-Xmx{}m", limits.memory_bytes() >> 20),
            "-Xms16m".into(),
            "-cp".into(),
        ]);
        java.arg(kit).arg("gridlab.Runner").arg(folder).arg(main)
    }

    fn runtime_bytes(&self) -> Option<u64> {
        Some(384 << 20)
    }
}
