//! A teacher's expected output, among a program's prompts and labels.

use std::collections::BTreeSet;
use std::ops::Range;

use super::number::Quantity;
use crate::referee::answer::text::{Commas, Number, hash, numbers, span_of};
use crate::referee::answer::{Mention, Reading, Sort, Standing, Way};

/// How many numbers may come before or after a list, and so be in prompts and headings.
const MAX_SKIPPED: usize = 12;
/// Of more other numbers than twice this, the middle ones are not looked at.
const MAX_OTHERS: usize = 200;
/// The numbers of a larger input are not all known to be its echo.
const MAX_KNOWN: usize = 1000;

/// Finds what is like `expected`. `agree` says whether a right word and a given one are the same.
pub(crate) fn like(
    output: &str,
    input: &str,
    expected: &str,
    agree: &dyn Fn(&str, &str) -> bool,
) -> Reading {
    let rights: Vec<&str> = expected.split_whitespace().collect();
    let is_number = |word: &&str| matches!(&numbers(word, Commas::Part)[..], [only] if only.span.len() == word.len());
    let is_numeric = !rights.is_empty() && rights.iter().all(is_number);
    let sort = if is_numeric { Sort::Values } else { Sort::Words };
    let givens: Vec<&str> = output.split_whitespace().collect();
    let search = Search { text: output, rights: &rights, agree };
    if output.len() > MAX_KNOWN && search.matches(&givens) {
        // A long answer that stands alone is not worth searching, nor keeping twice.
        let whole = Mention::new("", 0..0, Way::LineEnds, String::new(), Standing::Right);
        return Reading::new("", sort, vec![whole], hash(&rights));
    }

    let inputs = numbers(input, Commas::Part);
    let mut known: Vec<f64> = inputs.iter().take(MAX_KNOWN).map(|number| number.value).collect();
    known.push(inputs.len() as f64);
    let all = numbers(output, Commas::Part);
    let answers = if is_numeric { search.lists(&all, &known) } else { search.words(input) };
    let right = if let [only] = rights[..] { only.parse().unwrap_or(f64::NAN) } else { f64::NAN };
    let quantity = Quantity { right, known, ..Quantity::default() };
    let single = |number: &Number| {
        let mention = quantity.mention(output, number);
        match mention.standing {
            _ if search.matches(&[&output[number.span.clone()]]) => {
                Mention { standing: Standing::Right, ..mention }
            }
            // The same number in other digits is not what was asked for.
            Standing::Right => Mention {
                standing: Standing::Near,
                answer: output[number.span.clone()].into(),
                ..mention
            },
            _ => mention,
        }
    };
    let list = answers
        .iter()
        .find(|answer| rights.len() > 1 && answer.is_right() && answer.parts.len() == 1);
    let mut others: Vec<&Number> = all
        .iter()
        .filter(|number| list.is_none_or(|list| !list.span().contains(&number.span.start)))
        .collect();
    if others.len() > 2 * MAX_OTHERS {
        others.drain(MAX_OTHERS..others.len() - MAX_OTHERS);
    }
    let mentions = others.into_iter().map(single).chain(answers.iter().cloned()).collect();
    Reading::new(output, sort, mentions, hash(&rights))
}

struct Search<'a> {
    text: &'a str,
    rights: &'a [&'a str],
    agree: &'a dyn Fn(&str, &str) -> bool,
}

