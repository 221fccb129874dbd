//! Where a brace, a semicolon or a colon is missing. The tree is broken there, so these read its tokens.

use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::{begins_line, is_deeper, tokens_on};

pub fn unclosed_brace<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    unmatched_brace(blamed)
        .filter(|brace| brace.text() == "{" && brace.line() <= blamed.line())
        .map(on_its_line)
}

pub fn spare_brace<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    unmatched_brace(blamed)
        .filter(|brace| brace.text() == "}" && brace.line() <= blamed.line() + 1)
        .map(on_its_line)
}

/// The head of a block, where a spare `}` lines up with it and no `{` follows it.
pub fn unopened_block<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let closer =
        unmatched_brace(blamed).filter(|&brace| brace.text() == "}" && begins_line(brace))?;
    let earlier: Vec<Node> = blamed.file().tokens().take_while(|&token| token != closer).collect();
    let first = *earlier.iter().rfind(|&&token| begins_line(token) && !is_deeper(token, closer))?;
    let last = tokens_on(first.file(), first.line()).pop()?;
    let is_head = ![";", "{", "}", ","].contains(&last.text()) && !is_deeper(closer, first);
    (is_head && first.line() <= blamed.line()).then(|| Hit::at(last).with("line", closer.line()))
}

/// The brace that has no partner, as far as the indents show it.
fn unmatched_brace(blamed: Node) -> Option<Node> {
    let tokens = blamed.file().tokens();
    let braces: Vec<Node> = tokens.filter(|token| ["{", "}"].contains(&token.text())).collect();
    let opened = braces.iter().filter(|brace| brace.text() == "{").count();
    let closed = braces.len() - opened;
    let mut open = Vec::new();
    for brace in braces.into_iter().filter(|_| opened != closed) {
        if brace.text() == "{" {
            open.push(brace);
            continue;
        }
        let Some(opener) = open.pop() else { return Some(brace) };
        if begins_line(brace) && opened > closed && is_deeper(opener, brace) {
            return Some(opener);
        }
        let is_stray = match begins_line(brace) {
            true => is_deeper(brace, opener),
            false => opener.line() != brace.line() && !ends_block(brace),
        };
        if opened < closed && is_stray {
            return Some(brace);
        }
    }
    open.pop()
}

/// Whether a `}` comes where a block can end.
fn ends_block(brace: Node) -> bool {
    let tokens = tokens_on(brace.file(), brace.line());
    let is_end = |pair: &[Node]| pair[1] == brace && [";", "}"].contains(&pair[0].text());
    tokens.windows(2).any(is_end) || tokens.last() == Some(&brace)
}

/// Compilers blame the gap, or the token before it or after it. The gap ends a line or a block.
pub fn missing_semicolon<'a>(blamed: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let file = blamed.file();
    let previous = file.tokens().take_while(|token| token.start() < blamed.start()).last();
    let lacks_one = |token: Node<'a>| {
        let tokens = tokens_on(file, token.line());
        let after: Vec<&str> = tokens
            .iter()
            .filter(|other| other.start() > token.start())
            .map(|other| other.text())
            .collect();
        let first = tokens.first()?.text();
        let is_head = ["if", "else", "while", "for"].contains(&first)
            && [")", "else"].contains(&token.text())
            && tokens.iter().filter(|other| other.text() == "(").count() == 1;
        let ends_statement = token.is_literal()
            || [")", "]", "++", "--"].contains(&token.text())
            || token.text().ends_with(|sign: char| sign.is_alphanumeric() || sign == '_');
        let is_last = after.first().is_none_or(|&next| next == "}");
        let is_cut_short = !["break", "continue", "return"].contains(&token.text())
            && subject.word("keywords").split_whitespace().any(|word| word == token.text());
        (ends_statement && is_last && !is_cut_short && !is_head && !first.starts_with('#'))
            .then_some(token)
    };
    previous.and_then(lacks_one).or_else(|| lacks_one(blamed)).map(on_its_line)
}

/// Where Python blames the end of a line, `blamed` is the first token of the next.
pub fn missing_colon<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let previous = blamed.file().tokens().take_while(|token| token.start() < blamed.start()).last();
    previous.and_then(line_without_colon).or_else(|| line_without_colon(blamed))
}

fn line_without_colon(blamed: Node) -> Option<Hit> {
    let keywords = ["if", "elif", "else", "while", "for", "def", "class", "try", "except"];
    let tokens = tokens_on(blamed.file(), blamed.line());
    let is_assigned = tokens.get(1).is_some_and(|next| next.text() == "=");
    let keyword =
        *tokens.first().filter(|first| keywords.contains(&first.text()) && !is_assigned)?;
    let mut depth = 0;
    let has_colon = tokens.iter().any(|token| {
        depth += i32::from(["(", "[", "{"].contains(&token.text()));
        depth -= i32::from([")", "]", "}"].contains(&token.text()));
        depth == 0 && token.text() == ":"
    });
    let last = *tokens.last().filter(|_| !has_colon && depth == 0)?;
    Some(Hit::at(last).node("keyword", keyword))
}

fn on_its_line(token: Node) -> Hit {
    Hit::at(token).with("line", token.line())
}
