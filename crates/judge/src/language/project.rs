//! A program of several files. Its text is one listing of them all, the main file first.
//!
//! Compilers and runners count lines as that listing does, so the rest of the judge sees one file.

use std::ops::Range;

use super::Source;

/// A file of a program, other than the main one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// What messages call it.
    pub name: String,
    /// Where the main file looks for it, such as `shapes/square.py`.
    pub path: String,
    /// Its lines in the listing, from 0.
    lines: Range<usize>,
}

impl Source {
    /// Adds a file that the program needs, and looks for at `path` from the main file's folder.
    pub fn add_file(&mut self, path: &str, file: &Self) {
        let heading = gridlab_text::printable(&file.name).replace('\n', " ");
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.text += &format!("\n{} ---- {heading} ----\n", self.language.line_comment());
        let start = self.text.lines().count();
        self.text.extend(file.text.lines().flat_map(|line| [line, "\n"]));
        let lines = start..self.text.lines().count();
        let folders = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
        let path = folders.collect::<Vec<_>>().join("/");
        self.program.add(file.main().with_path(&path));
        self.parts.push(Part { name: file.name.clone(), path, lines });
    }

    /// The names of the files that were added.
    pub fn other_files(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|part| &*part.name)
    }

    /// The added file that a line of the listing is in, and its number there. Both count from 1.
    pub fn origin(&self, line: u32) -> Option<(&str, u32)> {
        let index = (line as usize).checked_sub(1)?;
        let part = self.parts.iter().find(|part| part.lines.contains(&index))?;
        Some((&part.name, line - part.lines.start as u32))
    }

    /// The main file, with all that an adapter has added to it, and empty lines for the others.
    pub fn main_text(&self) -> String {
        self.only_lines(|index| self.parts.iter().all(|part| !part.lines.contains(&index)))
    }

    /// One of the other files, after as many empty lines as give each line its number.
    pub fn text_of(&self, part: &Part) -> String {
        self.only_lines(|index| part.lines.contains(&index))
    }

    fn only_lines(&self, is_kept: impl Fn(usize) -> bool) -> String {
        let lines = self.text.lines().enumerate();
        let kept = lines.flat_map(|(index, line)| [if is_kept(index) { line } else { "" }, "\n"]);
        kept.collect::<String>().trim_end().to_owned() + "\n"
    }
}