impl Search<'_> {
    fn matches(&self, givens: &[&str]) -> bool {
        givens.len() == self.rights.len()
            && self.rights.iter().zip(givens).all(|(right, given)| (self.agree)(right, given))
    }

    fn mention(&self, givens: &[&str], way: Way, is_unbroken: bool) -> Mention {
        let parts: Vec<Range<usize>> =
            givens.iter().map(|given| span_of(given, self.text)).collect();
        let end = self.text.len();
        let span =
            parts.first().zip(parts.last()).map_or(end..end, |(first, last)| first.start..last.end);
        let standing = if self.matches(givens) { Standing::Right } else { Standing::Near };
        let mention = Mention::new(self.text, span, way, givens.join(" "), standing);
        if is_unbroken || parts.is_empty() { mention } else { Mention { parts, ..mention } }
    }

    /// The right numbers at even steps, or at the ends of lines. The last numbers count in any case.
    fn lists(&self, all: &[Number], known: &[f64]) -> Vec<Mention> {
        let written = |number: &Number| &self.text[number.span.clone()];
        let count = self.rights.len();
        let is_known = self
            .rights
            .iter()
            .all(|right| right.parse().is_ok_and(|right: f64| known.contains(&right)));
        let mut lists = Vec::new();
        let lines =
            all.chunk_by(|one, next| !self.text[one.span.end..next.span.start].contains('\n'));
        let ends: Vec<&str> = lines.filter_map(<[Number]>::last).map(written).collect();
        lists.extend(self.matches(&ends).then(|| self.mention(&ends, Way::LineEnds, false)));
        for (step, from_end) in
            [(3, false), (3, true), (2, false), (2, true), (1, false), (1, true)]
        {
            for skipped in (0..MAX_SKIPPED.min(all.len())).rev() {
                let length = (count - 1) * step + 1;
                let start =
                    if from_end { (all.len() - skipped).saturating_sub(length) } else { skipped };
                let givens: Vec<&str> =
                    all[start..].iter().step_by(step).take(count).map(written).collect();
                let fits = skipped + length <= all.len();
                if fits && self.matches(&givens)
                    || (step, from_end, skipped) == (1, true, 0) && count > 1
                {
                    lists.push(self.mention(
                        &givens,
                        Way::Sequence { step, skipped, from_end },
                        step == 1,
                    ));
                }
            }
        }
        lists
            .into_iter()
            .map(|list| Mention { is_known: is_known && list.is_right(), ..list })
            .collect()
    }

    /// The right words, each time with the program's other words as their label.
    fn words(&self, input: &str) -> Vec<Mention> {
        let all: Vec<&str> = self.text.split_whitespace().collect();
        let count = self.rights.len();
        let at = |index: usize, right: &str| {
            bare(all[index]).into_iter().find(|given| (self.agree)(right, given))
        };
        let unbroken = |start: usize| -> Option<Vec<(usize, &str)>> {
            (start..)
                .zip(self.rights)
                .map(|(index, right)| Some((index, at(index, right)?)))
                .collect()
        };
        let starts = 0..(all.len() + 1).saturating_sub(count);
        let most = if count == 0 { 1 } else { MAX_SKIPPED };
        let mut found: Vec<Vec<(usize, &str)>> =
            starts.rev().take(MAX_OTHERS).filter_map(unbroken).take(most).collect();
        if found.is_empty() {
            // Prompts may come between the words, but no word of the answer may be left over.
            let is_answer = |index: usize| {
                self.rights
                    .iter()
                    .take(MAX_OTHERS)
                    .find_map(|right| Some((index, at(index, right)?)))
            };
            let scattered: Vec<(usize, &str)> =
                (0..all.len().min(MAX_KNOWN)).filter_map(is_answer).collect();
            let givens: Vec<&str> = scattered.iter().map(|(_, given)| *given).collect();
            found.extend(self.matches(&givens).then_some(scattered));
        }

        let mut mentions = Vec::new();
        for taken in found.iter().rev() {
            let (indexes, givens): (BTreeSet<usize>, Vec<&str>) = taken.iter().copied().unzip();
            let rest: Vec<&str> = (0..all.len())
                .filter(|index| !indexes.contains(index))
                .map(|index| all[index])
                .collect();
            for (echoes_input, rest) in [(true, without_echo(&rest, input)), (false, Some(rest))] {
                let Some(rest) = rest else { continue };
                let wording = |word: &&str| {
                    word.replace(|sign: char| sign.is_ascii_digit() || "-.,:".contains(sign), "")
                };
                let label = hash(
                    &rest
                        .iter()
                        .map(wording)
                        .filter(|word| !word.is_empty())
                        .collect::<BTreeSet<_>>(),
                );
                mentions.push(Mention {
                    label,
                    ..self.mention(&givens, Way::Words { echoes_input }, false)
                });
            }
        }
        mentions
    }
}

/// A word as it stands, and without the prompt, the quotes or the full stop that touch it.
fn bare(word: &str) -> [&str; 3] {
    let unprompted = word.rsplit([':', '=', '>', '?']).next().unwrap_or(word);
    [word, unprompted, unprompted.trim_matches(['.', ',', '!', '"', '\'', '(', ')'])]
}

/// `words` without each word of the `input` once, if it has them all.
fn without_echo<'a>(words: &[&'a str], input: &str) -> Option<Vec<&'a str>> {
    let mut rest = words[..words.len().min(MAX_KNOWN)].to_vec();
    for echo in input.split_whitespace() {
        rest.remove(
            rest.iter().position(|word| {
                bare(word).contains(&echo) || word.strip_suffix(':') == Some(echo)
            })?,
        );
    }
    Some(rest)
}
