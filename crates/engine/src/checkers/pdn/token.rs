//! One line of PDN, cut into tokens.

use gridlab_messages::{Message, message};

use super::{STRENGTHS, header};
use crate::Place;
use crate::checkers::notation::Written;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Tag(String, String),
    /// `12.`, or `12...` before a reply.
    Number {
        number: u32,
        reply: bool,
    },
    /// A number with no dot.
    Bare(u32),
    Move(Written),
    /// A game's end, as the `Result` tag has it.
    Result(&'static str),
    /// The part of a comment that is on this line.
    Comment(&'a str),
    /// The start of a comment that runs to the end of the line, or only punctuation.
    Semicolon,
    Glyph(u8),
    Open,
    Close,
    /// The FEN of a `/FEN "..."/` command.
    Setup(&'a str),
    Word,
    /// Something that cannot be read, and why.
    Broken(Message),
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
    pub place: Place,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    column: usize,
    /// Where the comment that has not been closed yet starts.
    pub open_comment: Option<Place>,
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}')
}

fn is_filler(c: char) -> bool {
    is_blank(c) || ".,:…\"".contains(c)
}

/// The result that `text` starts with, and the text after it.
pub(super) fn result(text: &str) -> Option<(&'static str, &str)> {
    const DRAW: &str = "1/2-1/2";
    fn half(text: &str) -> Option<&str> {
        ["1/2", "½", "0.5"].iter().find_map(|half| text.strip_prefix(half))
    }
    if let Some(rest) = half(text) {
        let rest = half(rest.trim_start_matches([' ', '-', '–', ':'])).unwrap_or(rest);
        return (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((DRAW, rest));
    }
    let (score, rest) = Written::scan(text).filter(|(s, _)| !s.algebraic && s.separator != 'x')?;
    match score.squares[..] {
        [1 | 2, 0] => Some(("1-0", rest)),
        [0, 1 | 2] => Some(("0-1", rest)),
        [1, 1] => Some((DRAW, rest)),
        [0, 0] => Some(("0-0", rest)),
        _ => None,
    }
}

fn span(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

fn strength(marks: &str) -> Kind<'_> {
    let glyph = STRENGTHS.iter().position(|&known| known == marks);
    glyph.map_or(Kind::Comment(marks), |index| Kind::Glyph(index as u8 + 1))
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, line: usize, open_comment: Option<Place>) -> Self {
        Self { rest: text, line, column: 1, open_comment }
    }

    /// Takes what is left of the line.
    pub fn take_rest(&mut self) -> &'a str {
        std::mem::take(&mut self.rest)
    }

    fn advance_to(&mut self, rest: &'a str) -> (&'a str, Place) {
        let text = &self.rest[..self.rest.len() - rest.len()];
        let place = Place { line: self.line, column: self.column, length: text.chars().count() };
        (self.rest, self.column) = (rest, self.column + place.length);
        (text, place)
    }

    fn comment(&mut self, inside: &'a str, start: Place) -> (Kind<'a>, &'a str) {
        let closed = inside.split_once('}');
        self.open_comment = closed.is_none().then_some(start);
        let (comment, rest) = closed.unwrap_or((inside, ""));
        (Kind::Comment(comment), rest)
    }

    /// The token at the start of the rest, and the text after it.
    fn scan(&mut self, glued: bool) -> Option<(Kind<'a>, &'a str)> {
        let text = self.rest;
        let mut letters = text.chars();
        let (first, after) = (letters.next()?, letters.as_str());
        let is_mark = |c| c == '!' || c == '?';
        Some(match first {
            '%' => return None,
            '{' => self.comment(after, Place { line: self.line, column: self.column, length: 1 }),
            '}' => (Kind::Broken(message!("checkers-pdn-stray-brace")), after),
            '[' => bracket(after),
            ';' => (Kind::Semicolon, after),
            ')' => (Kind::Close, after),
            '(' => match span(after, is_mark) {
                (marks, rest) if rest.starts_with(')') => (strength(marks), &rest[1..]),
                _ => (Kind::Open, after),
            },
            '!' | '?' => {
                let (marks, rest) = span(text, is_mark);
                (strength(marks), rest)
            }
            // Books star the only good move, where PDN's star would end the game.
            '*' if glued && !after.trim_start().starts_with('[') => (
                if after.trim_start().is_empty() { Kind::Comment("") } else { Kind::Glyph(7) },
                after,
            ),
            '*' => (Kind::Result("*"), after),
            '$' => {
                let (digits, rest) = span(after, |c| c.is_ascii_digit());
                (digits.parse().map_or(Kind::Comment(&text[..=digits.len()]), Kind::Glyph), rest)
            }
            '/' if after.starts_with("FEN") => {
                let (fen, rest) = after.split_once('/').unwrap_or((after, ""));
                (Kind::Setup(fen), rest)
            }
            _ => word(text),
        })
    }
}

