//! What to try after a compile error.

use crate::{Failure, Language, Source, Verdict};

const LACKING_QT: &str = "gridlab has only the usual parts of Qt, and not this one. If its name is spelled right, do without it.";

/// Whether a program fails to compile for want of a part of Qt, which is not its writer's fault.
pub(crate) fn lacks_qt(failure: &Failure) -> bool {
    failure.verdict == Verdict::CompileError && failure.help.as_deref() == Some(LACKING_QT)
}

/// What to try, given a compiler's `log` and the first `cause` in it.
pub(super) fn advice(log: &str, cause: &str, source: &Source) -> Option<&'static str> {
    let code = source.without_comments();
    // g++ and clang++ on a missing header, class and member.
    let is_qt = pattern!(
        r"(?x) ^'?Q[A-Zt][\w/]+(:\ No\ such\ file|'\ file\ not\ found)
        | ^[‘']Q[A-Z][a-z]\w+[’']\ (was\ not\ declared|has\ not\ been\ declared|does\ not\ name)
        | (undeclared\ identifier|unknown\ type\ name|no\ template\ named)\ 'Q[A-Z][a-z]
        | ^[‘'](const\ )?(class\ |struct\ )?Q[A-Z].*\ has\ no\ member\ named
        | (is\ not\ a\ member\ of|no\ member\ named\ \S+\ in)\ [‘']Q[A-Z]"
    );
    let has = |signs: &[&str]| signs.iter().any(|sign| log.contains(sign));
    Some(if has(&["reference to `main'", "reference to 'main'", "`main` function not found"]) {
        "Every program needs a function named main."
    } else if pattern!(
        r"QApplication.*(canMove|moveRobot|display)|(canMove|moveRobot|display).* in .QApplication"
    )
    .is_match(cause)
    {
        "The robot is in the window. Call this on your MainGameWindow, not on the QApplication."
    } else if source.language == Language::Cpp
        && is_qt.is_match(cause)
        && !is_own_name(cause, &code)
    {
        LACKING_QT
    } else if has(&["No such file or directory", "file not found"]) {
        match source.language {
            Language::Cpp => {
                "A program is one file. It may include the standard headers, robot.h, maingamewindow.h, and the usual ones of Qt."
            }
            _ => "A program is one file. Move the other file's code into it.",
        }
    } else if pattern!(
        r"symbol: \w+ (Scanner|\w*(List|Map|Set|Queue|Deque)|Stack|Arrays|Collections|Random)$"
    )
    .is_match(cause)
    {
        "Import it, at the top of the file: import java.util.*;"
    } else if pattern!(
        r"^[‘'](cout|cin|endl)[’'] was not declared|undeclared identifier '(cout|cin|endl)'"
    )
    .is_match(cause)
    {
        "Put #include <iostream> and then using namespace std; at the top of the file."
    } else if pattern!(r"\b[yj][01n][’'] (redeclared )?as different kind").is_match(cause) {
        "The maths library has a function of that name. Give your variable another."
    } else if has(&["QString"]) && has(&["basic_string"]) && code.contains("string") {
        "A std::string is not a QString. Convert it with QString::fromStdString, or a number with QString::number."
    } else if source.language == Language::Java && pattern!(r"class\s+Robot\b").is_match(&code) {
        "Robot is the name of gridlab's robot. Give your class another name."
    } else if pattern!(r#"(?:canMove|moveRobot|can_move|move_robot)\s*\(\s*""#).is_match(&code)
        && source.language != Language::Python
    {
        "A direction is one character, in single quotes: 'N', not \"N\"."
    } else if has(&["relocation truncated", "relocation overflow", "failed to convert GOTPCREL"]) {
        "The program's global arrays take gigabytes. Make them only as large as they need to be."
    } else if cause.starts_with("compiling it ") {
        "Look for a huge array with initial values, a macro or template that multiplies, or a file that includes itself."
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

/// Whether the `Q` name in `cause` is the program's own class, or is never used as a class at all.
fn is_own_name(cause: &str, code: &str) -> bool {
    let Some(name) = pattern!(r"\bQ[A-Z]\w+").find(cause).map(|it| it.as_str()) else {
        return false;
    };
    let mut classes = pattern!(r"\b(?:class|struct)\s+(\w+)").captures_iter(code);
    let mut types =
        pattern!(r"\b(Q\w+)(?:\s*(?:::|\(|<\w|[*&]\s*[a-z]\w*\s*[=;])| +\w)").captures_iter(code);
    let is_undeclared = cause.contains("not declared") || cause.contains("undeclared");
    classes.any(|it| &it[1] == name) || is_undeclared && !types.any(|it| &it[1] == name)
}
