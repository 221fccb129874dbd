//! Tells the dollar signs around mathematics from those of prices.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser};

/// A sign that is found to open nothing frees the next one, so a line of prices takes several passes.
const MAX_PASSES: usize = 8;

pub(super) fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_MATH)
}

/// `text` with a backslash before each dollar sign that only looks like the start of mathematics.
pub(super) fn with_prices_escaped(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..MAX_PASSES {
        let is_price = |(event, span): &(Event, Range<usize>)| {
            matches!(event, Event::InlineMath(_)) && !is_mathematics(&text, span)
        };
        let prices = parser(&text).into_offset_iter().filter(is_price);
        let starts: Vec<usize> = prices.map(|(_, span)| span.start).collect();
        if starts.is_empty() {
            break;
        }
        let ends = starts.iter().copied().chain([text.len()]);
        let pieces = [0].iter().chain(&starts).zip(ends).map(|(&start, end)| &text[start..end]);
        text = pieces.collect::<Vec<_>>().join("\\");
    }
    text
}

/// The parser has refused signs with a space on their inner side. That leaves `$5-$10`, `5$,10$` and `$a/$b`.
fn is_mathematics(text: &str, span: &Range<usize>) -> bool {
    let inner = &text[span.start + 1..span.end - 1];
    let after = &text[span.end..];
    let closes_amount = text[..span.start].ends_with(|sign: char| sign.is_ascii_digit());
    let is_unfinished = inner.ends_with(['/', '-', '+', '=', ',', ':', ';', '(', '"', '*', '.']);
    let opens_next = after.starts_with(|sign: char| sign.is_ascii_digit())
        || is_unfinished && after.starts_with(char::is_alphabetic);
    // As in: print "$" or "$".
    let is_quoted = inner.starts_with(['"', '\'', '”', '’', ')', ',']) && inner.len() > 1;
    !(closes_amount || opens_next || is_quoted)
}
