//! What an exercise gives its student to read.

use super::Exercise;
use super::markdown::without_comments;

pub(super) const LESSON_FILES: [&str; 2] = [STATEMENT_FILE, HINTS_FILE];
pub(super) const STATEMENT_FILE: &str = "statement.md";
const HINTS_FILE: &str = "hints.md";

impl Exercise {
    /// Its statement, as Markdown whose pictures are fenced blocks of text.
    pub fn statement(&self) -> Option<String> {
        self.readers_lesson(STATEMENT_FILE).filter(|text| !text.trim().is_empty())
    }

    /// Its hints, as Markdown, from the slightest to the most telling.
    pub fn hints(&self) -> Vec<String> {
        hints(&self.readers_lesson(HINTS_FILE).unwrap_or_default())
    }

    fn readers_lesson(&self, file: &str) -> Option<String> {
        let translated = self.translated(file).map(|(_, text)| without_comments(&text));
        translated.filter(|text| !text.trim().is_empty()).or_else(|| self.lesson(file))
    }

    /// One of its Markdown files, as students may read it.
    pub(super) fn lesson(&self, file: &str) -> Option<String> {
        self.folder.text(file).map(|text| without_comments(&text))
    }
}

/// The text under each heading. Without any, each paragraph is a hint.
fn hints(text: &str) -> Vec<String> {
    let is_heading = |line: &str| pattern!(r"^#{1,6}(\s|$)").is_match(line);
    let split = |parts_at: &dyn Fn(&str) -> bool| {
        let mut parts = vec![String::new()];
        let mut fenced = false;
        for line in text.lines() {
            fenced ^= line.trim_start().starts_with("```");
            if !fenced && parts_at(line) {
                parts.push(String::new());
            } else if let Some(part) = parts.last_mut() {
                part.extend([line, "\n"]);
            }
        }
        let parts = parts.iter().map(|part| part.trim_matches('\n').trim_end().to_owned());
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()
    };
    match split(&is_heading) {
        sections if sections.len() > 1 || text.lines().any(|line| line.starts_with("## ")) => {
            sections
        }
        _ => split(&|line| line.trim().is_empty() || is_heading(line)),
    }
}

#[test]
fn hints_are_sections_or_else_paragraphs() {
    let sections = "# Hints\n## 1\nA\n\nB\n## 2\n```\n# C\n```\n";
    assert_eq!(hints(sections), ["A\n\nB", "```\n# C\n```"]);
    assert_eq!(hints("# Hints\n\nA\nB\n\n\nC"), ["A\nB", "C"]);
    assert!(hints("").is_empty());
}
