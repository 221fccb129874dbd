//! A teacher's input, with the output that it must give.

use gridlab_engine::Place;
use gridlab_messages::{Message, message};
use gridlab_text::{printable, shorten};

use super::Puzzle;
use super::words::{brief, expecting, unreadable, wrong};
use crate::Failure;
use crate::exercise::spec::Compare;
use crate::outcome::{RightOutput, Shown};
use crate::referee::answer::{Reading, read};

/// An expected number with more decimals was not rounded on purpose.
const MOST_ROUNDED_DECIMALS: usize = 6;
/// The tolerance for such a number, since `cout` prints six digits.
const SIX_DIGITS: f64 = 1e-5;

#[derive(Debug)]
pub(super) struct Plain {
    pub id: String,
    pub input: String,
    pub expected: String,
    pub compare: Compare,
    /// How far a number may be off: as a share of the right one, or outright below 1.
    pub tolerance: Option<f64>,
    /// Whether the teacher has a checker, which may accept other outputs.
    pub lacks_checker: bool,
}

impl Plain {
    fn agree(&self, right: &str, given: &str) -> bool {
        match (self.tolerance_for(right), right.parse::<f64>(), given.parse::<f64>()) {
            _ if right == given => true,
            (Some(tolerance), Ok(right), Ok(given)) if right.is_finite() => {
                (right - given).abs() <= tolerance * right.abs().max(1.0)
            }
            _ => false,
        }
    }

    /// Each language prints a decimal in its own way, and an answer is found in any of them.
    fn tolerance_for(&self, right: &str) -> Option<f64> {
        let decimals = right.split_once('.').filter(|_| self.compare == Compare::Answer);
        let own = |(_, decimals): (&str, &str)| match decimals.len() {
            ..=MOST_ROUNDED_DECIMALS => 0.0,
            _ => SIX_DIGITS,
        };
        self.tolerance.or(decimals.map(own))
    }

    fn wrong_words(&self, output: &str) -> Option<Failure> {
        let mut rights = self.expected.split_whitespace();
        let mut givens = output.split_whitespace();
        let (right, given) = loop {
            match (rights.next(), givens.next()) {
                (None, None) => return None,
                (Some(right), Some(given)) if self.agree(right, given) => {}
                differing => break differing,
            }
        };
        let got = brief(output);
        let line = given.map_or(0, |given| Place::of(given, output).line);
        let message = match [right, given].map(|word| word.map(|word| shorten(word, 60))) {
            _ if got.is_empty() => {
                return Some(unreadable(output, message!("puzzle-plain-wanted")));
            }
            // The output is then only what was found, so its lines would mean nothing.
            _ if self.compare == Compare::Answer => {
                return Some(wrong(
                    message!("puzzle-plain-wrong", right = brief(&self.expected), got),
                    got,
                ));
            }
            [Some(right), Some(given)] => message!("puzzle-plain-other-word", line, given, right),
            [None, Some(given)] => message!("puzzle-plain-too-long", given, line),
            [right, None] => message!("puzzle-plain-too-short", right = right?),
        };
        let detail = side_by_side([(&self.expected, right), (output, given)], as_printed);
        Some(Failure { detail: Some(detail.to_string()), ..wrong(message, got) })
    }

    /// Where the spaces and line ends differ, in an output whose words are right.
    fn wrong_spacing(&self, output: &str) -> Option<Failure> {
        let [expected, output] = [&self.expected, output].map(|text| text.replace("\r\n", "\n"));
        let words = pattern!(r"\S+");
        let (right, given) = words
            .split(&expected)
            .zip(words.split(&output))
            .find(|(right, given)| right != given)?;
        let same: usize = right
            .chars()
            .zip(given.chars())
            .take_while(|(one, other)| one == other)
            .map(|(sign, _)| sign.len_utf8())
            .sum();
        let [right, given] = [right, given]
            .map(|gap| &gap[same..same + gap[same..].chars().next().map_or(0, char::len_utf8)]);
        let message = message!("puzzle-plain-spacing", line = Place::of(given, &output).line);
        let detail =
            side_by_side([(&expected, Some(right)), (&output, Some(given))], with_spaces_shown);
        let failure = wrong(message, brief(&output)).help(message!("puzzle-plain-spacing-help"));
        Some(Failure { detail: Some(detail.to_string()), ..failure })
    }
}

impl Shown for Plain {
    fn input(&self) -> String {
        self.input.clone()
    }

    fn right_output(&self) -> Option<RightOutput> {
        let right = RightOutput::only(&self.expected);
        Some(RightOutput { is_only: !self.lacks_checker, ..right })
    }

    fn summary(&self) -> Message {
        Message::verbatim(&self.id)
    }
}

impl Puzzle for Plain {
    fn id(&self) -> String {
        self.id.clone()
    }

    fn size(&self) -> u64 {
        self.input.len() as u64
    }

    fn given_answer(&self) -> Option<&str> {
        Some(&self.expected)
    }

    fn read(&self, output: &str) -> Option<Reading> {
        let agree = |right: &str, given: &str| self.agree(right, given);
        (self.compare == Compare::Answer)
            .then(|| read::like(output, &self.input, &self.expected, &agree))
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let spacing = || (self.compare == Compare::Lines).then(|| self.wrong_spacing(output))?;
        let failure = self.wrong_words(output).or_else(spacing)?;
        let help = self.lacks_checker.then(|| message!("puzzle-plain-may-be-right"));
        Some(expecting(brief(&self.expected), Failure { help: help.or(failure.help), ..failure }))
    }
}

/// The two texts one above the other, each with carets under a part of it, if that is given.
fn side_by_side(parts: [(&str, Option<&str>); 2], show: fn(&str) -> String) -> Message {
    let [expected, printed] = parts.map(|(text, part)| {
        let start = part?.as_ptr() as usize - text.as_ptr() as usize;
        let before = text[..start].rsplit('\n').next().unwrap_or_default();
        let before = show(&before[before.char_indices().rev().nth(40).map_or(0, |(at, _)| at)..]);
        let rest = text[start..].split_inclusive('\n').next().unwrap_or_default();
        let carets =
            " ".repeat(before.chars().count()) + &"^".repeat(part?.chars().count().clamp(1, 50));
        Some((before + &shorten(&show(rest), 50), carets))
    });
    let expected = expected.map(|(line, carets)| message!("puzzle-plain-expected", line, carets));
    let printed = printed.map(|(line, carets)| message!("puzzle-plain-printed", line, carets));
    Message::joined(expected.into_iter().chain(printed), "\n")
}

fn as_printed(text: &str) -> String {
    printable(text.trim_end_matches(['\r', '\n'])).replace('\t', " ")
}

fn with_spaces_shown(text: &str) -> String {
    printable(&text.replace(' ', "·").replace('\t', "→").replace('\n', "↵"))
}
