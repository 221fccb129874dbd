//! Compilers' messages, cut down to what is about the student's file.

use gridlab_text::shorten;

use super::advice::advice;
use crate::language::Rejection;
use crate::{Failure, Language, Source, Verdict};

/// After the first few errors, the rest are mostly their echoes.
const MAX_ERRORS: usize = 3;
const MAX_LINES: usize = 16;

/// The compile error that a compiler's `log` tells of.
pub(crate) fn compile_error(log: &str, source: &Source) -> Failure {
    let messages = messages(log, source.language);
    let first = messages.iter().position(|message| headline(message).is_some());
    let (cause, line, detail) = match first {
        Some(first) => (
            cause(&messages[first]),
            // An error inside a header is placed by the lines that lead up to it.
            messages[..=first].iter().rev().find_map(|message| line_in(message, source)),
            detail(&messages, source),
        ),
        None => ("the compiler failed".into(), None, Some(clip(log))),
    };
    let tidy = |text: &str| text.trim_end().replace(&source.language.program_file(), &source.name);
    let message = format!("The program does not compile: {}", tidy(&shorten(&cause, 300)));
    let failure = Failure::new(Verdict::CompileError, message);
    let failure = failure.help(advice(&Rejection { log, cause: &cause, source }));
    Failure { line, detail: detail.as_deref().map(tidy), ..failure }
}

/// What the compiler's `log` and the source warn of. Unless the program `failed`, only what made it
/// right by luck.
pub(crate) fn warnings(log: &str, source: &Source, failed: bool) -> Vec<String> {
    let warning = pattern!(r"(?m)^program\.\w+:(\d+):\d+: warning: (.*?)(?: \[-W.*\])?$");
    let note = |found: regex_lite::Captures| {
        format!("The compiler warns of {}:{}: {}", source.name, &found[1], shorten(&found[2], 200))
    };
    let mut notes: Vec<String> = warning.captures_iter(log).take(MAX_ERRORS).map(note).collect();
    notes.extend((source.language.description().slips)(source, &notes));
    notes.retain(|note| failed || note.contains("uninitialized") || note.contains("return"));
    notes
}

/// Each message with the source lines and pointers under it.
fn messages(log: &str, language: Language) -> Vec<String> {
    let mut messages: Vec<String> = Vec::new();
    for line in log.lines() {
        match messages.last_mut() {
            Some(message) if !(language.description().starts_message)(line) => {
                message.extend([line, "\n"]);
            }
            _ => messages.push(format!("{line}\n")),
        }
    }
    messages
}

fn cause(message: &str) -> String {
    let headline = headline(message).unwrap_or_default();
    // javac names the symbol only further down.
    match pattern!(r"symbol: +(.+)").captures(message) {
        Some(symbol) => format!("{headline}: {}", &symbol[1]),
        None => headline.into(),
    }
}

/// The first few errors and suggestions about the student's file, in the compiler's words.
fn detail(messages: &[String], source: &Source) -> Option<String> {
    let is_shown = |message: &&String| {
        let suggests = message.lines().next().is_some_and(|line| line.contains("did you"));
        line_in(message, source).is_some() && (headline(message).is_some() || suggests)
    };
    let shown = messages.iter().filter(is_shown).take(MAX_ERRORS);
    let detail: String = shown.map(|message| clip(message)).collect();
    // One line adds nothing to the message, and the report shows the source line itself.
    (detail.lines().count() > 1).then_some(detail)
}

fn clip(message: &str) -> String {
    message.lines().take(MAX_LINES).map(|line| shorten(line, 240) + "\n").collect()
}

/// The line of the student's file that `message` names.
fn line_in(message: &str, source: &Source) -> Option<u32> {
    let mut places = pattern!(r"\bprogram\.(\w+):(\d+)").captures_iter(message);
    let place = places.find(|place| &place[1] == source.language.extension())?;
    let last_line = source.text.lines().count().max(1) as u32;
    Some(place[2].parse::<u32>().ok()?.clamp(1, last_line))
}

fn headline(message: &str) -> Option<&str> {
    let error = pattern!(
        r"^(?:.*?: )?(?:fatal )?error(?:\[\w+\])?: (.*)|(undefined reference to .*|multiple definition of [^;]*)"
    );
    let found = error.captures(message.lines().next()?)?;
    found.get(1).or(found.get(2)).map(|cause| cause.as_str())
}
