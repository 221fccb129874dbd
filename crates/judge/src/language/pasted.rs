//! Mends the spaces, quotes and dashes that slides and word processors put into code.

use super::Source;

const DOUBLE_QUOTES: [char; 3] = ['“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['‘', '’', '´'];

/// What was typed where `pasted` stands, and what a student would call that.
fn typed(pasted: char) -> Option<(&'static str, &'static str)> {
    Some(match pasted {
        _ if DOUBLE_QUOTES.contains(&pasted) => ("\"", "curly quotes"),
        _ if SINGLE_QUOTES.contains(&pasted) => ("'", "curly quotes"),
        '–' | '−' | '‐' | '‑' => ("-", "long dashes"),
        '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => ("", "invisible characters"),
        _ if pasted.is_whitespace() && !pasted.is_ascii() => (" ", "non-breaking spaces"),
        _ => return None,
    })
}

/// The opening quotes, the inside and the length of the curly-quoted literal that `text` begins with.
fn curly_literal(text: &str) -> Option<(String, &str, usize)> {
    let first = text.chars().next()?;
    let family =
        [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|quotes| quotes.contains(&first))?;
    let straight = typed(first)?.0;
    let is_quote = |sign: char| family.contains(&sign) || straight.starts_with(sign);
    let count =
        if text.chars().take(3).filter(|&sign| is_quote(sign)).count() == 3 { 3 } else { 1 };
    let length_of_quotes = |text: &str| -> Option<usize> {
        let quotes: Vec<char> =
            text.chars().take(count).take_while(|&sign| is_quote(sign)).collect();
        (quotes.len() == count).then(|| quotes.iter().map(|sign| sign.len_utf8()).sum())
    };
    let start = length_of_quotes(text)?;
    let inside = text[start..]
        .char_indices()
        .take(10_000)
        .take_while(|&(_, sign)| count == 3 || sign != '\n');
    let mut ends = inside.map(|(at, _)| start + at).filter(|&at| !text[..at].ends_with('\\'));
    let (end, closing) = ends.find_map(|at| Some((at, length_of_quotes(&text[at..])?)))?;
    Some((straight.repeat(count), &text[start..end], end + closing))
}

impl Source {
    /// The program as it was typed, with a note, if its code has pasted characters. Its comments
    /// and strings are left alone.
    pub(super) fn as_typed(&self) -> Option<(Self, String)> {
        if !self.text.contains(|sign| typed(sign).is_some()) {
            return None;
        }
        let mut text = String::with_capacity(self.text.len());
        let mut kinds = Vec::new();
        let mut first_at = None;
        let mut rest = &*self.text;
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            if let Some((plain, kind)) = typed(first) {
                first_at.get_or_insert(self.text.len() - rest.len());
                kinds.extend((!kinds.contains(&kind)).then_some(kind));
                match curly_literal(rest) {
                    Some((quotes, inside, whole)) => {
                        text.extend([&*quotes, inside, &*quotes]);
                        length = whole;
                    }
                    None => text += plain,
                }
            } else {
                length = self
                    .language
                    .comment(rest)
                    .or_else(|| self.language.literal(rest))
                    .unwrap_or(length);
                text += &rest[..length];
            }
            rest = &rest[length..];
        }
        let line = self.text[..first_at?].matches('\n').count() + 1;
        let note = format!(
            "The code has {}, as pasted text often does, first on line {line}. gridlab read them as plain ones. Type them again, because a compiler will not.",
            kinds.join(", and ")
        );
        Some((Self { text, ..self.clone() }, note))
    }
}

#[test]
fn pasted_characters_are_mended_in_code_only() {
    for (name, pasted, mended) in [
        ("a.py", "if go(“N”):\n\u{a0}\u{a0}x\u{200b} = y – 1", Some("if go(\"N\"):\n  x = y - 1")),
        ("a.py", "say(“it’s # – 1”, ‘E’)", Some("say(\"it’s # – 1\", 'E')")),
        ("a.py", "“””It’s\nlong”””", Some("\"\"\"It’s\nlong\"\"\"")),
        ("a.cpp", "#include “robot.h”\ngo(‘N');", Some("#include \"robot.h\"\ngo('N');")),
        ("a.cpp", "// “a”\nputs(\"“a”\u{a0}\"); /* – */", None),
        ("a.rs", "say(\"a\n– b\");", None),
    ] {
        let source = Source::new(name, pasted, None).unwrap();
        assert_eq!(source.as_typed().map(|(source, _)| source.text).as_deref(), mended);
    }
}
