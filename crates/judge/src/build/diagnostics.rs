//! Compilers' messages, cut down to what is about the student's file.

use std::path::Path;

use gridlab_text::shorten;

use super::advice::advice;
use super::lint;
use crate::{Failure, Language, Source, Verdict};

/// After the first few errors, the rest are mostly their echoes.
const MAX_ERRORS: usize = 3;
const MAX_LINES: usize = 16;

/// The compile error that a compiler's `log` tells of.
pub(super) fn explain(log: &str, source: &Source, kit: &Path) -> Failure {
    let ours = format!("program.{}", source.language.extension());
    let place =
        regex_lite::Regex::new(&format!(r"\bprogram\.{}:(\d+)", source.language.extension()));
    let place = place.expect("the pattern is valid");
    let last_line = source.text.lines().count().max(1) as u32;
    let line_in =
        |text: &str| Some(place.captures(text)?[1].parse::<u32>().ok()?.clamp(1, last_line));

    let blocks = blocks(log, source.language);
    let is_error = |block: &&String| headline(block).is_some();
    let first = blocks.iter().position(|block| is_error(&block));
    let cause = first.and_then(|first| headline(&blocks[first])).unwrap_or("the compiler failed");
    // An error inside a header is placed by the lines that lead up to it.
    let line = first.and_then(|first| blocks[..=first].iter().rev().find_map(|it| line_in(it)));

    let is_suggestion = |block: &str| block.lines().next().is_some_and(|it| it.contains("did you"));
    let shown =
        blocks.iter().filter(|it| line_in(it).is_some() && (is_error(it) || is_suggestion(it)));
    let clip = |block: &str| {
        block.lines().take(MAX_LINES).map(|it| shorten(it, 240) + "\n").collect::<String>()
    };
    let detail: String = shown.take(MAX_ERRORS).map(|block| clip(block)).collect();
    let detail = if first.is_none() { clip(log) } else { detail };
    // One line adds nothing to the message, and the report shows the source line itself.
    let detail = (first.is_none() || detail.lines().count() > 1).then_some(detail);
    let tidy = |text: &str| {
        let kit = format!("{}{}", kit.display(), std::path::MAIN_SEPARATOR);
        text.trim_end().replace(&kit, "").replace(&ours, &source.name)
    };
    // javac names the symbol only further down.
    let symbol = first.and_then(|first| pattern!(r"symbol: +(.+)").captures(&blocks[first]));
    let cause = symbol.map_or(cause.into(), |symbol| format!("{cause}: {}", &symbol[1]));
    let message = format!("The program does not compile: {}", tidy(&shorten(&cause, 300)));
    let help = advice(log, &cause, source)
        .unwrap_or("Mend the first error first: the later ones often follow from it.");
    Failure {
        line,
        detail: detail.as_deref().map(tidy),
        ..Failure::new(Verdict::CompileError, message)
    }
    .help(help)
}

/// The first few warnings about the program itself, a line each.
pub(super) fn warnings(log: &str, source: &Source) -> Vec<String> {
    let warning = pattern!(r"(?m)^program\.\w+:(\d+):\d+: warning: (.*?)(?: \[-W.*\])?$");
    let note = |found: regex_lite::Captures| {
        format!("The compiler warns of {}:{}: {}", source.name, &found[1], shorten(&found[2], 200))
    };
    let warnings = warning.captures_iter(log).take(MAX_ERRORS).map(note);
    let mut warnings: Vec<String> = warnings.collect();
    let is_told = warnings.iter().any(|it| it.contains("uninitialized"));
    warnings.extend(lint::unset_counter(source).filter(|_| !is_told));
    warnings.extend(lint::text_plus_number(source));
    warnings
}

/// Each message with the source lines and pointers under it.
fn blocks(log: &str, language: Language) -> Vec<String> {
    let starts = match language {
        Language::Java => pattern!(r"^\S+\.java:\d+: |^error: |^\d+ errors?$|^Note: "),
        Language::Rust => pattern!(r"^error|^warning|^For more|^Some errors"),
        _ => pattern!(r"^[^\s+]"),
    };
    let mut blocks = vec![String::new()];
    for line in log.lines() {
        if starts.is_match(line) {
            blocks.push(String::new());
        }
        blocks.last_mut().into_iter().for_each(|block| block.extend([line, "\n"]));
    }
    blocks
}

fn headline(block: &str) -> Option<&str> {
    let error = pattern!(
        r"^(?:.*?: )?(?:fatal )?error(?:\[\w+\])?: (.*)|(undefined reference to .*|multiple definition of [^;]*)"
    );
    let found = error.captures(block.lines().next()?)?;
    found.get(1).or(found.get(2)).map(|cause| cause.as_str())
}
