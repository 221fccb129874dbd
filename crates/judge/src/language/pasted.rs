//! Corrects the spaces, quotes and dashes that slides and word processors put into code.

use gridlab_messages::{Message, message};
use gridlab_syntax::{Edit, File, Location, Node};

use super::Source;

const DOUBLE_QUOTES: [char; 3] = ['“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['‘', '’', '´'];
/// How often a file is parsed again, after a correction that changes what is a comment or a string.
const MAX_ROUNDS: usize = 40;
const MAX_LITERAL_CHARACTERS: usize = 2000;
/// Nobody pastes a larger file from a slide.
const MAX_FILE_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Quote,
    Dash,
    Invisible,
    Space,
}

impl Kind {
    fn name(self) -> Message {
        match self {
            Self::Quote => message!("source-pasted-quotes"),
            Self::Dash => message!("source-pasted-dashes"),
            Self::Invisible => message!("source-pasted-invisible"),
            Self::Space => message!("source-pasted-spaces"),
        }
    }
}

/// What was typed where `pasted` stands.
fn typed(pasted: char) -> Option<(&'static str, Kind)> {
    Some(match pasted {
        _ if DOUBLE_QUOTES.contains(&pasted) => ("\"", Kind::Quote),
        _ if SINGLE_QUOTES.contains(&pasted) => ("'", Kind::Quote),
        '–' | '−' | '‐' | '‑' => ("-", Kind::Dash),
        '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => ("", Kind::Invisible),
        _ if pasted.is_whitespace() && !pasted.is_ascii() => (" ", Kind::Space),
        _ => return None,
    })
}

/// The curly-quoted literal that `text` begins with, in straight quotes, and its length there.
fn curly_literal(text: &str) -> Option<(String, usize)> {
    let literal = pattern!(
        r#"(?x) ^(?: [“”„"]{3} ((?s:.)*?) [“”„"]{3} | [‘’´']{3} ((?s:.)*?) [‘’´']{3}
            | [“”„] ((?:\\.|[^\\\n])*?) [“”„"] | [‘’´] ((?:\\.|[^\\\n])*?) [‘’´'] )"#
    );
    let end = text.char_indices().nth(MAX_LITERAL_CHARACTERS).map_or(text.len(), |(at, _)| at);
    let found = literal.captures(&text[..end])?;
    let mut forms = ["\"\"\"", "'''", "\"", "'"].into_iter().zip(found.iter().skip(1));
    let straight = forms.find_map(|(quotes, inside)| Some([quotes, inside?.as_str(), quotes]))?;
    Some((straight.concat(), found[0].len()))
}

/// Whether any character may stand in it. The tree does not look inside a macro's body.
fn is_free_text(node: Node) -> bool {
    let has_text = || node.text().contains('"') || node.text().contains("//");
    node.is_comment() || node.is_literal() || node.kind() == "preproc_arg" && has_text()
}

/// The corrections of `file`, up to the first after which its tree cannot be trusted.
fn corrections(file: &File) -> Vec<(Edit, Kind)> {
    let mut corrections = Vec::new();
    if file.text().is_ascii() || file.text().len() > MAX_FILE_BYTES {
        return corrections;
    }
    let mut free_texts = file.root().outermost(is_free_text).peekable();
    let mut done = 0;
    for (at, sign) in file.text().char_indices() {
        let Some((plain, kind)) = typed(sign).filter(|_| at >= done) else { continue };
        while free_texts.next_if(|text| text.end() <= at).is_some() {}
        if free_texts.peek().is_some_and(|text| text.start() <= at) {
            continue;
        }
        let literal = (kind == Kind::Quote).then(|| curly_literal(&file.text()[at..])).flatten();
        let (new, length) = literal.unwrap_or((plain.into(), sign.len_utf8()));
        done = at + length;
        corrections.push((file.edit(at..done, new), kind));
        if file.text()[at..done].contains(['#', '/', '"', '\'']) {
            break;
        }
    }
    corrections
}

impl Source {
    /// The program as it was typed, with a note, if its code has pasted characters. Its comments
    /// and strings are left alone.
    pub(crate) fn as_typed(&self) -> Option<(Self, Message)> {
        let mut source = self.clone();
        let mut kinds = Vec::new();
        let mut first = None;
        for index in 0..self.files().len() {
            for _ in 0..MAX_ROUNDS {
                let file = &source.files()[index];
                let (edits, found): (Vec<Edit>, Vec<Kind>) = corrections(file).into_iter().unzip();
                let Some(edit) = edits.first() else { break };
                first.get_or_insert(Location { file: index, line: file.line_at(edit.bytes.start) });
                for kind in found {
                    kinds.extend((!kinds.contains(&kind)).then_some(kind));
                }
                source = source.edited(&edits)?;
            }
        }
        let line = self.line_name(first?);
        let kinds = Message::all_of(kinds.into_iter().map(Kind::name));
        Some((source, message!("source-pasted", kinds, line)))
    }
}

#[test]
fn pasted_characters_are_corrected_in_code_only() {
    for (name, pasted, typed) in [
        ("a.py", "if go(“N”):\n\u{a0}\u{a0}x\u{200b} = y – 1", Some("if go(\"N\"):\n  x = y - 1")),
        ("a.py", "say(“it’s # – 1”, ‘E’)", Some("say(\"it’s # – 1\", 'E')")),
        ("a.py", "“””It’s\nlong”””", Some("\"\"\"It’s\nlong\"\"\"")),
        ("a.cpp", "#include “robot.h”\ngo(‘N');", Some("#include \"robot.h\"\ngo('N');")),
        ("a.cpp", "// “a”\nputs(\"“a”\u{a0}\"); /* – */", None),
        ("a.cpp", "#define A \"–\"\n#define B 1 // “b”\n", None),
        ("a.rs", "say(\"a\n– b\");", None),
    ] {
        let source = Source::new(name, pasted, None).unwrap();
        assert_eq!(source.as_typed().as_ref().map(|(source, _)| source.text()), typed);
    }
}
