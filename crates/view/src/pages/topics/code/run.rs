//! One call of a listing, as the steps that it takes.

use std::fmt::Display;

use gridlab_engine::board::{Mark, Square};
use gridlab_text::pattern;
use serde_json::{Value, json};

use crate::markup::escape;

/// What most steps show on their board.
pub type Marks = Vec<(Square, Mark)>;

/// `Look` is what a step shows on the board.
pub struct Run<Look> {
    pub listing: &'static str,
    /// The call, and then what it returns, both in Python.
    pub call: String,
    pub result: String,
    /// None where the position is too large to step through.
    pub steps: Vec<Step<Look>>,
}

/// The moment after a line has run.
pub struct Step<Look> {
    /// An index into the listing's lines.
    pub line: usize,
    /// Expressions, each with its value, both in Python.
    pub values: Vec<(&'static str, String)>,
    pub look: Look,
}

impl<Look> Run<Look> {
    pub fn new(listing: &'static str, call: String) -> Self {
        Self { listing, call, result: "None".into(), steps: Vec::new() }
    }

    /// A listing that is only shown.
    pub fn idle(listing: &'static str) -> Self {
        Self::new(listing, String::new())
    }

    /// Adds a step on the first line that begins with `start`.
    pub fn step(&mut self, start: &str, values: &[(&'static str, &dyn Display)], look: Look) {
        let line = self.line(start);
        let values = values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        self.steps.push(Step { line, values, look });
    }

    /// The last step, on a line that returns `result`.
    pub fn returning(mut self, start: &str, result: impl Display, look: Look) -> Self {
        self.step(start, &[], look);
        Self { result: result.to_string(), ..self }
    }

    /// A `start` with several lines finds the last of them, below the others.
    fn line(&self, start: &str) -> usize {
        let starts: Vec<&str> = start.lines().collect();
        let lines: Vec<&str> = self.listing.lines().map(str::trim_start).collect();
        let fits =
            |lines: &[&str]| lines.iter().zip(&starts).all(|(line, start)| line.starts_with(start));
        lines.windows(starts.len()).position(fits).expect("the listing has it") + starts.len() - 1
    }

    /// For the macro `lines` of `templates/pages/code.html`, at the step with this index.
    pub fn shown(&self, index: Option<usize>) -> Value {
        let step = index.map(|index| &self.steps[index]);
        let texts: Vec<&str> = self.listing.lines().collect();
        let is_second_blank = |line: usize| line > 0 && texts[line - 1..=line] == ["", ""];
        let lines = (0..texts.len()).filter(|&line| !is_second_blank(line)).map(|line| {
            json!({ "html": highlighted(texts[line]), "is_current": step.is_some_and(|step| step.line == line) })
        });
        json!({
            "lines": lines.collect::<Vec<_>>(),
            "current": step.map(|step| texts[step.line].trim()),
            "values": step.map(|step| &step.values),
        })
    }
}

fn highlighted(line: &str) -> String {
    let keyword = pattern!(
        r"\b(and|break|continue|def|elif|else|for|from|if|import|in|not|or|return|while)\b"
    );
    keyword.replace_all(&escape(line), "<b>$1</b>").into_owned()
}

pub fn boolean(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

pub fn pair((x, y): (impl Display, impl Display)) -> String {
    format!("({x}, {y})")
}

pub fn list(items: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", joined(items))
}

pub fn set(items: impl IntoIterator<Item: Display>) -> String {
    match joined(items) {
        none if none.is_empty() => "set()".into(),
        items => format!("{{{items}}}"),
    }
}

fn joined(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn marked(squares: impl IntoIterator<Item = Square>, mark: Mark) -> Marks {
    squares.into_iter().map(|square| (square, mark)).collect()
}
