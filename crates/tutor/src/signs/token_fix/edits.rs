//! The edits of one token, in the order in which beginners need them.

use gridlab_syntax::{Edit, Node};

use super::Window;
use crate::checks::{OPERATORS, is_keyword, is_value, meant_keyword, open_after};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::rule::TokenFix;
use crate::tree::layout::is_deeper;

/// Stands for whichever name or value is missing.
pub(super) const ANY_NAME: &str = "gridlab_name";

/// What each token between an edit and the blamed one adds to its cost, and how many count.
const DISTANCE_COST: u32 = 4;
const MAX_DISTANCE: usize = 8;

/// A sign that is typed, and the one that was meant.
const CONFUSED: &[(&str, &str)] = &[
    (";", ","),
    (";", ":"),
    (".", ","),
    ("=", "=="),
    ("==", "="),
    (":", "::"),
    ("in", ":"),
    (":", "="),
    ("=", ":"),
];
const JOINERS: &[&str] = &["=", ".", ":", "->", ">", ">>", "<"];
/// The words that begin a statement. Of two that fit, the first fits fewer lines.
const FIRST_WORDS: &[&str] = &["def", "fn", "for", "if", "use", "let", "case", "import", "using"];

pub(super) struct TokenEdit<'a> {
    pub edit: Edit,
    pub fix: TokenFix,
    /// The token to show, with the arguments of the sentence.
    pub hit: Hit<'a>,
    cost: u32,
}

pub(super) fn of<'a>(window: &Window<'a>, subject: &Subject) -> Vec<TokenEdit<'a>> {
    // A compiler that stops at the start of a line has mostly tripped over the end of the last.
    let is_after_open_line = window.first < window.blamed
        && window.beside(window.blamed).is_none()
        && ![";", "{", "}"].contains(&window.tokens[window.blamed - 1].text());
    let suspect = window.blamed - usize::from(is_after_open_line);
    let mut edits = Vec::new();
    let mut add = |own: Vec<TokenEdit<'a>>, distance: usize| {
        let cost = DISTANCE_COST * distance.min(MAX_DISTANCE) as u32;
        edits.extend(own.into_iter().map(|edit| TokenEdit { cost: edit.cost + cost, ..edit }));
    };
    for gap in window.first..=window.end {
        add(insertions(window, gap, subject), gap.abs_diff(window.blamed));
    }
    for index in window.first..window.end {
        add(replacements(window, index, subject), index.abs_diff(suspect));
    }
    edits.sort_by_key(|edit| edit.cost);
    edits
}

fn begins_statement(window: &Window, index: usize) -> bool {
    window.beside(index).is_none_or(|before| [";", "{", "}"].contains(&before.text()))
}

fn has_keyword(subject: &Subject, word: &str) -> bool {
    subject.word("keywords").split_whitespace().any(|own| own == word)
}

fn first_words<'s>(subject: &'s Subject) -> impl Iterator<Item = &'static str> + 's {
    FIRST_WORDS.iter().copied().filter(|word| has_keyword(subject, word))
}

/// Whether `name` is known to be a module or a type: a grammar reads `::` after any name.
fn begins_path(window: &Window, name: Node) -> bool {
    let is_path = |pair: &[Node]| pair[0].text() == name.text() && pair[1].text() == "::";
    let is_used = |word: Node| word.text() == "use" && word.line() == name.line();
    name.text() == "std" || window.tokens.windows(2).any(|pair| is_path(pair) || is_used(pair[0]))
}

/// Whether it needs a value beside it, so that it is one too many without one.
fn joins(token: &Node) -> bool {
    OPERATORS.contains(&token.text()) || [",", ".", "++", "--"].contains(&token.text())
}

/// Whether the end of a line after these `tokens` is among values, and so ends no statement.
fn is_in_list(tokens: &[Node]) -> bool {
    let Some(opener) = open_after(tokens).pop() else { return false };
    let before = tokens.iter().rfind(|token| token.start() < opener.start());
    opener.text() != "{" || before.is_some_and(|before| ["=", ",", "]"].contains(&before.text()))
}

