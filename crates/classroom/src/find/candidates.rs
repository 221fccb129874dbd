//! The files of a submission that may be the student's own program.

use std::collections::BTreeSet;
use std::fs;

use gridlab_judge::{Exercise, Language, Source};

use crate::download::Unpacked;
use crate::text::{base_name, listed};

/// More programs than this, or more text, are not one student's answers.
const MAX_CANDIDATES: usize = 60;
const MAX_TEXT_BYTES: usize = 4 * Source::MAX_BYTES as usize;
/// The files that the lab or gridlab supplies, without their endings.
const SUPPLIED: [&str; 3] = ["maingamewindow", "robot", "gridlab"];

pub(crate) struct Candidate {
    /// Named by its path within the submission.
    pub source: Source,
    /// Its text without the comments, which speak of `main` and of other files too.
    code: String,
    /// Whether only its text says that it is a program, so that it may be prose about one.
    pub guessed: bool,
    /// Another of the student's files that it imports.
    pub needs: Option<String>,
}

impl Candidate {
    pub fn drives_robot(&self) -> bool {
        pattern!(r"moveRobot|move_robot|canMove|can_move|MainGameWindow|robot\.h|(from|import) robot\b|robot::|Robot\.")
            .is_match(&self.code)
    }

    /// Whether it is the exercise's starter, its comments and spacing aside.
    pub fn is_starter(&self, exercise: &Exercise) -> bool {
        let starter = exercise.starter(self.source.language).map(|it| it.without_comments());
        starter.is_some_and(|code| code.split_whitespace().eq(self.code.split_whitespace()))
    }

    fn has_entry(&self) -> bool {
        self.source.language == Language::Python
            || pattern!(r"\bmain\s*\(").is_match(&self.code)
            || self.source.has_contest_class()
    }

    /// Whether it is the robot itself. A student may well call a program `robot.py`.
    fn is_supplied(&self) -> bool {
        let has_main = pattern!(r"\bmain\s*\(").is_match(&self.code);
        let defines =
            pattern!(r"MainGameWindow::~?MainGameWindow|(def|fn) move_robot\b|void moveRobot\b");
        let stem = stem(&self.source.name).to_lowercase();
        match self.source.language {
            Language::Python => stem == "robot" && defines.is_match(&self.code),
            _ => !has_main && (stem == "maingamewindow" || defines.is_match(&self.code)),
        }
    }

    /// Whether it needs `file`, which the judge will not give it.
    fn imports(&self, file: &str) -> bool {
        let Self { source, code, .. } = self;
        let (stem, name) = (stem(file), base_name(file));
        if stem.is_empty() || file == source.name || SUPPLIED.contains(&&*stem.to_lowercase()) {
            return false;
        }
        let naming = match source.language {
            Language::Cpp => pattern!(r#"(?m)^\s*#\s*include\s*"(?:[^"\n]*/)?([^"\n]+)""#),
            _ if Language::of_name(file) != Some(source.language) => return false,
            _ if name == base_name(&source.name) || !code.contains(stem) => return false,
            Language::Java => pattern!(r"\b([A-Z]\w*)[.(]"),
            _ => pattern!(r"(?m)^\s*(?:from|import|mod)\s+(\w+)"),
        };
        let wanted = if source.language == Language::Cpp { name } else { stem };
        code.contains(wanted) && naming.captures_iter(code).any(|it| &it[1] == wanted)
    }
}

/// Whether a build or an editor made the file.
pub(crate) fn is_generated(path: &str) -> bool {
    pattern!(
        r"(?ix) (^|/) (\.[^/]* | CMakeFiles | __pycache__ | node_modules | site-packages | venv
            | [^/]*_autogen | target/(debug|release) | [^/]*\.(app|dSYM)) /
        | (^|/) (moc_|qrc_|mocs_compilation|Makefile|\.|ui_[^/]*\.h$) [^/]* $
        | (\.(o|obj|class|pyc|exe|out|dll|so|a|d|gch|pdb|moc|user|stash|autosave) | ~
            | _plugin_import\.cpp) $"
    )
    .is_match(path)
}

