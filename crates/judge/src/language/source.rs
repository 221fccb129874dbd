use gridlab_engine::ParseError;
use gridlab_syntax::{Edit, File, Node, Program};

use super::project::Part;
use super::{Aside, Language};
use crate::Error;

/// A student's program: one file, unless [others are added](Source::add_file).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// What messages call the file.
    pub name: String,
    /// Its text, decoded, with `\n` ending each line.
    pub text: String,
    /// Its language.
    pub language: Language,
    /// Its other files.
    pub parts: Vec<Part>,
    pub(crate) program: Program,
}

impl Source {
    /// The largest file that is judged.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// A decoded file. Unless given, the language is told by the name or else the text.
    pub fn new(name: &str, text: &str, language: Option<Language>) -> Result<Self, Error> {
        let language = language.or_else(|| Language::of(name, text)).ok_or_else(|| {
            let endings: Vec<_> =
                Language::EVERY.iter().map(|language| language.extension()).collect();
            let (last, others) = endings.split_last().expect("there are languages");
            let help = format!(
                "end the file's name in .{} or .{last}, or give --lang",
                others.join(", .")
            );
            let error = ParseError::new("cannot tell which language this is").help(help);
            Error::file(name, text, error)
        })?;
        Ok(Self::of(File::new(name, text, language.grammar()), language))
    }

    /// The program of one file, whose grammar is that of `language`.
    pub fn of(main: File, language: Language) -> Self {
        let (name, text) = (main.name().into(), main.text().into());
        Self { name, text, language, parts: Vec::new(), program: Program::new(main) }
    }

    /// What messages call its main file.
    pub fn name(&self) -> &str {
        self.main().name()
    }

    /// The text of its main file.
    pub fn text(&self) -> &str {
        self.main().text()
    }

    /// The file with which it starts.
    pub fn main(&self) -> &File {
        self.program.main()
    }

    /// All its files, the main one first.
    pub fn files(&self) -> &[File] {
        self.program.files()
    }

    /// The file of this name.
    pub fn file(&self, name: &str) -> Option<&File> {
        self.program.file(name)
    }

