//! The signs in what a compiler or a runtime said.

use std::cell::OnceCell;

use gridlab_judge::tutoring::Warning;
use gridlab_judge::{Complaint, Failure, Verdict};
use gridlab_syntax::{File, Node};
use gridlab_text::shorten;
use regex_lite::Regex;

use super::queries::Queries;
use super::{pointer, token_fix};
use crate::checks;
use crate::dialect::Subject;
use crate::finding::{Finding, Hit};
use crate::rule::{Sign, TokenFix};
use crate::tree::layout::tokens_on;

/// A line with more tokens than this is not searched for a sequence.
const MAX_TOKENS: usize = 200;

/// What a tool said, and the line that it blames.
struct Blame<'c, 'a> {
    complaint: &'c Complaint,
    line: Option<(&'a File, u32)>,
    /// Looked for when a sign first asks.
    token_fix: OnceCell<Option<(TokenFix, Hit<'a>)>>,
}

/// What the compile error or the crash in `failure` means, unless the judge has said so.
pub(crate) fn explained(subject: &Subject, failure: &Failure) -> Option<Finding> {
    let complaint = failure.complaint.as_deref().filter(|_| failure.help.is_none())?;
    let source = subject.source;
    let line = failure.location().and_then(|at| Some((source.files().get(at.file)?, at.line)));
    let blame = Blame { complaint, line, token_fix: OnceCell::new() };
    let queries = Queries::new(subject);
    let mut signs = Sign::of(source.language);
    signs.sort_by_key(|sign| sign.rank());
    signs.into_iter().find_map(|sign| {
        let is_error = failure.verdict == Verdict::CompileError;
        let pattern = if is_error { &sign.error } else { &sign.exception };
        fit(subject, &queries, sign, pattern.as_ref()?, &blame)
    })
}

pub(super) fn warned<'a>(
    subject: &Subject<'a>,
    queries: &Queries<'_, 'a>,
    sign: &'static Sign,
    Warning { location, complaint }: &Warning,
) -> Option<Finding> {
    let line = (subject.source.files().get(location.file)?, location.line);
    let blame = Blame { complaint, line: Some(line), token_fix: OnceCell::new() };
    fit(subject, queries, sign, sign.warning.as_ref()?, &blame)
}

/// The finding of `sign`, if `pattern` fits the complaint and the tree agrees on its `line`.
fn fit<'a>(
    subject: &Subject<'a>,
    queries: &Queries<'_, 'a>,
    sign: &'static Sign,
    pattern: &str,
    blame: &Blame<'_, 'a>,
) -> Option<Finding> {
    let Blame { complaint, line, .. } = *blame;
    // g++ curls its quotes in some locales.
    let said = format!("{}\n{}", complaint.headline, complaint.text).replace(['‘', '’'], "'");
    let pattern = Regex::new(&subject.expanded(pattern)).expect("the tests compile it");
    let found = pattern.captures(&said)?;
    let tokens = line.map(|(file, line)| tokens_on(file, line)).unwrap_or_default();
    let name = found.name("name").map(|name| name.as_str());
    let pointed = line.and_then(|(file, line)| pointer::pointed(complaint, file, line));
    let is_named = |token: &Node| Some(token.text()) == name;
    // A linker may give only the name.
    let anywhere = || subject.nodes().filter(|_| line.is_none()).find(is_named);
    let named = pointed.filter(is_named).or(tokens.iter().copied().find(is_named));
    let blamed = named.or_else(anywhere).or(pointed);

    let search = || line.and_then(|(file, line)| token_fix::find(subject, file, line, pointed));
    let fixed = sign.token_fix.and_then(|_| blame.token_fix.get_or_init(search).as_ref());

    let mut hit = if let Some((fix, hit)) = fixed {
        (sign.token_fix == Some(*fix)).then(|| hit.clone())?
    } else if let Some(check) = sign.check.as_deref().and_then(checks::named) {
        let is_at_end = complaint.column.is_some() || tokens.is_empty();
        let near = blamed
            .or(tokens.first().copied().filter(|_| !is_at_end))
            .or_else(|| line?.0.tokens().last())?;
        let is_usable = subject.is_searched && (name.is_none() || is_named(&near));
        is_usable.then(|| check(near, subject))?.into_iter().next()?
    } else if sign.token_fix.is_some() {
        return None;
    } else if sign.query.is_some() {
        let is_there = |at: Node| Some((at.file(), at.line())) == line;
        let hits: Vec<Hit> =
            queries.hits(sign).filter(|hit| hit.get("at").is_some_and(is_there)).collect();
        let is_blamed =
            |hit: &&Hit| hit.get("at").zip(blamed).is_some_and(|(at, token)| at.contains(token));
        hits.iter().find(is_blamed).or(hits.first())?.clone()
    } else if !sign.tokens.is_empty() {
        sign.tokens.iter().find_map(|sequence| find_sequence(sequence, &tokens, pointed))?
    } else {
        // The token after a gap may be on a later line.
        blamed
            .filter(|token| line.is_none_or(|(_, line)| token.line() == line))
            .map(Hit::at)
            .unwrap_or_default()
    };
    for name in pattern.capture_names().flatten() {
        let text = found.name(name).map_or("", |part| part.as_str());
        hit.arguments.push((name.to_owned().into(), shorten(text, 100).into()));
    }
    let mut finding = Finding::new(sign, hit);
    let whole_line =
        line.and_then(|(file, line)| Some((file.name().into(), file.line_span(line)?)));
    finding.place = finding.place.or(whole_line);
    Some(finding)
}

/// A sequence may begin with `^`, the start of the line, or with `^^`, the `pointed` token. Then
/// `...` is any tokens but `;`, `@name` captures any one, and `@name:text` captures one with that
/// text, or of that kind.
fn find_sequence<'a>(
    sequence: &str,
    tokens: &[Node<'a>],
    pointed: Option<Node>,
) -> Option<Hit<'a>> {
    let parts: Vec<&str> = sequence.split(' ').collect();
    match &parts[..] {
        _ if tokens.len() > MAX_TOKENS => None,
        ["^", rest @ ..] => starts_with(rest, tokens),
        ["^^", rest @ ..] => {
            starts_with(rest, &tokens[tokens.iter().position(|&token| Some(token) == pointed)?..])
        }
        parts => (0..tokens.len()).find_map(|skipped| starts_with(parts, &tokens[skipped..])),
    }
}

fn starts_with<'a>(parts: &[&str], tokens: &[Node<'a>]) -> Option<Hit<'a>> {
    let Some((&part, parts)) = parts.split_first() else { return Some(Hit::default()) };
    if part == "..." {
        let end = tokens.iter().position(|token| token.text() == ";").unwrap_or(tokens.len());
        return (0..end).find_map(|skipped| starts_with(parts, &tokens[skipped..]));
    }
    let (&token, tokens) = tokens.split_first()?;
    let (name, text) = match part.strip_prefix('@') {
        Some(capture) => capture.split_once(':').unwrap_or((capture, token.text())),
        None => ("", part),
    };
    [token.text(), token.kind()]
        .contains(&text)
        .then(|| Some(starts_with(parts, tokens)?.node(name, token)))?
}
