//! Cuts a line into words. Quotes, brackets, commas and the like only end a field.

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// Whether more than spaces lie between it and the word before.
    pub starts_field: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Space,
    Mark,
}

const ASCII: [Class; 128] = {
    let mut classes = [Class::Letter; 128];
    let marks = b"\t\n\r,;:|\"'`{}[]()=";
    let mut n = 0;
    while n < marks.len() {
        classes[marks[n] as usize] = Class::Mark;
        n += 1;
    }
    classes[b' ' as usize] = Class::Space;
    classes
};

/// The class and the length in bytes of the character at `offset`.
#[inline(always)]
fn class_at(text: &str, offset: usize) -> Option<(Class, usize)> {
    match ASCII.get(usize::from(*text.as_bytes().get(offset)?)) {
        Some(&class) => Some((class, 1)),
        None => class_beyond_ascii(text, offset),
    }
}

#[cold]
fn class_beyond_ascii(text: &str, offset: usize) -> Option<(Class, usize)> {
    let character = text[offset..].chars().next()?;
    let class = match character {
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '，' | '•' => Class::Mark,
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => Class::Space,
        _ if character.is_whitespace() => Class::Space,
        _ => Class::Letter,
    };
    Some((class, character.len_utf8()))
}

#[inline]
pub fn words(line: &str) -> impl Iterator<Item = Word<'_>> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let mut starts_field = offset == 0;
        loop {
            match class_at(line, offset)? {
                (Class::Letter, _) => break,
                (class, length) => {
                    starts_field |= class == Class::Mark;
                    offset += length;
                }
            }
        }
        let start = offset;
        while let Some((Class::Letter, length)) = class_at(line, offset) {
            offset += length;
        }
        Some(Word { text: &line[start..offset], starts_field })
    })
}

/// Whether `line` is empty, or a spreadsheet's empty row.
pub fn is_blank(line: &str) -> bool {
    words(line).next().is_none() && !line.contains(['{', '[', '(', '}', ']', ')'])
}

/// Whether `text` begins with `//` or `#`, but not with a spreadsheet's error such as `#REF!`.
#[inline]
pub fn starts_remark(text: &str) -> bool {
    const ERRORS: [&str; 8] =
        ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!", "ERROR!"];
    match text.strip_prefix('#') {
        Some(rest) => !ERRORS.iter().any(|error| rest.starts_with(error)),
        None => text.starts_with("//"),
    }
}

/// `text` without the spaces, quotes and separators around it.
pub fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’,;\u{feff}\u{200b}".contains(c))
}
