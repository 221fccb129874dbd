//! From a student's files to the programs that they make up.

use std::io::{self, Read};

use gridlab_messages::{Message, message};
use gridlab_syntax::File;
use gridlab_syntax::project::{Linking, Project, base_name};

use super::candidate::{self, Candidate};
use super::listed;
use crate::{Language, Source};

/// More source files than this, or more text, are not one student's answers.
const MAX_SOURCES: usize = 60;
const MAX_TEXT_BYTES: usize = 4 * Source::MAX_BYTES as usize;

/// Opens the student's file at a path.
pub type Open<'a> = dyn Fn(&str) -> io::Result<Box<dyn Read + 'a>> + 'a;

/// Whether a build or an editor made the file, or the folder whose path ends in `/`.
pub fn is_generated(path: &str) -> bool {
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
///
/// In the languages that are `driven`, functions are a program even without a `main`.
pub(super) fn candidates(
    paths: &[String],
    open: &Open,
    driven: &[Language],
) -> Result<Vec<Candidate>, Message> {
    let own: Vec<&str> =
        paths.iter().map(String::as_str).filter(|path| !is_generated(path)).collect();
    let having = |fits: fn(&str) -> bool| own.iter().copied().filter(move |path| fits(path));
    let named = having(|path| Language::of_name(path).is_some() && !is_header(path));
    let (mut sources, mut flaws) = read(named, open, None)?;
    let is_blank = |source: &Source| source.text().trim().is_empty();
    if sources.iter().all(is_blank) {
        let (texts, _) = read(having(is_plain_text), open, None)?;
        sources.extend(texts.into_iter().filter(candidate::looks_like_code));
    }
    let (headers, _) = read(having(is_header), open, Some(Language::Cpp))?;

    let (blank, mut mains): (Vec<&Source>, _) = sources.iter().partition(|source| is_blank(source));
    flaws.extend(blank.iter().map(|source| message!("find-empty", file = source.name())));
    let has_entry = |source: &&Source| {
        let is_driven = driven.iter().any(|driver| driver.tools() == source.language.tools());
        is_driven || candidate::has_entry(source)
    };
    if mains.iter().any(has_entry) {
        mains.retain(has_entry);
    } else if !flaws.is_empty() {
        // What is left is a part of the program that could not be read.
        mains.clear();
    }
    // Of two files alike, `main.cpp` is kept rather than `main (1).cpp`.
    mains.sort_by_key(|main| main.name().len());

    let mut found = Vec::new();
    for &language in Language::EVERY {
        let mut own_mains = mains.iter().filter(|main| main.language == language).peekable();
        if own_mains.peek().is_some() {
            let files = linkable(sources.iter().chain(&headers), language);
            let project = Project::new(&files, language.linking());
            let programs = own_mains.flat_map(|main| project.programs(main.name()));
            found.extend(
                programs.map(|program| Candidate::new(source_of(program.files(), language), &own)),
            );
        }
    }
    if found.is_empty() { Err(why_none(paths, flaws)) } else { Ok(found) }
}

/// The student's own: gridlab supplies the lab's, and Visual Studio's.
fn is_header(path: &str) -> bool {
    pattern!(r"(?i)\.(h|hh|hpp|hxx|inl|tpp)(\.txt)?$").is_match(path)
        && !candidate::has_supplied_name(path)
}

fn is_plain_text(path: &str) -> bool {
    pattern!(r"(?i)^[^.]*$|\.txt$").is_match(base_name(path)) && Language::of_name(path).is_none()
}

/// Those of `sources` that a program in `language` can use, as that language reads them.
fn linkable<'a>(sources: impl Iterator<Item = &'a Source>, language: Language) -> Vec<File> {
    let shares_headers =
        |other: Language| [language, other].map(Language::linking) == [Linking::Headers; 2];
    let file = |source: &Source| match source.language {
        same if same == language => Some(source.main().clone()),
        other if shares_headers(other) => {
            Some(File::new(source.name(), source.text(), language.grammar()))
        }
        _ => None,
    };
    sources.filter_map(file).collect()
}

fn source_of(files: &[File], language: Language) -> Source {
    let mut source = Source::of(files[0].clone(), language);
    // A program may be called `robot.py`, but importing that name gives the robot.
    for file in files[1..].iter().filter(|file| file.path() != "robot.py") {
        source.add_file(file.path(), &Source::of(file.clone(), language));
    }
    source
}

/// The student's own sources among `paths`, and what is wrong with those that cannot be read.
fn read<'a>(
    paths: impl Iterator<Item = &'a str> + Clone,
    open: &Open,
    language: Option<Language>,
) -> Result<(Vec<Source>, Vec<Message>), Message> {
    let mut sources = Vec::new();
    let mut flaws = Vec::new();
    let mut bytes = 0;
    for path in paths.clone() {
        match text_of(path, open).map(|text| Source::new(path, &text, language)) {
            Ok(Ok(source)) if !candidate::is_supplied(&source) => {
                bytes += source.text().len();
                sources.push(source);
            }
            Ok(_) => {}
            Err(flaw) => flaws.push(flaw),
        }
        if sources.len() > MAX_SOURCES || bytes > MAX_TEXT_BYTES {
            return Err(message!("find-too-many", count = paths.count()));
        }
    }
    Ok((sources, flaws))
}

fn text_of(file: &str, open: &Open) -> Result<String, Message> {
    let mut bytes = Vec::new();
    let read = open(file)
        .and_then(|contents| contents.take(Source::MAX_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|error| message!("find-unreadable", file, cause = error.to_string()))?;
    if bytes.len() as u64 > Source::MAX_BYTES {
        return Err(message!("find-too-large", file, megabytes = Source::MAX_BYTES >> 20));
    }
    let text = gridlab_text::decode(&bytes);
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(message!("find-not-text", file));
    }
    Ok(text)
}

fn why_none(paths: &[String], flaws: Vec<Message>) -> Message {
    let sealed =
        paths.iter().find(|path| pattern!(r"(?i)\.(rar|7z|xz|bz2|zst|gz)$").is_match(path));
    match sealed {
        _ if paths.is_empty() => message!("find-no-files"),
        _ if !flaws.is_empty() => message!("find-flawed", flaws = listed(flaws)),
        Some(archive) => message!("find-sealed", archive),
        None => message!("find-none", files = listed(paths.iter().map(Message::verbatim))),
    }
}
