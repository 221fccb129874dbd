//! Markdown for a terminal: as it is written, but for fences, pictures and formulas.

use std::iter::Peekable;
use std::vec;

use gridlab_messages::message;
use gridlab_text::{printable, shorten};
use pulldown_cmark::{Event as Markdown, Tag};
use pulldown_latex::event::{Content, EnvironmentFlow, Grouping, ScriptType, Visual};
use pulldown_latex::{Event, Storage};

use super::{dollars, math, picture};

const MAX_DEPTH: usize = 50;

type Events<'a> = Peekable<vec::IntoIter<Event<'a>>>;

/// `markdown` without the lines that fence its blocks, with its pictures named and its formulas in a line.
pub fn for_terminal(markdown: &str) -> String {
    let text = dollars::with_prices_escaped(markdown);
    let mut events = dollars::parser(&text).into_offset_iter();
    let mut plain = String::new();
    let mut done = 0;
    while let Some((event, mut span)) = events.next() {
        let words = match event {
            Markdown::InlineMath(tex) | Markdown::DisplayMath(tex) => {
                formula(&tex).unwrap_or_else(|| text[span.clone()].into())
            }
            Markdown::Start(Tag::Image { dest_url, .. }) => {
                let description = picture::description(events.by_ref().map(|(event, _)| event));
                message!("prose-picture", file = shorten(&dest_url, 80), description).to_string()
            }
            Markdown::Text(words)
                if words.starts_with('$') && text[done..span.start].ends_with('\\') =>
            {
                span = span.start - 1..span.start;
                String::new()
            }
            _ => continue,
        };
        plain.extend([&text[done..span.start], &words]);
        done = span.end;
    }
    plain += &text[done..];
    printable(&plain.lines().filter(|line| !line.starts_with("```")).collect::<Vec<_>>().join("\n"))
}

/// Such as `(n(n + 1))/2 ≤ 10^9`.
fn formula(tex: &str) -> Option<String> {
    let storage = Storage::new();
    let line = sequence(&mut math::events(tex, &storage)?.into_iter().peekable(), 0)?;
    Some(line.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn sequence(events: &mut Events, depth: usize) -> Option<String> {
    let mut line = String::new();
    while events.peek().is_some_and(|event| *event != Event::End) {
        let next = element(events, depth)?;
        // A sign such as that of `-1` has no term before it.
        let is_first = line.is_empty() || line.ends_with([' ', '(', '[']);
        line += if is_first && next.trim().chars().count() == 1 && "+−-±".contains(next.trim()) {
            next.trim()
        } else {
            &next
        };
    }
    events.next();
    Some(line)
}

fn element(events: &mut Events, depth: usize) -> Option<String> {
    if depth > MAX_DEPTH {
        return None;
    }
    let event = events.next()?;
    let mut part = || element(events, depth + 1);
    Some(match event {
        Event::Content(content) => sign(content),
        Event::Visual(Visual::SquareRoot) => format!("√{}", unit(&part()?)),
        Event::Visual(Visual::Root) => format!("{}^(1/{})", unit(&part()?), unit(&part()?)),
        Event::Visual(Visual::Fraction(None)) => format!("{}/{}", unit(&part()?), unit(&part()?)),
        // As in a binomial coefficient.
        Event::Visual(Visual::Fraction(Some(_))) => format!("{}; {}", part()?, part()?),
        Event::Visual(Visual::Negation) => format!(" {}\u{338} ", part()?.trim()),
        Event::Script { ty, .. } => {
            let base = part()?;
            let mut scripts = String::new();
            for (mark, absent_in) in [('_', ScriptType::Superscript), ('^', ScriptType::Subscript)]
            {
                if ty != absent_in {
                    scripts += &format!("{mark}{}", unit(&part()?));
                }
            }
            let gap = if base.ends_with(' ') { " " } else { "" };
            format!("{}{scripts}{gap}", base.trim_end())
        }
        Event::Begin(Grouping::LeftRight(left, right)) => {
            let inner = sequence(events, depth + 1)?;
            left.into_iter().chain(inner.chars()).chain(right).collect()
        }
        Event::Begin(_) => sequence(events, depth + 1)?,
        Event::EnvironmentFlow(EnvironmentFlow::NewLine { .. }) => "; ".into(),
        Event::EnvironmentFlow(_) | Event::Space { .. } => " ".into(),
        Event::StateChange(_) | Event::End => String::new(),
    })
}

fn sign(content: Content) -> String {
    match content {
        Content::Text(text) | Content::Number(text) => text.into(),
        Content::Function(name) => format!(" {name} "),
        Content::Ordinary { content, .. } | Content::Delimiter { content, .. } => content.into(),
        Content::LargeOp { content, .. } | Content::Punctuation(content) => format!("{content} "),
        Content::BinaryOp { content, .. } => format!(" {content} "),
        Content::Relation { content, .. } => {
            format!(" {} ", String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])))
        }
    }
}

/// In brackets, unless it is one sign or one number.
fn unit(text: &str) -> String {
    let text = text.trim();
    let is_one = text.chars().count() == 1 || text.chars().all(|sign| sign.is_ascii_digit());
    if is_one { text.into() } else { format!("({text})") }
}
