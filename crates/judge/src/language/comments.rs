//! What a program's comments say: its header, its exercise and the rest.

use std::ops::Range;

use gridlab_syntax::{File, Node};
use regex_lite::Match;

use super::Source;

impl Source {
    /// The main file's comments before its first code, imports aside, without their markers.
    pub fn header(&self) -> String {
        let end = self.header_end();
        let comments = self.comments(self.main()).into_iter().filter(|bytes| bytes.start < end);
        let texts =
            comments.map(|bytes| &self.text()[bytes]).filter(|text| !text.starts_with("#!"));
        texts.flat_map(bare_lines).collect::<Vec<_>>().join("\n").trim().to_owned()
    }

    /// All the other comments, without their markers. Code between two leaves an empty line.
    pub(crate) fn later_comments(&self) -> String {
        let mut text = String::new();
        for (index, file) in self.files().iter().enumerate() {
            let first = if index == 0 { self.header_end() } else { 0 };
            let mut done = first;
            for bytes in self.comments(file).into_iter().filter(|bytes| bytes.start >= first) {
                if !file.text()[done..bytes.start].trim().is_empty() {
                    text.push('\n');
                }
                done = bytes.end;
                text.extend(bare_lines(&file.text()[bytes]).flat_map(|line| [line, "\n"]));
            }
            text.push('\n');
        }
        text
    }

    /// The NAME of the first comment `gridlab: NAME`, in any file.
    pub fn named_exercise(&self) -> Option<&str> {
        let naming = pattern!(
            r#"(?im)(?://|/\*|#|"""|'''|^)[ \t*/!]*gridlab[ \t]*:[ \t]*([\w-]+)(?:$|[^\w:])"#
        );
        self.files().iter().find_map(|file| {
            // It need not be a comment of this language. The compiler gets to tell of a wrong marker.
            let is_in_string = |name: &Match| {
                let node = file.node_at(name.range());
                node.ancestors().chain([node]).any(Node::is_literal)
                    && !node.ancestors().any(|outer| self.is_comment(outer))
            };
            let mut names = naming.captures_iter(file.text()).filter_map(|found| found.get(1));
            names.find(|name| !is_in_string(name)).map(|name| name.as_str())
        })
    }

    fn is_comment(&self, node: Node) -> bool {
        (self.language.description().comment_in)(node) == Some(node.bytes())
    }

    /// The bytes of each comment in one of its files.
    pub fn comments(&self, file: &File) -> Vec<Range<usize>> {
        let comment_in = self.language.description().comment_in;
        file.nodes().filter_map(comment_in).fold(Vec::new(), |mut comments, bytes| {
            // Joined strings may have comments between them.
            if comments.last().is_none_or(|last| last.end <= bytes.start) {
                comments.push(bytes);
            }
            comments
        })
    }

    /// The byte of the first token that begins a line of code, other than an import or the like.
    fn header_end(&self) -> usize {
        let description = self.language.description();
        let mut preamble_end = 0;
        for token in self.main().tokens().filter(|token| !token.is_missing()) {
            if token.start() < preamble_end {
                continue;
            }
            if token.ancestors().any(|outer| self.is_comment(outer)) {
                continue;
            }
            if !token.text().starts_with('#') && !description.preamble.contains(&token.text()) {
                return token.start();
            }
            preamble_end = statement_end(token);
        }
        self.text().len()
    }
}

/// Where the statement that `keyword` begins ends. Of a conditional directive, only the line counts.
fn statement_end(keyword: Node) -> usize {
    let line_end = keyword.file().line_bytes(keyword.line()).map_or(0, |line| line.end);
    let statement = keyword.parent().filter(|_| !keyword.text().starts_with("#if"));
    let statement = statement.filter(|node| node.start() == keyword.start() && !node.has_error());
    statement.map_or(line_end, |statement| statement.end().max(line_end))
}

fn bare_lines(comment: &str) -> impl Iterator<Item = &str> {
    let inside = ["\"\"\"", "'''"].iter().find_map(|quotes| comment.split(quotes).nth(1));
    let inside = inside.filter(|_| !comment.starts_with(['#', '/'])).unwrap_or(comment);
    inside.lines().map(|line| line.trim().trim_matches(['*', '/', '!', '#']).trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_header_is_the_comments_around_the_imports() {
        for (name, text) in [
            ("a.cpp", "/** One.\n * Two. */\n#include <a> // Three.\nusing x;\nint a; // No."),
            ("a.cpp", "#ifndef A\n// One.\n#define N 8 // Two.\n// Three.\nint a; // No.\n#endif"),
            (
                "a.py",
                "#!/bin/python\n'''One.'''\nfrom a import (b, # Two.\n c)\n# Three.\nx\n# No.",
            ),
            (
                "a.java",
                "// One.\npackage a;\n// Two.\nimport b.*;\n/* Three. */ class A { /* No. */ }",
            ),
            ("a.rs", "//! One.\n#![allow(x)]\nuse a::{\nb}; // Two.\n/// Three.\nfn f() {} // No."),
        ] {
            assert_eq!(Source::new(name, text, None).unwrap().header(), "One.\nTwo.\nThree.");
        }
    }

    #[test]
    fn the_later_comments_are_all_the_others() {
        let cpp = "// Header.\nint a; // One\n// and two.\nint b = f(\"// No.\"); /* Three. */";
        let comments = Source::new("a.cpp", cpp, None).unwrap().later_comments();
        assert_eq!(comments.trim(), "One\nand two.\n\nThree.");
    }

    #[test]
    fn a_comment_names_the_exercise() {
        for (text, name) in [
            ("// gridlab: robot-maze", Some("robot-maze")),
            ("int a;\n/*\n * Gridlab : queens\n */", Some("queens")),
            ("# gridlab:robot-square\n", Some("robot-square")),
            ("void f() { gridlab::tell(1); puts(\"// gridlab: no\"); }", None),
        ] {
            assert_eq!(Source::new("a.cpp", text, None).unwrap().named_exercise(), name);
        }
    }
}
