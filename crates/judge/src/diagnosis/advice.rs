//! What to try after a compile error.

use crate::adapter;
use crate::language::Rejection;

pub(super) fn advice(rejection: &Rejection) -> &'static str {
    let no_main = ["reference to `main'", "reference to 'main'", "`main` function not found"];
    if rejection.mentions(&no_main) {
        return "Every program needs a function named main.";
    }
    let in_its_language = rejection.source.language.description().advice;
    adapter::advice(rejection)
        .or_else(|| in_its_language(rejection))
        .unwrap_or_else(|| in_any_language(rejection))
}

fn in_any_language(rejection: &Rejection) -> &'static str {
    let source = rejection.source;
    let has_characters = !source.language.description().string_quotes.contains('\'');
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

    if rejection.mentions(&["No such file or directory", "file not found"]) {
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
        "Mend the first error first: the later ones often follow from it."
    }
}
