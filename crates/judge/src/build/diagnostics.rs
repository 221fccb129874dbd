//! Compilers' messages, cut down to what is about the student's file.

use std::path::Path;

use gridlab_text::shorten;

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
    let message = format!("The program does not compile: {}", tidy(&shorten(cause, 300)));
    let help = advice(log, source)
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
    warnings.chain(text_plus_number(source)).collect()
}

/// `"Total: " + n` compiles in C++, but skips `n` characters. g++ does not warn of it.
fn text_plus_number(source: &Source) -> Option<String> {
    let sum = pattern!(r#"display\s*\(\s*"[^"]*"\s*\+\s*[\w(]"#);
    let is_suspect = |line: &str| sum.is_match(line) && !line.to_lowercase().contains("str");
    let index = source
        .without_comments()
        .lines()
        .position(is_suspect)
        .filter(|_| source.language == Language::Cpp)?;
    let convert =
        if source.text.contains("MainGameWindow") { "QString::number" } else { "std::to_string" };
    Some(format!(
        "In C++, + does not join a text and a number. If line {} means to, wrap the number in {convert}.",
        index + 1
    ))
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

fn advice(log: &str, source: &Source) -> Option<&'static str> {
    let code = source.without_comments();
    let has = |signs: &[&str]| signs.iter().any(|sign| log.contains(sign));
    Some(if has(&["reference to `main'", "reference to 'main'", "`main` function not found"]) {
        "Every program needs a function named main."
    } else if has(&["No such file or directory", "file not found"]) {
        "A program is one file. It may include the standard headers, robot.h, maingamewindow.h, and Qt's headers for text, containers and timing."
    } else if has(&["QString"]) && has(&["basic_string"]) && code.contains("string") {
        "A std::string is not a QString. Convert it with QString::fromStdString, or a number with QString::number."
    } else if source.language == Language::Java && pattern!(r"class\s+Robot\b").is_match(&code) {
        "Robot is the name of gridlab's robot. Give your class another name."
    } else if pattern!(r#"(?:canMove|moveRobot|can_move|move_robot)\s*\(\s*""#).is_match(&code)
        && source.language != Language::Python
    {
        "A direction is one character, in single quotes: 'N', not \"N\"."
    } else if has(&["undefined reference"]) {
        "That function is declared, but its body is missing or has other parameters."
    } else if has(&[
        "stray '",
        "stray ‘",
        "extended character",
        "illegal character",
        "invalid character",
        "non-printable character",
    ]) {
        "The line holds a character that is not code, such as a curly quote or a no-break space pasted from a document. Type it again."
    } else if has(&["IndentationError", "TabError"]) {
        "Indent every line of a block by the same number of spaces, without tabs."
    } else {
        return None;
    })
}
