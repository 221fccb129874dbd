//! A teacher's input, with the output that it must give.

use gridlab_engine::Place;
use gridlab_engine::board::Picture;
use gridlab_text::{printable, shorten};

use super::Puzzle;
use super::words::{brief, expecting, unreadable, wrong};
use crate::Failure;
use crate::outcome::Shown;

const MAY_BE_RIGHT: &str = "Your output may still be right. This copy of the exercise knows only \
    one right answer, and your teacher accepts others too.";

#[derive(Debug)]
pub(super) struct Plain {
    pub id: String,
    pub input: String,
    pub expected: String,
    /// How far a number may be off: as a share of the right one, or outright below 1.
    pub tolerance: Option<f64>,
    /// Whether the teacher has a checker, which may accept other outputs.
    pub lacks_checker: bool,
}

impl Plain {
    fn agree(&self, right: &str, given: &str) -> bool {
        match (self.tolerance, right.parse::<f64>(), given.parse::<f64>()) {
            _ if right == given => true,
            (Some(tolerance), Ok(right), Ok(given)) if right.is_finite() => {
                (right - given).abs() <= tolerance * right.abs().max(1.0)
            }
            _ => false,
        }
    }
}

impl Shown for Plain {
    fn input(&self) -> String {
        self.input.clone()
    }

    fn summary(&self) -> String {
        self.id()
    }

    fn pictures(&self, _output: &str) -> Vec<Picture> {
        Vec::new()
    }
}

impl Puzzle for Plain {
    fn id(&self) -> String {
        self.id.clone()
    }

    fn size(&self) -> u64 {
        self.input.len() as u64
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let (mut rights, mut givens) =
            (self.expected.split_whitespace(), output.split_whitespace());
        let (right, given) = loop {
            match (rights.next(), givens.next()) {
                (None, None) => return None,
                (Some(right), Some(given)) if self.agree(right, given) => {}
                differing => break differing,
            }
        };
        let quoted = |word: &str| format!("\"{}\"", shorten(word, 60));
        let line = |word: &str| Place::of(word, output).line;
        let message = match (right.map(quoted), given) {
            _ if output.trim().is_empty() => {
                return Some(expecting(brief(&self.expected), unreadable(output, "the answer")));
            }
            (Some(right), Some(given)) => {
                format!(
                    "Line {} of the output has {} in place of {right}.",
                    line(given),
                    quoted(given)
                )
            }
            (None, Some(given)) => {
                format!(
                    "The output should end before {}, on its line {}.",
                    quoted(given),
                    line(given)
                )
            }
            (right, None) => format!("The output ends too soon: {} comes next.", right?),
        };
        let marked = [("expected", right, &*self.expected), ("printed", given, output)];
        let lines = marked.map(|(name, word, text)| Some(underline(name, word?, text)));
        let detail = Some(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        let help = self.lacks_checker.then(|| MAY_BE_RIGHT.into());
        let failure = Failure { detail, help, ..wrong(message, brief(output)) };
        Some(expecting(brief(&self.expected), failure))
    }
}

/// The part of a line of `text` around its `word`, with carets under that.
fn underline(name: &str, word: &str, text: &str) -> String {
    let (before, after) = text.split_at(word.as_ptr() as usize - text.as_ptr() as usize);
    let before = before.rsplit('\n').next().unwrap_or_default();
    let before = &before[before.char_indices().rev().nth(40).map_or(0, |(at, _)| at)..];
    let after = shorten(after.lines().next().unwrap_or_default(), 50);
    let [before, after] = [before, &after].map(|part| printable(part).replace('\t', " "));
    let (gap, carets) = (before.chars().count(), "^".repeat(word.chars().count().min(50)));
    format!("{name:>8}: {before}{after}\n{:10}{:gap$}{carets}", "", "")
}
