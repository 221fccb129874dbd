//! Compilers' messages, cut down to what is about the student's files.

use gridlab_messages::message;
use gridlab_text::shorten;

use crate::adapter::Rejection;
use crate::{Complaint, Failure, Language, Location, Source, Verdict, adapter};

/// After the first few errors, the rest are mostly their echoes.
const MAX_ERRORS: usize = 3;
const MAX_WARNINGS: usize = 30;
const MAX_LINES: usize = 16;

/// A compiler's warning about a line of the student's files.
pub struct Warning {
    /// That line.
    pub location: Location,
    /// The compiler's words.
    pub complaint: Complaint,
}

/// The compile error that a compiler's `log` tells of.
pub fn compile_error(log: &str, source: &Source) -> Failure {
    let mut messages = messages(log, source.language);
    messages.retain(|message| warning(message).is_none());
    let first = messages.iter().position(|message| headline(message).is_some());
    let blaming = first.map(|first| use_of_macro(&messages, first));
    let (cause, location, detail) = match first.zip(blaming) {
        Some((first, blaming)) => (
            cause(&messages[first]),
            error_line(&messages, blaming, source),
            detail(&messages, source),
        ),
        None => (String::new(), None, Some(clip(log))),
    };
    let tidy = |text: &str| source.with_own_names(text.trim_end());
    let message = match first {
        Some(_) => message!("pipeline-does-not-compile", cause = tidy(&shorten(&cause, 300))),
        None => message!("pipeline-compiler-failed"),
    };
    let failure = Failure::new(Verdict::CompileError, message).at(location).naming_file(source);
    let help = adapter::advice(&Rejection { cause: &cause, source });
    let complaint = complaint(&cause, blaming.map_or(log, |blaming| &messages[blaming]));
    let detail = detail.as_deref().map(tidy);
    Failure { help, detail, complaint: Some(complaint.into()), ..failure }
}

/// gcc blames a macro's definition for an error beside its use, and then notes each use outwards.
fn use_of_macro(messages: &[String], error: usize) -> usize {
    let is_use = |message: &&String| message.contains(": note: in expansion of macro");
    error + messages[error + 1..].iter().take_while(is_use).count()
}

/// The lines of the main file that the errors in a compiler's `log` are about.
pub(crate) fn error_lines(log: &str, source: &Source) -> Vec<u32> {
    let mut messages = messages(log, source.language);
    messages.retain(|message| warning(message).is_none());
    let errors = (0..messages.len()).filter(|&index| headline(&messages[index]).is_some());
    let locations = errors.filter_map(|index| error_line(&messages, index, source));
    let lines = locations.filter(|location| location.file == 0).map(|location| location.line);
    // rustc reports a moved value where it is used, and underlines the move with dashes.
    let underlined = pattern!(r"(?m)^ *(\d+) \|.*\n *\|[ |]*-");
    let moves = messages.iter().flat_map(|message| underlined.captures_iter(message));
    lines.chain(moves.filter_map(|place| place[1].parse().ok())).collect()
}

/// The warnings in a compiler's `log`.
pub fn warnings(log: &str, source: &Source) -> Vec<Warning> {
    let placed = |message: &String| {
        let complaint = complaint(warning(message)?, message);
        Some(Warning { location: line_in(message, source)?, complaint })
    };
    messages(log, source.language).iter().filter_map(placed).take(MAX_WARNINGS).collect()
}

fn complaint(headline: &str, message: &str) -> Complaint {
    let place = pattern!(r"\bprogram[-\d]*\.\w+:\d+:(\d+)").captures(message);
    // javac gives no column, but points at it.
    let pointer = || message.lines().find(|line| line.trim() == "^").map(|line| line.len() as u32);
    let column = place.and_then(|place| place[1].parse().ok()).or_else(pointer);
    Complaint { headline: shorten(headline, 1000), text: shorten(message, 4000), column }
}

/// The line of the error with the index `first`. One inside a header is placed by the messages
/// that tell how the compiler got there.
fn error_line(messages: &[String], first: usize, source: &Source) -> Option<Location> {
    let leads_there = pattern!(r"required from|included from|requested here|in expansion of");
    let nearest_first = messages[..first].iter().rev().chain(&messages[first..]);
    let mut leading = nearest_first.filter(|message| leads_there.is_match(message));
    line_in(&messages[first], source)
        .or_else(|| leading.find_map(|message| line_in(message, source)))
}

fn warning(message: &str) -> Option<&str> {
    Some(pattern!(r"^(?:\S+: )?warning: (.*)").captures(message)?.get(1)?.as_str())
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

/// The first few errors and suggestions about the student's files, in the compiler's words.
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

/// The line of the student's files that `message` names.
fn line_in(message: &str, source: &Source) -> Option<Location> {
    let location = source.locations_in(message).next()?;
    let last_line = source.files()[location.file].text().lines().count().max(1) as u32;
    Some(Location { line: location.line.min(last_line), ..location })
}

fn headline(message: &str) -> Option<&str> {
    let error = pattern!(
        r"^(?:.*?: )?(?:fatal )?error(?:\[\w+\])?: (.*)|(undefined reference to .*|multiple definition of [^;]*)"
    );
    let found = error.captures(message.lines().next()?)?;
    found.get(1).or(found.get(2)).map(|cause| cause.as_str())
}
