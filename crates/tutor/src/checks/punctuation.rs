//! Where a brace, a semicolon or a colon is missing. The tree is broken there, so these read its tokens.

use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::{begins_line, is_deeper, tokens_on};

pub fn unclosed_brace<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    unmatched_brace(blamed).filter(|brace| brace.text() == "{").map(on_its_line)
}

pub fn spare_brace<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    unmatched_brace(blamed).filter(|brace| brace.text() == "}").map(on_its_line)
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
        if begins_line(brace) && opened < closed && is_deeper(brace, opener) {
            return Some(brace);
        }
    }
    open.pop()
}

/// Compilers blame the token before the gap, or the one after it.
pub fn missing_semicolon<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let file = blamed.file();
    let previous = file.tokens().take_while(|token| token.start() < blamed.start()).last();
    let lacks_one = |token: Node<'a>| {
        let tokens = tokens_on(file, token.line());
        let (first, last) = (tokens.first()?.text(), *tokens.last()?);
        let is_head = ["if", "else", "while", "for"].contains(&first)
            && [")", "else"].contains(&last.text())
            && (first == "for" || tokens.iter().all(|token| token.text() != ";"));
        let is_whole = [";", "{", "}", ","].contains(&last.text()) || first.starts_with('#');
        (!is_head && !is_whole).then_some(last)
    };
    previous.and_then(lacks_one).or_else(|| lacks_one(blamed)).map(on_its_line)
}

pub fn missing_colon<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let keywords = ["if", "elif", "else", "while", "for", "def", "class", "try", "except"];
    let tokens = tokens_on(blamed.file(), blamed.line());
    let keyword = *tokens.first().filter(|first| keywords.contains(&first.text()))?;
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
