//! A program as lines, for finding and mending slips.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Source;

/// For each line that changes, by its number, the lines that take its place.
pub(crate) type Edit = BTreeMap<u32, Vec<String>>;

/// Lines past these sizes were not typed by a beginner, and are not searched.
const MAX_LINES: usize = 1000;
const MAX_LINE_BYTES: usize = 400;

/// The lines of a program that hold code.
pub(crate) struct Listing {
    pub lines: Vec<Line>,
}

/// One line in three forms, in which all keeps its place.
pub(crate) struct Line {
    /// From 1.
    pub number: u32,
    pub text: String,
    /// Without comments.
    pub plain: String,
    /// Without comments, strings and characters.
    pub code: String,
}

impl Listing {
    pub fn of(source: &Source) -> Self {
        let plain = source.without_comments();
        let code = source.code();
        let forms = source.text().lines().zip(plain.lines()).zip(code.lines());
        let lines = (1..).zip(forms).map(|(number, ((text, plain), code))| Line {
            number,
            text: text.into(),
            plain: plain.trim_end().into(),
            code: code.trim_end().into(),
        });
        let lines = lines.filter(|line| (1..MAX_LINE_BYTES).contains(&line.plain.len()));
        Self { lines: lines.take(MAX_LINES).collect() }
    }

    pub fn line(&self, number: u32) -> Option<&Line> {
        self.lines.iter().find(|line| line.number == number)
    }

    /// The lines after `line`.
    pub fn after(&self, line: &Line) -> &[Line] {
        &self.lines[self.lines.partition_point(|other| other.number <= line.number)..]
    }

    /// The lines that are indented under `head`.
    pub fn body(&self, head: &Line) -> &[Line] {
        let lines = match self.after(head) {
            [brace, rest @ ..] if brace.code.trim() == "{" => rest,
            lines => lines,
        };
        let is_inside = |line: &&Line| line.margin().len() > head.margin().len();
        &lines[..lines.iter().take_while(is_inside).count()]
    }
}

impl Line {
    /// The spaces that it begins with.
    pub fn margin(&self) -> &str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }

    /// Its names and keywords, each with its place.
    pub fn words(&self) -> impl Iterator<Item = regex_lite::Match<'_>> {
        pattern!(r"\b[A-Za-z_]\w*").find_iter(&self.code)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.words().any(|word| word.as_str() == name)
    }

    /// The variable that it counts up or down.
    pub fn counted(&self) -> Option<&str> {
        let count = pattern!(r"(\w+)\s*(?:\+\+|--|[-+]=)|\+\+(\w+)|(\w+)\s*=\s*(\w+)\s*[-+]");
        count.captures_iter(&self.code).find_map(|found| {
            let again = found.get(3).filter(|name| name.as_str() == &found[4]);
            Some(found.get(1).or(found.get(2)).or(again)?.as_str())
        })
    }

    /// The edit that puts `lines` in its place.
    pub fn replaced_by(&self, lines: impl IntoIterator<Item = String>) -> Edit {
        Edit::from([(self.number, lines.into_iter().collect())])
    }

    /// The edit that puts `new` in the place of some of its bytes.
    pub fn with(&self, bytes: Range<usize>, new: &str) -> Edit {
        match self.text.get(..bytes.start).zip(self.text.get(bytes.end..)) {
            Some((before, after)) => self.replaced_by([format!("{before}{new}{after}")]),
            None => Edit::new(),
        }
    }

    /// The edit that adds `statement` before it, with its margin.
    pub fn preceded_by(&self, statement: &str) -> Edit {
        self.replaced_by([format!("{}{statement}", self.margin()), self.text.clone()])
    }
}

impl Source {
    /// Its main file with spaces in place of the comments.
    pub fn without_comments(&self) -> String {
        self.blanked(self.comments(self.main()))
    }

    /// The same, without strings and characters too.
    pub(crate) fn code(&self) -> String {
        let literals = self.main().root().outermost(|node| node.is_literal());
        let literals =
            literals.filter(|node| !node.text().starts_with('<')).map(|node| node.bytes());
        self.blanked(literals.chain(self.comments(self.main())).collect())
    }

    fn blanked(&self, ranges: Vec<Range<usize>>) -> String {
        let mut text = self.text().as_bytes().to_vec();
        for at in ranges.into_iter().flatten() {
            text[at] = if text[at] == b'\n' { b'\n' } else { b' ' };
        }
        String::from_utf8_lossy(&text).into()
    }

    pub(crate) fn with_lines(&self, edit: &Edit) -> Self {
        let lines =
            (1..).zip(self.text().lines()).flat_map(|(number, line)| match edit.get(&number) {
                Some(new) => new.clone(),
                None => vec![line.to_owned()],
            });
        self.with_text(lines.map(|line| line + "\n").collect::<String>())
    }
}

/// Where the bracket that opens at `open` in `code` closes.
pub(crate) fn closing_bracket(code: &str, open: usize) -> Option<usize> {
    let mut depth = 0;
    let length = code.get(open..)?.bytes().position(|byte| {
        depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
        depth == 0
    })?;
    Some(open + length)
}
