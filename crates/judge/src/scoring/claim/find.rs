//! Finding a claim among the prose of a header.

use crate::scoring::expression::{Expression, is_term};

/// A claim as it was written.
pub(super) struct Stated {
    pub text: String,
    /// None if the text is no formula.
    pub formula: Option<Expression>,
    /// Whether it counts the rooms visited, which are one more than the moves.
    pub counts_rooms: bool,
}

/// Only this much of a header is searched.
const MAX_BYTES: usize = 16 << 10;
/// Each candidate reads its sentence again, so only so many of a sentence are tried.
const MAX_CANDIDATES: usize = 16;

/// What the header may claim, likeliest first: read as an argument, and sentence by sentence.
pub(super) fn find(header: &str) -> impl Iterator<Item = Stated> {
    [true, false].into_iter().filter_map(|follows_argument| likeliest(header, follows_argument))
}

/// The likeliest claim: about the worst case, readable, in letters, and labelled, in that order.
/// To follow an argument is to add up legs, pass over what would be, and prefer what comes after "so".
fn likeliest(header: &str, follows_argument: bool) -> Option<Stated> {
    let header =
        gridlab_text::shorten(header, MAX_BYTES).replace(['$', '`'], "").replace("//", ". ");
    // Other ways to say "moves: ...".
    let header = pattern!(r"(?i)\b(?:moves|moved|steps) +([^\n:=]{1,60}?) +times\b")
        .replace_all(&header, "takes $1 moves");
    let header = pattern!(r"(?m)^T\([a-z, ]+\) *=|(?i)\b(?:moves|steps) *(?:<=|≤)")
        .replace_all(&header, "moves:");
    // The legs of a walk add up: "w - 1 moves east and h - 1 moves south".
    let legs = pattern!(concat!(
        r"(?i)([\d)]) +(?:(?:moves|steps) +)?(?:east|west|north|south|up|down|left|right|across)",
        r"(?: *\+|,? +(?:and then|and|then|plus)) *([\d(]|[a-z] *[-+])"
    ));
    let header = legs.replace_all(&header, if follows_argument { "$1 + $2" } else { "$0" });
    // A sentence may run on to the next line, but a label's formula ends with its line.
    let joined = pattern!(r"([a-z,:+*=-])\n([a-z0-9(+])").replace_all(&header, "$1\u{b}$2");
    let sentences = pattern!(r"\n|[.;](?:\s|$)").split(&joined);
    let ranked = sentences.flat_map(|sentence| {
        candidates(sentence).map(move |(stated, at, labelled)| {
            let (before, after) = sentence.split_at(at);
            let follows = pattern!(r"(?i)^\s*\w+ (?:in|at|on) (?:the )?(worst|best|average)");
            let precedes =
                || pattern!(r"(?i)worst|peor|best|mejor|average").find_iter(before).last();
            let case = follows.captures(after).and_then(|it| it.get(1)).or_else(precedes);
            let is_worst = case.map(|it| ["worst", "peor"].contains(&&*it.as_str().to_lowercase()));
            let has_letters = stated.formula.as_ref().is_some_and(|it| !it.letters().is_empty());
            let clause = before.rsplit(',').next().unwrap_or(before);
            // "Visiting every room would take ..." is about another program.
            let is_own = !pattern!(r"(?i)\bwould\b").is_match(clause);
            let concludes = pattern!(r"(?i)\b(?:so|total)\b").is_match(clause)
                || pattern!(r"(?i)^\s*\w+ (?:in total|in all|total|altogether)").is_match(after);
            let is_total = pattern!(r"(?i)\btotal\b").is_match(sentence);
            (
                (
                    is_worst != Some(false),
                    has_letters,
                    is_worst == Some(true),
                    labelled,
                    is_own || !follows_argument,
                    is_total,
                    concludes && follows_argument,
                ),
                stated,
            )
        })
    });
    let mut ranked: Vec<_> = ranked.filter(|(rank, _)| rank.0).collect();
    if !ranked.is_empty() {
        ranked.extend(
            total(&joined).map(|stated| ((true, true, false, false, true, true, false), stated)),
        );
    }
    ranked.into_iter().rev().max_by_key(|(rank, _)| *rank).map(|(_, stated)| stated)
}

