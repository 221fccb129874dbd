//! Printed texts in the words of the expected outputs.

use std::collections::BTreeSet;

use gridlab_syntax::Node;

use super::formats::{Format, number, numbers, style, woven};
use super::sites::{Hits, argument_of};
use crate::dialect::Subject;

/// Of each expected output, only so many lines suggest a format.
const MAX_LINES: usize = 4;
const MAX_LINE_BYTES: usize = 100;
/// So many of those are tried in one string's place.
const MAX_WORDINGS: usize = 3;
/// With more different outputs than this, they are worked out, and no fixed texts.
const MAX_PHRASES: usize = 4;

/// The words and signs that an open case's output has round as many numbers, the most alike first.
pub fn as_expected<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let format = Format::printed(node).filter(|own| own.text().len() < 2 * MAX_LINE_BYTES)?;
    let own = format.text().trim_end_matches(r"\n");
    let parts = subject.expected.iter().flat_map(|output| {
        let whole = Some(output.trim_end()).filter(|whole| whole.lines().count() <= MAX_LINES);
        output.lines().take(MAX_LINES).chain(whole)
    });
    let texts: BTreeSet<String> = parts.filter_map(|part| like(&format, part)).flatten().collect();
    let mut texts = Vec::from_iter(texts);
    texts.sort_by_cached_key(|text| strsim::levenshtein(own, text));

    let mut ends = vec![&format.text()[own.len()..]];
    if ends[0].is_empty() && argument_of(node) == Some("printf") {
        ends.push(r"\n");
    }
    let mut hits = Vec::new();
    for (rank, text) in texts.iter().take(MAX_WORDINGS).enumerate() {
        for (index, end) in ends.iter().enumerate() {
            hits.extend(format.changed(format!("{rank} {index}"), format!("{text}{end}")));
        }
    }
    Some(hits)
}

/// A printed text in the place of another that an open case must print.
pub fn other_text<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let format = Format::printed(node).filter(|format| format.values.is_empty())?;
    let own = format.text().trim_end_matches(r"\n");
    // A number would be one case's answer, written down.
    let is_phrase = |text: &&str| {
        (1..MAX_LINE_BYTES).contains(&text.len())
            && text.chars().all(|sign| sign.is_alphabetic() || " .,!".contains(sign))
    };
    let outputs = subject.expected.iter().map(|output| output.trim());
    let phrases: Vec<&str> = outputs.filter(is_phrase).collect();
    (!letters(own).is_empty() && phrases.len() <= MAX_PHRASES).then_some(())?;
    let end = &format.text()[own.len()..];
    let others = phrases.into_iter().filter(|text| !is_near(&letters(text), &letters(own)));
    Some(others.filter_map(|text| format.changed(text, format!("{text}{end}"))).collect())
}

/// The values of `format` among the words of `output`, if that has as many numbers. A text takes only one
/// edit, so the same comes with the output's digits too.
fn like(format: &Format, output: &str) -> Option<[String; 2]> {
    let is_plain =
        output.len() < MAX_LINE_BYTES && !output.contains(['"', '\'', '\\', '%', '{', '}']);
    // A text without values is only ever spelt anew.
    let is_meant = !format.values.is_empty() || is_near(&letters(output), &letters(format.text()));
    (is_plain && is_meant).then_some(())?;
    let output = output.replace('\n', r"\n").replace('\t', r"\t");
    let mut printed: Vec<&str> = numbers(&output).collect();
    let mut around: Vec<String> = number().split(&output).map(String::from).collect();
    if printed.len() != format.values.len() {
        // The other numbers must be those that its own words have.
        let fixed = format.texts.iter().map(|text| numbers(text).count());
        (fixed.clone().sum::<usize>() + format.values.len() == printed.len()).then_some(())?;
        for (index, count) in fixed.enumerate() {
            for _ in 0..count {
                let rest = printed.remove(index).to_owned() + &around.remove(index + 1);
                around[index] += &rest;
            }
        }
    }
    let plain = woven(&around, &format.values);
    let styled = printed.into_iter().find_map(style);
    let styled = styled.map(|style| woven(&around, &format.values_in(&style)));
    Some([styled.unwrap_or_else(|| plain.clone()), plain])
}

fn letters(text: &str) -> String {
    let words = text.replace(r"\n", "").to_lowercase();
    words.chars().filter(|sign| sign.is_alphanumeric()).collect()
}

/// Whether two words are the same, but for a letter or so.
fn is_near(one: &str, other: &str) -> bool {
    let start = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
    let end = one.chars().rev().zip(other.chars().rev()).take_while(|(one, other)| one == other);
    let longest = one.chars().count().max(other.chars().count());
    longest > 0 && (start + end.count()) * 4 >= longest * 3
}