/// The candidates, none of them alike; or else why there are none.
pub(crate) fn candidates(unpacked: &Unpacked) -> Result<Vec<Candidate>, String> {
    let mut own: Vec<&str> = unpacked.files.iter().map(|file| &**file).collect();
    own.retain(|file| !is_generated(file));
    // Of two files alike, `main.cpp` is kept rather than `main (1).cpp`.
    own.sort_by_key(|file| file.len());
    let (named, unnamed): (Vec<&str>, _) =
        own.iter().partition(|it| Language::of_name(it).is_some());

    let mut flaws = Vec::new();
    let mut found = read(unpacked, &named, &mut flaws)?;
    if found.is_empty() {
        let is_text = |file: &&str| pattern!(r"(?i)^[^.]*$|\.txt$").is_match(base_name(file));
        let texts: Vec<&str> = unnamed.into_iter().filter(is_text).collect();
        found = read(unpacked, &texts, &mut Vec::new())?;
    }
    for candidate in &mut found {
        let needed = own.iter().find(|file| candidate.imports(file));
        candidate.needs = needed.map(|file| file.to_string());
    }
    let is_part = |it: &Candidate| {
        found.iter().any(|other| {
            other.source.language == Language::Python && other.imports(&it.source.name)
        })
    };
    let whole: Vec<bool> = found.iter().map(|it| it.has_entry() && !is_part(it)).collect();
    if whole.contains(&true) {
        found = found.into_iter().zip(whole).filter(|it| it.1).map(|it| it.0).collect();
    } else if !flaws.is_empty() {
        // What is left is a part of the program that could not be read.
        found.clear();
    }
    if found.is_empty() {
        return Err(why_none(&unpacked.files, &flaws));
    }
    found.sort_by(|a, b| a.source.name.cmp(&b.source.name));
    Ok(found)
}

fn read(
    unpacked: &Unpacked,
    files: &[&str],
    flaws: &mut Vec<String>,
) -> Result<Vec<Candidate>, String> {
    let (mut found, mut seen, mut bytes) = (Vec::new(), BTreeSet::new(), 0);
    for file in files {
        match candidate(unpacked, file) {
            Ok(None) => {}
            Ok(Some(candidate)) => {
                let lines = candidate.source.text.trim().lines();
                if seen.insert(gridlab_judge::fingerprint(lines.map(|it| it.trim_end().as_bytes())))
                {
                    bytes += candidate.source.text.len();
                    found.push(candidate);
                }
            }
            Err(flaw) => flaws.push(format!("{file} {flaw}")),
        }
        if found.len() > MAX_CANDIDATES || bytes > MAX_TEXT_BYTES {
            return Err(format!(
                "No telling which of {} source files is the program.",
                files.len()
            ));
        }
    }
    Ok(found)
}

fn candidate(unpacked: &Unpacked, file: &str) -> Result<Option<Candidate>, String> {
    let (path, unreadable) =
        (unpacked.folder.join(file), |error| format!("cannot be read ({error})"));
    if fs::metadata(&path).map_err(unreadable)?.len() > Source::MAX_BYTES {
        return Err(format!("is larger than the limit of {} MB", Source::MAX_BYTES >> 20));
    }
    let text = gridlab_text::decode(&fs::read(&path).map_err(unreadable)?);
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err("is not plain text".into());
    }
    if text.trim().is_empty() {
        return Err("is empty".into());
    }
    let Ok(source) = Source::new(file, &text, None) else { return Ok(None) };
    let (code, guessed) = (source.without_comments(), Language::of_name(file).is_none());
    let candidate = Candidate { source, code, guessed, needs: None };
    let is_code =
        pattern!(r"\bmain\s*\(|(?m)^\s*(from \w+ )?import [\w*]|\binput\(|\bUnderControl\b");
    let wanted = !candidate.is_supplied() && (!candidate.guessed || is_code.is_match(&text));
    Ok(wanted.then_some(candidate))
}

fn stem(path: &str) -> &str {
    base_name(path).split('.').next().unwrap_or_default()
}

fn why_none(files: &[String], flaws: &[String]) -> String {
    let sealed = files.iter().find(|it| pattern!(r"(?i)\.(rar|7z|xz|bz2|zst|gz)$").is_match(it));
    match sealed {
        _ if files.is_empty() => "No files were handed in.".into(),
        _ if !flaws.is_empty() => format!("No program: {}.", listed(flaws.iter().map(|it| &**it))),
        Some(archive) => {
            format!("{archive} is an archive that gridlab cannot open; it opens zip and tar.gz.")
        }
        None => format!("No program among {}.", listed(files.iter().map(|it| &**it))),
    }
}