/// The sum that follows the parts: "m moves down, then n across; total m + n".
fn total(header: &str) -> Option<Stated> {
    let label = pattern!(r"(?i)[,;]\s*(?:in |for a )?total(?: of| is)?\s*[:=]?\s*")
        .find_iter(header)
        .last()?;
    let line = header[label.end()..].split(['\n', '\u{b}']).next()?;
    let text = formula_at_start(line).filter(|it| !is_rooms(&line[end_of(it, line)..]))?;
    let formula = Expression::read(text).filter(|it| !it.letters().is_empty())?;
    Some(Stated { text: text.into(), formula: Some(formula), counts_rooms: false })
}

/// Each claim in a sentence, with where it stands and whether a label introduces it.
fn candidates(sentence: &str) -> impl Iterator<Item = (Stated, usize, bool)> {
    let label = pattern!(concat!(
        r"(?i)\b(?:moves|steps|movements|movimientos|pasos|(?:move|step) count|worst[ -]case|peor caso|(rooms visited))\b",
        r"(?: *\([a-z -]*\))?(?: [a-z' ]{0,40}?)??(?: *[:=]| (?:is|are|es|son)\b:?)\s*",
        r"(?:(?:at most|exactly|always|up to|only)\s+)?",
    ));
    let labelled = label.captures_iter(sentence).take(MAX_CANDIDATES).filter_map(|found| {
        let (whole, counts_rooms) = (found.get(0)?, found.get(1).is_some());
        let rest = sentence[whole.end()..].split('\u{b}').next()?.trim();
        let formula = formula_at_start(rest);
        let counts_rooms =
            counts_rooms || formula.is_some_and(|it| is_rooms(&rest[end_of(it, rest)..]));
        let is_placeholder = !rest.contains(char::is_alphanumeric);
        // "The moves are free" is prose, where "moves: plenty" is an attempt.
        let is_attempt =
            whole.as_str().contains([':', '=']) || rest.contains(|c: char| c.is_ascii_digit());
        let text = formula.unwrap_or(rest);
        let stated =
            Stated { text: text.into(), formula: formula.and_then(Expression::read), counts_rooms };
        (!is_placeholder && (is_attempt || formula.is_some())).then_some((
            stated,
            whole.end(),
            true,
        ))
    });

    let unit = pattern!(
        r"(?i)(?:total\s+)?\b(?:moves|steps|movements|movimientos|pasos|(rooms|squares|cells|cuartos|celdas))\b"
    );
    let in_prose = unit.captures_iter(sentence).take(MAX_CANDIDATES).filter_map(|found| {
        let (before, counts_rooms) =
            (sentence[..found.get(0)?.start()].trim_end(), found.get(1).is_some());
        let verb = match counts_rooms {
            true => pattern!(r"(?i)\b(?:visit\w*|enters|recorre)\s"),
            false => pattern!(r"(?i)\b(?:takes?|needs?|makes?|uses?|requires?|at most)\s"),
        };
        let after_verb = verb.find_iter(&sentence[..found.get(0)?.start()]).last();
        let after_verb = after_verb.map(|verb| before.get(verb.end()..).unwrap_or_default());
        let formula = formula_at_end(before).filter(|_| !counts_rooms || after_verb.is_some());
        let is_attempt =
            |text: &&str| pattern!(r"[\d(+*^]|(?i)\b(?:twice|times|[hmnw])\b").is_match(text);
        let text = formula.or(after_verb.filter(is_attempt))?;
        let stated = Stated {
            text: text.replace('\u{b}', " "),
            formula: formula.and_then(Expression::read),
            counts_rooms,
        };
        // "In 2 steps" tells how the program is laid out, not what it costs.
        let is_constant = stated.formula.as_ref().is_some_and(|it| it.letters().is_empty());
        (!is_constant || after_verb.is_some()).then_some((stated, before.len(), false))
    });
    labelled.chain(in_prose)
}

