//! What the templates that read and print have in common.

use gridlab_judge::Language;
use gridlab_judge::host::SPEC_FILE;
use gridlab_messages::{Message, message};
use toml::Value;

use crate::Files;

/// A new exercise of the kind `plain`, file by file.
pub(super) struct Sketch {
    pub files: Files,
}

impl Sketch {
    /// `keys` are more lines for the top of `exercise.toml`, and `folders` hold its cases.
    pub fn new(title: &Message, paragraphs: &[Message], keys: &str, folders: &[&str]) -> Self {
        let spec = format!(
            "format = 1\ntitle = {}\nkind = \"plain\"\ncompare = \"answer\"\n{keys}\n[points]\nefficiency = 0\nclaim = 0\n\n\
             [[group]]\nname = {}\npoints = 100\nfiles = {}\n",
            Value::from(title.to_string()),
            Value::from(message!("template-group").to_string()),
            Value::from(folders.to_vec())
        );
        let mut sketch = Self { files: Files::new() };
        sketch.add(SPEC_FILE, spec);
        let prose = Message::joined(paragraphs.iter().cloned(), "\n\n");
        sketch.add("statement.md", format!("# {title}\n\n{prose}\n"));
        sketch
    }

    pub fn add(&mut self, path: &str, text: String) {
        self.files.insert(path.into(), text.into_bytes());
    }

    /// Half of them are hidden, so that a table of answers does not pass.
    pub fn add_inputs(&mut self, inputs: &[String]) {
        for (index, input) in inputs.iter().enumerate() {
            let folder = if index < inputs.len() / 2 { "cases" } else { "hidden" };
            self.add(&format!("{folder}/{}.in", index + 1), format!("{input}\n"));
        }
    }
}

/// The name of a program's file. In Java that is its `class`.
pub(super) fn file_name(language: Language, class: &str) -> String {
    let stem = if language == Language::Java { class } else { "main" };
    format!("{stem}.{}", language.extension())
}

pub(super) fn comment(language: Language, words: &Message) -> String {
    format!("{} {words}", language.line_comment())
}

/// Each line that is not empty, four spaces further in.
pub(super) fn indented(lines: &str) -> String {
    lines
        .lines()
        .map(|line| if line.is_empty() { "\n".into() } else { format!("    {line}\n") })
        .collect()
}
