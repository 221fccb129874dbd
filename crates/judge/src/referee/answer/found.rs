//! An output with its answer marked, for the report.

use std::ops::Range;

use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use super::reading::{Choice, Reading, Sort};
use super::text::boundary;
use super::way::Way;
use crate::{FoundAnswer, Marked, Segment};

/// How much is shown on each side of the marks, in lines and in bytes: for one case of many, and
/// for a case that was run alone.
const AROUND: [(usize, usize); 2] = [(4, 400), (200, 30_000)];
/// The most bytes that are shown from the first mark to the last.
const WITHIN: [usize; 2] = [1500, 30_000];

/// None if there is nothing to tell: the output is only its answer, or has none. `is_always_right`
/// says whether the place was right in every case.
pub(crate) fn found(
    case: &str,
    reading: &Reading,
    choice: Choice,
    is_always_right: bool,
    alone: bool,
) -> Option<FoundAnswer> {
    let chosen = reading.chosen(choice)?;
    let is_bare = reading.text.split_whitespace().eq(chosen.answer.split_whitespace());
    // A robot's only message is quoted wherever it matters.
    let is_quoted = reading.origins.len() == 1 && reading.mentions.len() == 1;
    if is_bare || is_quoted || chosen.span().is_empty() {
        return None;
    }
    let mut marks: Vec<_> =
        chosen.parts.iter().map(|part| (part.clone(), Marked::Answer)).collect();
    let is_board = !matches!(reading.sort, Sort::Values | Sort::Words);
    let solutions =
        reading.mentions.iter().filter(|other| other.is_right() && other.way == chosen.way);
    let evidence = match choice {
        Choice::Rival { rival, .. } => {
            marks.push((reading.mentions[rival].span(), Marked::Rival));
            Some(message!("answer-evidence-rival"))
        }
        _ if is_board => {
            let count = solutions.count();
            (count > 1 && chosen.is_right()).then(|| message!("answer-evidence-several", count))
        }
        _ if is_always_right => Some(message!("answer-evidence-always")),
        _ => (reading.mentions.len() > 1 && chosen.way == Way::Number)
            .then(|| message!("answer-evidence-most")),
    };
    marks.sort_by_key(|(span, _)| span.start);
    let way = chosen.way.described(&shorten(&chosen.answer.replace('\n', " "), 60));
    let how = Message::joined([way].into_iter().chain(evidence), " ");
    Some(FoundAnswer {
        case: case.into(),
        output: segments(&reading.text, &marks, usize::from(alone)),
        how,
    })
}

fn segments(text: &str, marks: &[(Range<usize>, Marked)], size: usize) -> Vec<Segment> {
    let (lines, bytes) = AROUND[size];
    let first = marks[0].0.start;
    let last = boundary(text, marks[marks.len() - 1].0.end.min(first + WITHIN[size]));
    let start = text[..first].rmatch_indices('\n').nth(lines).map_or(0, |(at, _)| at + 1);
    let start = start.max(boundary(text, first.saturating_sub(bytes)));
    let end =
        text[last..].match_indices('\n').nth(lines).map_or(text.len(), |(at, _)| last + at + 1);
    let is_mark_cut = last < marks[marks.len() - 1].0.end;
    let end = if is_mark_cut { last } else { end.min(boundary(text, last + bytes)) };

    let ellipsis =
        |hidden: &str, shown: &'static str| if hidden.trim().is_empty() { "" } else { shown };
    let mut pieces = vec![(ellipsis(&text[..start], "…\n"), None)];
    let mut at = start;
    for (span, mark) in marks {
        let span = span.start.clamp(at, end)..span.end.clamp(at, end);
        pieces.extend([(&text[at..span.start], None), (&text[span.clone()], Some(*mark))]);
        at = span.end;
    }
    pieces.extend([(&text[at..end], None), (ellipsis(&text[end..], "…"), None)]);
    pieces.retain(|(text, _)| !text.is_empty());
    pieces.into_iter().map(|(text, mark)| Segment { text: text.into(), mark }).collect()
}
