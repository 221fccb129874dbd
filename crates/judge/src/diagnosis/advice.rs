//! What to try after a compile error.

use super::meaning::Said;
use super::punctuation::{missing_semicolon, unmatched_brace};
use crate::adapter;
use crate::language::{Listing, Rejection};

/// `message` is the compiler's first error, which is about `line`.
pub(super) fn advice(rejection: &Rejection, message: &str, line: Option<u32>) -> String {
    let no_main = ["reference to `main'", "reference to 'main'", "`main` function not found"];
    if rejection.mentions(&no_main) {
        return "Every program needs a function named main.".into();
    }
    let in_its_language = rejection.source.language.description().advice;
    adapter::advice(rejection)
        .map(|advice| advice.to_string())
        .or_else(|| {
            in_its_language(rejection).or_else(|| in_any_language(rejection)).map(String::from)
        })
        .or_else(|| on_its_line(rejection, message, line))
        .unwrap_or_else(|| {
            "Mend the first error first: the later ones often follow from it.".into()
        })
}

fn on_its_line(rejection: &Rejection, message: &str, line: Option<u32>) -> Option<String> {
    let Rejection { cause, source, .. } = rejection;
    let listing = Listing::of(source);
    let errors = source.language.description().knowledge.errors;
    let is_quote_open = pattern!(r"terminat|unclosed (string|char)").is_match(cause);
    unmatched_brace(&listing)
        .filter(|_| !is_quote_open)
        .or_else(|| Said::new(cause, message, line, &listing).explain(errors, source, &listing))
        .or_else(|| missing_semicolon(cause, line?, &listing))
}

fn in_any_language(rejection: &Rejection) -> Option<&'static str> {
    let source = rejection.source;
    let has_characters = source.language != crate::Language::Python;
    let string_for_direction = pattern!(r#"(?:canMove|moveRobot|can_move|move_robot)\s*\(\s*""#);
    let too_large = ["relocation truncated", "relocation overflow", "failed to convert GOTPCREL"];
    let not_code = [
        "stray '",
        "stray ‘",
        "extended character",
        "illegal character",
        "invalid character",
        "non-printable character",
    ];

    Some(if rejection.mentions(&["No such file or directory", "file not found"]) {
        "A program is one file. Move the other file's code into it."
    } else if has_characters && string_for_direction.is_match(&source.without_comments()) {
        "A direction is one character, in single quotes: 'N', not \"N\"."
    } else if rejection.mentions(&too_large) {
        "The program's global arrays take gigabytes. Make them only as large as they need to be."
    } else if rejection.cause.starts_with("compiling it ") {
        "Look for a huge array with initial values, a macro or template that multiplies, or a file that includes itself."
    } else if rejection.mentions(&["undefined reference"]) {
        "That function is declared, but its body is missing or has other parameters."
    } else if rejection.mentions(&not_code) {
        "The line holds a character that is not code, such as a curly quote or a no-break space pasted from a document. Type it again."
    } else {
        return None;
    })
}
