//! Finds an answer that is one number or one square, by what the words around it call it.

use super::lines::lines;
use super::place::{Place, Rank, Token};
use super::vocabulary::Vocabulary;
use super::{Found, Way};

struct Mention {
    value: String,
    rank: Rank,
    /// Whether it is offered as another guess.
    is_hedged: bool,
}

/// Only this much of an output's end is read.
const MAX_BYTES: usize = 1 << 16;

pub(in crate::referee::stdio) fn find(output: &str, input: &str, vocabulary: &Vocabulary) -> Found {
    if output.trim().parse::<f64>().is_ok() {
        return Found::Nothing;
    }
    let given: Vec<f64> = input.split_whitespace().flat_map(str::parse).collect();
    let mut mentions = mentions(tail(output), vocabulary);
    let count = mentions.len();
    for (index, mention) in mentions.iter_mut().enumerate() {
        let is_given = mention.value.parse().is_ok_and(|value| given.contains(&value));
        let is_last = index + 1 == count;
        let is_echo = match mention.rank {
            Rank::Prompted => is_given || !is_last,
            rank => is_given && !is_last && rank <= Rank::Alone,
        };
        if is_echo {
            mention.rank = Rank::Echo;
        }
    }

    let Some(top) = mentions.iter().map(|mention| mention.rank).max() else {
        return Found::Nothing;
    };
    let first = match top {
        Rank::Echo => count - 1,
        _ => mentions.iter().position(|mention| mention.rank == top).unwrap_or(0),
    };
    // A bare number before a labelled answer is part of the work, but one after it is a rival.
    let is_offered = |(index, mention): &(usize, &Mention)| {
        mention.is_hedged || *index >= first && [top, Rank::Alone].contains(&mention.rank)
    };
    let offered = mentions.iter().enumerate().filter(is_offered);
    let values: Vec<&str> = offered.map(|(_, mention)| &*mention.value).collect();
    let finest =
        values.iter().rev().max_by_key(|value| decimals(value)).copied().unwrap_or_default();
    match values.iter().find(|value| !rounds_to(finest, value)) {
        Some(other) => Found::several(finest, other),
        None => Found::plain(Way::Text, finest),
    }
}

fn tail(output: &str) -> &str {
    let Some(excess) = output.len().checked_sub(MAX_BYTES) else { return output };
    let line_end = output.bytes().skip(excess).position(|byte| byte == b'\n');
    line_end.map_or("", |length| &output[excess + length..])
}

fn decimals(number: &str) -> usize {
    number.split_once('.').map_or(0, |(_, decimals)| decimals.len())
}

/// Whether `rough` is `fine`, perhaps with fewer decimals.
fn rounds_to(fine: &str, rough: &str) -> bool {
    let decimals = decimals(rough);
    let rounded = |number: f64| format!("{number:.decimals$}");
    fine == rough
        || fine
            .parse()
            .is_ok_and(|fine| rough.parse() == Ok(fine) || decimals > 0 && rounded(fine) == rough)
}

fn tokens(line: &str, vocabulary: &Vocabulary) -> Vec<Token> {
    let token = pattern!(
        r"(\bv\d+\.[\d.]+|\b[a-z]\d\b)|((?:\B-)?(?:\d{1,3}(?:,\d{3})+\.\d+|\d+,\d{4,}|\d*\.\d+|\d+)(?:e[-+]?\d+)?)|([a-zà-öø-ÿ]+)|\S"
    );
    let read = |found: regex_lite::Captures| {
        let text = &found[0];
        let is_square = found.get(1).is_some();
        let is_number = found.get(2).is_some();
        if is_square && vocabulary.wants_square || is_number && !vocabulary.wants_square {
            // Beside a point, commas part thousands.
            Token::Value(text.replace(',', if text.contains('.') { "" } else { "." }))
        } else if is_square || is_number || found.get(3).is_some() {
            Token::Word(text.into())
        } else {
            Token::Sign(text.chars().next().unwrap_or(' '))
        }
    };
    token.captures_iter(&line.to_lowercase()).map(read).collect()
}

fn mentions(output: &str, vocabulary: &Vocabulary) -> Vec<Mention> {
    let mut mentions: Vec<Mention> = Vec::new();
    let mut heading = Vec::new();
    for line in lines(output) {
        let own = tokens(&line, vocabulary);
        let is_heading = own.last() == Some(&Token::Sign(':'));
        let is_drawn = is_drawn(&own);
        // A value alone on a line belongs to the heading above it.
        let mut tokens = if own.len() == 1 { std::mem::take(&mut heading) } else { Vec::new() };
        let start = tokens.len();
        tokens.extend(own);

        let mut previous = None;
        for (at, token) in tokens.iter().enumerate().skip(start) {
            let Token::Value(value) = token else { continue };
            let place = Place::new(&tokens, at, vocabulary);
            previous = match place.rank(previous) {
                _ if is_drawn => Some(Rank::Step),
                rank if start > 0 => rank.max(Some(Rank::Alone)).filter(|_| rank.is_some()),
                rank => rank,
            };
            let is_hedged = place.is_hedged();
            mentions.extend(previous.map(|rank| Mention { value: value.clone(), rank, is_hedged }));
        }
        heading = if is_heading { tokens } else { Vec::new() };
    }
    mentions
}

/// Whether a line is a row of a drawn board, or its labels.
fn is_drawn(tokens: &[Token]) -> bool {
    let is_cell = |token: &Token| match token {
        Token::Word(word) => word.len() == 1 || word.chars().all(|mark| "rbxo".contains(mark)),
        Token::Sign(sign) => !":=".contains(*sign),
        Token::Value(_) => true,
    };
    let is_packed = |token: &Token| matches!(token, Token::Value(digits) if digits.len() == 11 && !digits.contains('.'));
    tokens.len() >= 11 && tokens.iter().all(is_cell) || tokens.iter().any(is_packed)
}
