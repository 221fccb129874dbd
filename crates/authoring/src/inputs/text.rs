//! An input as lines of items.

use std::fmt;

#[derive(Clone, Debug)]
pub(super) struct Text {
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub items: Vec<String>,
    /// What stands before each item, and after the last.
    gaps: Vec<String>,
}

impl Text {
    pub fn read(input: &str) -> Self {
        let item = pattern!(r"[^\s,;\[\]]+");
        let line = |line: &str| Line {
            items: item.find_iter(line).map(|found| found.as_str().into()).collect(),
            gaps: item.split(line.trim_end()).map(String::from).collect(),
        };
        Self { lines: input.trim_end().lines().map(line).collect() }
    }

    /// The line and the index of each item.
    pub fn places(&self) -> Vec<(usize, usize)> {
        let lines = self.lines.iter().enumerate();
        lines.flat_map(|(at, line)| (0..line.items.len()).map(move |index| (at, index))).collect()
    }
}

impl Line {
    /// What stands between any two items, unless that differs, as between the rows of a grid.
    fn separator(&self) -> Option<&str> {
        let inner = self.gaps.get(1..self.items.len()).unwrap_or_default();
        let first = inner.first().map_or(" ", String::as_str);
        inner.iter().all(|gap| gap == first).then_some(first)
    }

    /// Repeats the item at `index`, if this is a list.
    pub fn repeat(&mut self, index: usize) {
        if let Some(separator) = self.separator().map(String::from) {
            self.items.insert(index, self.items[index].clone());
            self.gaps.insert(index + 1, separator);
        }
    }

    /// Removes the item at `index`, if this is a list with others.
    pub fn remove(&mut self, index: usize) {
        if self.separator().is_some() && self.items.len() > 1 {
            self.items.remove(index);
            self.gaps.remove(index.max(1));
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            for (index, gap) in line.gaps.iter().enumerate() {
                write!(f, "{gap}{}", line.items.get(index).map_or("", String::as_str))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
