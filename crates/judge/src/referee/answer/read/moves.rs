//! The moves that an output lists at checkers.

use std::ops::Range;

use crate::referee::answer::text::{after, before, has_letters, hash, span_of};
use crate::referee::answer::{Mention, Reading, Sort, Standing, Way};

/// How many of the first, and of the last, may be examples in a prompt or a heading.
const MAX_EXAMPLES: usize = 3;

/// Every move counts, whatever is said of it, unless every case has it in the same sentence.
pub(crate) fn moves(output: &str, legal: &[String]) -> Reading {
    let text = super::ends(output);
    let written = written(&text);
    let mut legal: Vec<&str> = legal.iter().map(String::as_str).collect();
    legal.sort_unstable();

    let is_worded = |(span, _): &&(Range<usize>, String)| {
        has_letters(before(&text, span)) || has_letters(after(&text, span))
    };
    let mut mentions = Vec::new();
    let most_first = written.iter().take(MAX_EXAMPLES).take_while(is_worded).count();
    for first in 0..=most_first {
        let most_last =
            written[first..].iter().rev().take(MAX_EXAMPLES).take_while(is_worded).count();
        for last in 0..=most_last {
            let kept = &written[first..written.len() - last];
            let examples = written[..first].iter().chain(&written[written.len() - last..]);
            let examples = hash(&examples.map(|(_, name)| name).collect::<Vec<_>>());
            let mut names: Vec<&str> = kept.iter().map(|(_, name)| &**name).collect();
            let answer = names.join("\n");
            names.sort_unstable();
            let standing = match first + last {
                _ if names == legal => Standing::Right,
                0 => Standing::Near,
                _ => Standing::Far,
            };
            let mut mention = Mention::new(
                &text,
                text.len()..text.len(),
                Way::Moves { examples },
                answer,
                standing,
            );
            if !kept.is_empty() {
                mention.parts = kept.iter().map(|(span, _)| span.clone()).collect();
            }
            mentions.push(mention);
        }
    }
    mentions.reverse();
    Reading::new(&text, Sort::Values, mentions, hash(&legal))
}

/// Each move's bytes, and its name in the statement's form.
fn written(text: &str) -> Vec<(Range<usize>, String)> {
    if text.bytes().all(|byte| byte.is_ascii_digit() || b"-x\r\n".contains(&byte)) {
        return text.split_whitespace().map(|name| (span_of(name, text), name.into())).collect();
    }
    // In "1 - 9-13", the first number only counts the moves.
    let moves = pattern!(
        r"(?im)(?:^ *\d+ - )?\b(\d+(?:[-x]\d+)+)\b|\b(\d+(?: ?(?:[-x→]|[-=]>|to|a) ?\d+)+)\b"
    );
    let read = |found: regex_lite::Captures| {
        let found = found.get(1).or(found.get(2))?;
        let squares: Vec<&str> = found
            .as_str()
            .split(|sign: char| !sign.is_ascii_digit())
            .filter(|square| !square.is_empty())
            .collect();
        let name = squares.join(if found.as_str().contains(['x', 'X']) { "x" } else { "-" });
        Some((found.range(), name))
    };
    moves.captures_iter(text).filter_map(read).collect()
}