    /// Every node of every file.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.program.nodes()
    }

    /// It with all the `edits`, unless two overlap or one does not fit.
    pub fn edited(&self, edits: &[Edit]) -> Option<Self> {
        let program = self.program.edited(edits)?;
        let mut edited = Self::of(program.main().clone(), self.language);
        for file in &program.files()[1..] {
            edited.add_file(file.path(), &Self::of(file.clone(), self.language));
        }
        Some(edited)
    }

    /// The text of a line, counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.text.lines().nth((number as usize).checked_sub(1)?)
    }

    /// The program as it is built, with a note for each change, if that is not as it was written.
    pub(crate) fn mended(&self) -> Option<(Self, Vec<String>)> {
        let (typed, typing_note) = self.as_typed().unzip();
        let standardize = self.language.description().standardize;
        let (text, standard_note) = standardize(typed.as_ref().unwrap_or(self)).unzip();
        let text = text.or(typed.map(|typed| typed.text))?;
        let notes = typing_note.into_iter().chain(standard_note.map(String::from));
        Some((Self { text, ..self.clone() }, notes.collect()))
    }

    /// Its text with spaces in place of the comments.
    pub fn without_comments(&self) -> String {
        self.language.blank(&self.text, Aside::Comments)
    }

    /// The same, without strings and characters too.
    pub(crate) fn code(&self) -> String {
        self.language.blank(&self.text, Aside::CommentsAndLiterals)
    }

    /// Whether it keeps to state that its runner can put back inside one process.
    pub fn can_restore(&self) -> bool {
        (self.language.description().can_restore)(&self.code())
    }

    /// Whether its standard input must be a plain file.
    pub fn needs_file_input(&self) -> bool {
        self.language
            .description()
            .file_input_calls
            .iter()
            .any(|call| self.files().iter().any(|file| file.mentions(call)))
    }

    /// The comments before the first code, imports aside, without their markers.
    pub fn header(&self) -> String {
        self.header_and_rest().0
    }

    /// The comments after the header, without their markers.
    pub(crate) fn later_comments(&self) -> String {
        let mut rest = self.header_and_rest().1;
        let mut comments = String::new();
        while let Some(first) = rest.chars().next() {
            let comment = self.language.comment(rest);
            let length =
                comment.or_else(|| self.language.literal(rest)).unwrap_or(first.len_utf8());
            if comment.is_some() {
                for line in rest[..length].lines() {
                    comments.extend([
                        line.trim().trim_matches(['*', '/', '!', '#', '"', '\'', ' ']),
                        "\n",
                    ]);
                }
            } else if !first.is_whitespace() && !comments.ends_with("\n\n") {
                // Code ends a sentence.
                comments.push('\n');
            }
            rest = &rest[length..];
        }
        comments
    }

    fn header_and_rest(&self) -> (String, &str) {
        let line_marker = self.language.line_comment();
        let blocks = self.language.description().block_comments;
        let preamble = ["#", "import ", "from ", "using ", "package ", "use ", "extern crate "];
        let mut comments = Vec::new();
        let mut rest = self.text.trim_start();
        while !rest.is_empty() {
            let (line, after_line) = rest.split_once('\n').unwrap_or((rest, ""));
            rest = if let Some((open, close)) =
                blocks.iter().find(|block| rest.starts_with(block.0))
            {
                let inside = &rest[open.len()..];
                let (comment, after) = inside.split_once(close).unwrap_or((inside, ""));
                comments.extend(comment.lines());
                after
            } else if line.starts_with(line_marker)
                || preamble.iter().any(|word| line.starts_with(word))
            {
                let comment = line.split_once(line_marker).filter(|_| !line.starts_with("#!"));
                comments.extend(comment.map(|(_, comment)| comment));
                after_line
            } else {
                break;
            }
            .trim_start();
        }
        let bare = |line: &&str| {
            let line = line.trim().trim_start_matches(['*', '/', '!', '#']);
            line.trim_end_matches(['*', '#']).trim().to_owned()
        };
        (comments.iter().map(bare).collect::<Vec<_>>().join("\n").trim().to_owned(), rest)
    }

    /// The NAME of the first comment `gridlab: NAME`, anywhere in the file.
    pub fn named_exercise(&self) -> Option<&str> {
        let comment = pattern!(
            r#"(?im)(?://|/\*|#|"""|'''|^)[ \t*/!]*gridlab[ \t]*:[ \t]*([\w-]+)(?:$|[^\w:])"#
        );
        Some(comment.captures(&self.text)?.get(1)?.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_header_is_the_comments_around_the_imports() {
        let cpp = "/** One.\n * Two. */\n#include <a> // Three.\nusing x;\n// Four.\nint a; // No.";
        assert_eq!(Source::new("a.cpp", cpp, None).unwrap().header(), "One.\nTwo.\nThree.\nFour.");
        let python = "#!/bin/python\n\"\"\"One.\"\"\"\nimport robot\n# Two.\nx = 1\n# No.";
        assert_eq!(Source::new("a.py", python, None).unwrap().header(), "One.\nTwo.");
    }

    #[test]
    fn the_later_comments_are_all_the_others() {
        let cpp = "// Header.\nint a; // One\n// and two.\nf(\"// No.\"); /* Three. */";
        let comments = Source::new("a.cpp", cpp, None).unwrap().later_comments();
        assert_eq!(comments.trim(), "One\nand two.\n\nThree.");
    }

    #[test]
    fn a_comment_names_the_exercise() {
        for (text, name) in [
            ("// gridlab: robot-maze", Some("robot-maze")),
            ("int a;\n/*\n * Gridlab : queens\n */", Some("queens")),
            ("# gridlab:robot-square\n", Some("robot-square")),
            ("gridlab::tell(1); puts(\"gridlab: no\");", None),
        ] {
            assert_eq!(Source::new("a.cpp", text, None).unwrap().named_exercise(), name);
        }
    }
}