/// What may be missing before the token with this index.
fn insertions<'a>(window: &Window<'a>, gap: usize, subject: &Subject) -> Vec<TokenEdit<'a>> {
    let before = window.tokens[..gap].last().copied().filter(|_| gap > window.first);
    let after = window.tokens.get(gap).copied();
    let is_within_line = window.beside(gap).is_some();
    let mut edits = Vec::new();
    if let Some(before) = before {
        let mut add = |text: &str, cost, fix, hit| {
            edits.push(TokenEdit { edit: before.followed_by(format!(" {text} ")), fix, hit, cost });
        };
        // A statement is seldom meant to go on in the next line.
        let is_cut = !is_within_line && !subject.dialect.statement_end.is_empty();
        let runs_on = if is_cut && !is_in_list(&window.tokens[..gap]) { 20 } else { 0 };
        let missing = |text| Hit::at(before).with("meant", text);
        let end = subject.dialect.statement_end.as_str();
        if !end.is_empty() && (!is_within_line || after.is_some_and(|next| next.text() == "}")) {
            add(end, 0, TokenFix::Semicolon, Hit::at(before).with("line", before.line()));
        } else if !end.is_empty() {
            add(end, 26, TokenFix::Missing, missing(";"));
        }
        if joins(&before) {
            add(ANY_NAME, 12, TokenFix::ValueAfter, Hit::at(before));
        } else if is_within_line || !["{", "}", ";"].contains(&before.text()) {
            add(ANY_NAME, 15, TokenFix::Name, Hit::at(before));
        }
        if let Some(after) = after {
            for sign in [",", "+"] {
                add(sign, 14 + runs_on, TokenFix::Between, Hit::at(after).node("before", before));
            }
            // Anywhere else, a bracket fits in too many places.
            if is_value(before, subject) && is_value(after, subject) {
                add("(", 22, TokenFix::Opener, missing("("));
                add("[", 22, TokenFix::Opener, missing("["));
            }
        }
        // Rust's closures have it round their parameters.
        add("|", 28 + runs_on, TokenFix::Missing, missing("|"));
        let words = ["in", "import"].into_iter().filter(|word| has_keyword(subject, word));
        let path = begins_path(window, before).then_some("::");
        for joiner in JOINERS.iter().copied().chain(words).chain(path) {
            add(joiner, 18 + runs_on, TokenFix::Missing, missing(joiner));
        }
    }
    if let Some(after) = after.filter(|_| gap < window.end) {
        let mut add = |text: &str, cost, fix, hit| {
            edits.push(TokenEdit { edit: after.preceded_by(format!("{text} ")), fix, hit, cost });
        };
        if joins(&after) || begins_statement(window, gap) {
            add(ANY_NAME, 13, TokenFix::ValueBefore, Hit::at(after));
        }
        if begins_statement(window, gap) {
            for word in first_words(subject) {
                add(word, 0, TokenFix::FirstWord, Hit::at(after).with("meant", word));
            }
        }
        let has_types = has_keyword(subject, "int");
        let is_array = window.tokens.get(gap + 1).is_some_and(|next| next.text() == "]");
        if has_types && (is_value(after, subject) || is_array) {
            add("int", 16, TokenFix::Type, Hit::at(after));
        }
    }
    edits
}

/// The token with this index taken out, or another in its place.
fn replacements<'a>(window: &Window<'a>, index: usize, subject: &Subject) -> Vec<TokenEdit<'a>> {
    let token = window.tokens[index];
    let opens_block = |next: &Node| token.text() == ":" && is_deeper(*next, token);
    if window.tokens.get(index + 1).is_some_and(opens_block) {
        return Vec::new();
    }
    // A space at the start of a line would change its indent.
    let space = if window.beside(index).is_some() { " " } else { "" };
    let mut edits = Vec::new();
    let mut add = |text: &str, cost, fix| {
        let hit = Hit::at(token).with("meant", text);
        edits.push(TokenEdit {
            edit: token.replaced_by(format!("{space}{text} ")),
            fix,
            hit,
            cost,
        });
    };
    let is_doubled = window.beside(index).is_some_and(|before| before.text() == token.text());
    let is_first = begins_statement(window, index);
    let is_last = window.beside(index + 1).is_none();
    // Without its first word, many a faulty statement is read as another.
    if !(is_first && is_keyword(token, subject)) || is_last {
        add("", if is_doubled && !is_value(token, subject) { 8 } else { 20 }, TokenFix::Spare);
    }
    if let Some(keyword) = meant_keyword(token, subject) {
        add(keyword, 0, TokenFix::Spelling);
    }
    if window.beside(index).is_some_and(|before| !["(", "[", "{"].contains(&before.text())) {
        let confused = CONFUSED.iter().filter(|(typed, _)| *typed == token.text());
        confused.for_each(|(_, meant)| add(meant, 11, TokenFix::Other));
    }
    if is_last && !is_first && !subject.dialect.statement_end.is_empty() {
        add(";", if [",", ":", "."].contains(&token.text()) { 8 } else { 24 }, TokenFix::Other);
    }
    if is_first && !is_keyword(token, subject) {
        first_words(subject).for_each(|word| add(word, 24, TokenFix::Other));
    }
    add(ANY_NAME, 30, TokenFix::NotAValue);
    add("+", 32, TokenFix::NotASign);
    add(",", 32, TokenFix::NotASign);
    add("=", 32, TokenFix::NotASign);
    add("in", 32, TokenFix::Other);
    edits
}