fn word(text: &str) -> (Kind<'_>, &str) {
    if let Some((score, rest)) = result(text) {
        return (Kind::Result(score), rest);
    }
    if let Some((written, rest)) = Written::scan(text) {
        return (Kind::Move(written), rest);
    }
    let ends_word = |c| is_blank(c) || "{}()[".contains(c);
    let (digits, rest) = span(text, |c| c.is_ascii_digit());
    if let Ok(number) = digits.parse() {
        let (dots, after) = span(rest, |c| ". …".contains(c));
        if dots.contains(['.', '…']) {
            let reply = dots.matches('.').count() > 1 || dots.contains('…');
            return (Kind::Number { number, reply }, after);
        }
        if rest.chars().next().is_none_or(|c| ends_word(c) || is_filler(c) || c == ';') {
            return (Kind::Bare(number), rest);
        }
    }
    (Kind::Word, span(text, |c| !ends_word(c)).1)
}

/// What follows a `[`: a tag, or a remark in brackets.
fn bracket(inside: &str) -> (Kind<'_>, &str) {
    let (name, rest) = span(inside.trim_start(), |c| c.is_ascii_alphanumeric() || c == '_');
    let name = header::tag_name(name);
    let quoted = rest.trim_start().strip_prefix(['"', '“', '”']);
    if let (Some(name), Some(quoted)) = (name.clone(), quoted) {
        let (value, rest) = tag_value(quoted);
        return (Kind::Tag(name, value), rest);
    }
    let Some((remark, after)) = inside.split_once(']') else {
        return (Kind::Broken(message!("checkers-pdn-open-tag")), "");
    };
    let value = rest[..rest.len() - after.len() - 1].trim().trim_matches('\'');
    match name.filter(|name| header::is_known(name)) {
        // `[Black wins]` in the middle of a game is no tag.
        Some(name) if !matches!(name.as_str(), "Black" | "White") => {
            (Kind::Tag(name, value.into()), after)
        }
        _ if remark.contains('}') => (Kind::Broken(message!("checkers-pdn-bad-tag")), after),
        _ => (Kind::Comment(remark), after),
    }
}

/// A value ends at the quote before a `]`, because people leave inner quotes unescaped.
fn tag_value(quoted: &str) -> (String, &str) {
    let (mut value, mut letters) = (String::new(), quoted.chars());
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        match letter {
            '\\' if rest.starts_with(['"', '”', '\\']) => value.extend(letters.next()),
            '"' | '”' if rest.trim_start().starts_with(']') => {
                return (value, &rest.trim_start()[1..]);
            }
            _ => value.push(letter),
        }
    }
    (value.trim_end().trim_end_matches([']', '"']).into(), "")
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (kind, rest) = match self.open_comment {
            Some(_) if self.rest.is_empty() => return None,
            Some(start) => self.comment(self.rest, start),
            None => {
                let (gap, place) = self.advance_to(self.rest.trim_start_matches(is_filler));
                self.scan(gap.is_empty() && place.column > 1)?
            }
        };
        let (text, place) = self.advance_to(rest);
        Some(Token { kind, text, place })
    }
}
