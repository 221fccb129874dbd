//! The files of a submission that may be the student's own program.

use std::fs;

use gridlab_judge::{Language, Source};

use super::candidate::{Candidate, SUPPLIED};
use super::project::stem;
use crate::download::Unpacked;
use crate::text::{base_name, listed};

/// More programs than this, or more text, are not one student's answers.
const MAX_CANDIDATES: usize = 60;
const MAX_TEXT_BYTES: usize = 4 * Source::MAX_BYTES as usize;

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

/// The programs, each with the files that it needs; or else why there are none.
pub(crate) fn candidates(unpacked: &Unpacked) -> Result<Vec<Candidate>, String> {
    let mut own: Vec<&str> = unpacked.files.iter().map(|file| &**file).collect();
    own.retain(|file| !is_generated(file));
    let (named, unnamed): (Vec<&str>, _) =
        own.iter().partition(|it| Language::of_name(it).is_some());

    let mut flaws = Vec::new();
    let mut found = read(unpacked, &named, &mut flaws)?;
    if found.is_empty() {
        let is_text = |file: &&str| pattern!(r"(?i)^[^.]*$|\.txt$").is_match(base_name(file));
        let texts: Vec<&str> = unnamed.into_iter().filter(is_text).collect();
        found = read(unpacked, &texts, &mut Vec::new())?;
    }
    let headers = headers(unpacked, &own);
    let files: Vec<_> = found.iter().chain(&headers).map(Candidate::as_file).collect();
    let entries: Vec<bool> = found.iter().map(Candidate::has_entry).collect();
    let mut found: Vec<Candidate> =
        found.iter().map(|candidate| candidate.joined(&files)).collect();
    for candidate in &mut found {
        let needed = own.iter().find(|file| candidate.imports(file));
        candidate.needs = needed.map(|file| file.to_string());
    }
    // Any Python file may be run, so one that another imports is taken for a part.
    let is_part = |module: &Candidate| {
        let has = |program: &Candidate, part: &Candidate| {
            program.source.other_files().any(|file| file == part.source.name())
        };
        let is_python = module.source.language == Language::Python;
        is_python && found.iter().any(|other| has(other, module) && !has(module, other))
    };
    let whole =
        found.iter().zip(entries).map(|(candidate, has_entry)| has_entry && !is_part(candidate));
    let whole: Vec<bool> = whole.collect();
    if whole.contains(&true) {
        found = found.into_iter().zip(whole).filter(|it| it.1).map(|it| it.0).collect();
    } else if !flaws.is_empty() {
        // What is left is a part of the program that could not be read.
        found.clear();
    }
    if found.is_empty() {
        return Err(why_none(&unpacked.files, &flaws));
    }
    // Of two files alike, `main.cpp` is kept rather than `main (1).cpp`.
    found.sort_by_key(|candidate| candidate.source.name().len());
    Ok(found)
}

fn read(
    unpacked: &Unpacked,
    files: &[&str],
    flaws: &mut Vec<String>,
) -> Result<Vec<Candidate>, String> {
    let (mut found, mut bytes) = (Vec::new(), 0);
    for file in files {
        match candidate(unpacked, file) {
            Ok(None) => {}
            Ok(Some(candidate)) => {
                bytes += candidate.source.text().len();
                found.push(candidate);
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

fn text_of(unpacked: &Unpacked, file: &str) -> Result<String, String> {
    let (path, unreadable) =
        (unpacked.folder.join(file), |error| format!("cannot be read ({error})"));
    if fs::metadata(&path).map_err(unreadable)?.len() > Source::MAX_BYTES {
        return Err(format!("is larger than the limit of {} MB", Source::MAX_BYTES >> 20));
    }
    let text = gridlab_text::decode(&fs::read(&path).map_err(unreadable)?);
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err("is not plain text".into());
    }
    Ok(text)
}

fn candidate(unpacked: &Unpacked, file: &str) -> Result<Option<Candidate>, String> {
    let text = text_of(unpacked, file)?;
    if text.trim().is_empty() {
        return Err("is empty".into());
    }
    let Ok(source) = Source::new(file, &text, None) else { return Ok(None) };
    let candidate = Candidate::new(source);
    let is_code =
        pattern!(r"\bmain\s*\(|(?m)^\s*(from \w+ )?import [\w*]|\binput\(|\bUnderControl\b");
    let wanted = !candidate.is_supplied() && (!candidate.guessed || is_code.is_match(&text));
    Ok(wanted.then_some(candidate))
}

/// The student's own C++ headers. gridlab supplies the lab's, and Visual Studio's.
fn headers(unpacked: &Unpacked, files: &[&str]) -> Vec<Candidate> {
    let is_own = |file: &&&str| {
        let stem = stem(file).to_lowercase();
        let is_supplied = SUPPLIED.contains(&&*stem) || ["stdafx", "pch"].contains(&&*stem);
        pattern!(r"(?i)\.(h|hh|hpp|hxx|inl|tpp)$").is_match(file) && !is_supplied
    };
    let header = |file: &&str| {
        let source = Source::new(file, &text_of(unpacked, file).ok()?, Some(Language::Cpp)).ok()?;
        Some(Candidate::new(source))
    };
    files.iter().filter(is_own).take(MAX_CANDIDATES).filter_map(header).collect()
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