fn is_rooms(text: &str) -> bool {
    pattern!(r"(?i)^\s*(?:rooms|squares|cells)\b").is_match(text)
}

fn end_of(part: &str, text: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize + part.len()
}

/// The words, numbers and signs of `text`, each with whether it can be part of a formula.
fn pieces(text: &str) -> Vec<(regex_lite::Match<'_>, bool)> {
    let is_math = |piece: &str| match piece.chars().next() {
        Some(first) if first.is_ascii_alphabetic() => is_term(&piece.to_lowercase()),
        _ => piece.starts_with(|c: char| c.is_ascii_digit() || "+-−–*×·⋅/^²³()[],".contains(c)),
    };
    let found = pattern!(r"\d+(?:\.\d+)?|[A-Za-zÀ-Öà-ö']+|\S").find_iter(text);
    // "Length" is a side only next to a sign; in "a walk of length h + w" it is prose.
    let is_prose = |piece: &regex_lite::Match| {
        let signs = ['+', '-', '−', '*', '×', '/', '^', '²'];
        ["length", "largo"].iter().any(|word| piece.as_str().eq_ignore_ascii_case(word))
            && !text[..piece.start()].trim_end().ends_with(signs)
            && !text[piece.end()..].trim_start().starts_with(signs)
    };
    found.map(|piece| (piece, is_math(piece.as_str()) && !is_prose(&piece))).collect()
}

/// Whether a lone letter is likelier a word: "a", "I", or the Spanish "y".
fn is_word(text: &str) -> bool {
    pattern!(r"^[aAIy](?:$|\s+[\w(])|\s[aAIy]$").is_match(text)
        && !pattern!(r"[-+*/]\s*[aAIy]$").is_match(text)
}

/// The formula that `text` opens with, unless what follows would change its meaning.
fn formula_at_start(text: &str) -> Option<&str> {
    let text = &text[pattern!(r"^(?:[A-Za-z](?:\([a-z, ]+\))?\s*=\s*)?").find(text)?.end()..];
    let pieces = pieces(text);
    let run = pieces.iter().take(Expression::MAX_BYTES).take_while(|piece| piece.1).count();
    let formula = pieces[..run]
        .iter()
        .rev()
        .map(|piece| &text[..piece.0.end()])
        .find(|it| !is_word(it) && Expression::read(it).is_some())?;
    let changes = pattern!(
        r"(?i)^(?:\w|\(\(|\s*(?:[-+*/^×(!]\s*(?:\d|\w+\s*[-+*/)]|$)|[+*/^×]|(?:times|plus|minus|squared|per|for each|log|sqrt)\b))"
    );
    (!changes.is_match(&text[formula.len()..])).then_some(formula)
}

/// The formula that `text` ends with, unless what comes before would change its meaning.
fn formula_at_end(text: &str) -> Option<&str> {
    let pieces = pieces(text);
    let run = pieces.iter().rev().take(Expression::MAX_BYTES).take_while(|piece| piece.1).count();
    let tails = pieces[pieces.len() - run..].iter().map(|piece| &text[piece.0.start()..]);
    let formula = tails.into_iter().find(|it| !is_word(it) && Expression::read(it).is_some())?;
    let changes = pattern!(
        r"(?i)(?:\w|(?:[-+*/^×]|\b(?:times|plus|minus|twice|half|log|sqrt)(?: the)?)\s*)$"
    );
    let before = &text[..text.len() - formula.len()];
    (!changes.is_match(before) && !formula.starts_with('-')).then_some(formula)
}
