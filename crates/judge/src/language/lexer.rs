//! Tells a program's code from its comments and literals, in one pass.

use super::Language;

/// What [`Language::blank`] takes out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aside {
    Comments,
    CommentsAndLiterals,
}

impl Language {
    /// `text` with spaces in place of what is `aside`, so that all else keeps its place.
    pub(crate) fn blank(self, text: &str, aside: Aside) -> String {
        let mut code = String::with_capacity(text.len());
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let (length, is_aside) = match (self.comment(rest), self.literal(rest)) {
                (Some(length), _) => (length, true),
                (_, Some(length)) => (length, aside == Aside::CommentsAndLiterals),
                _ => (first.len_utf8(), false),
            };
            let (part, after) = rest.split_at(length);
            if is_aside {
                code += &spaces(part)
            } else {
                code += part
            }
            rest = after;
        }
        code
    }

    /// The length of the comment that `text` begins with.
    pub(super) fn comment(self, text: &str) -> Option<usize> {
        if text.starts_with(self.line_comment()) {
            return Some(text.find('\n').unwrap_or(text.len()));
        }
        let (open, close) =
            self.description().block_comments.iter().find(|(open, _)| text.starts_with(open))?;
        let inside = text[open.len()..].find(close);
        Some(inside.map_or(text.len(), |inside| open.len() + inside + close.len()))
    }

    /// The length of the literal that `text` begins with. One that is left open ends with its line.
    pub(super) fn literal(self, text: &str) -> Option<usize> {
        if let Some(length) = (self.description().long_literal)(text) {
            return Some(length);
        }
        let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''))?;
        // A lone apostrophe also parts digits in C++, and names a lifetime in Rust.
        let is_character = || text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'');
        if !self.description().string_quotes.contains(quote) && !is_character() {
            return None;
        }
        let mut escaped = false;
        let end = text.char_indices().skip(1).find_map(|(at, character)| {
            let was_escaped = std::mem::take(&mut escaped);
            escaped = !was_escaped && character == '\\';
            match character {
                _ if was_escaped => None,
                '\n' => Some(at),
                _ => (character == quote).then_some(at + 1),
            }
        });
        Some(end.unwrap_or(text.len()))
    }
}

/// A space for every byte of `text` but its line ends.
pub(crate) fn spaces(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_left_and_it_keeps_its_place() {
        for (language, text, words) in [
            (Language::Cpp, "a /* é\n// */ b \"//\\\"\" c '\"' d // e\n1'000 f", "a b c d 1'000 f"),
            (Language::Java, "a '\\'' b \"open\nc /* open", "a b c"),
            (Language::Rust, "fn f<'a>(x: &'a u8) '{' g", "fn f<'a>(x: &'a u8) g"),
            (Language::Java, "a \"\"\"\n{ \\\"\"\" \" //\n\"\"\" b", "a b"),
            (Language::Cpp, "a R\"x(\n)\" { )x\" b", "a b"),
            (Language::Rust, "a \"{\n\\\"\" b r#\"\n\" {\"# c", "a b c"),
            (Language::Python, "a '''\n#''' b '# no' c # d\n7 // 2", "a b c 7 // 2"),
        ] {
            let code = language.blank(text, Aside::CommentsAndLiterals);
            assert_eq!(code.split_whitespace().collect::<Vec<_>>().join(" "), words);
            assert_eq!(spaces(&code), spaces(text));
        }
        assert_eq!(Language::Cpp.blank("\"a//b\" //", Aside::Comments), "\"a//b\"   ");
    }
}
