//! The numbers in a text, and the words beside them, in any human language.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

/// No label is longer.
const MAX_LABEL_BYTES: usize = 120;

pub(super) struct Number {
    pub span: Range<usize>,
    pub value: f64,
    /// How many digits follow its point.
    pub decimals: usize,
}

impl Number {
    /// `36.0` is whole.
    pub fn whole(&self) -> Option<i64> {
        (self.value.fract() == 0.0 && self.value.abs() < 1e15).then_some(self.value as i64)
    }
}

/// What a comma between digits does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Commas {
    /// It parts the items of a list.
    Part,
    /// It may be within a number: `12,100`, or `2,309401`.
    Join,
}

pub(super) fn numbers(text: &str, commas: Commas) -> Vec<Number> {
    let mut numbers = Vec::new();
    let mut at = 0;
    while let Some(offset) = text.as_bytes()[at..].iter().position(u8::is_ascii_digit) {
        let start = at + offset;
        let rest = &text[start..];
        // The digits of an address, as in `<function count at 0x7f3a21>`, differ from run to run.
        if rest.starts_with("0x") && !text[..start].ends_with(char::is_alphanumeric) {
            at = start + rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
            continue;
        }
        let mut number = number_at(text, start, commas);
        // The dash of "Total-36" or "3-4" is no sign.
        let is_joined =
            |before: &str| before.ends_with(|sign: char| sign.is_alphanumeric() || sign == '-');
        if text[..start].strip_suffix('-').is_some_and(|before| !is_joined(before)) {
            number.span.start -= 1;
            number.value = -number.value;
        }
        at = number.span.end;
        numbers.push(number);
    }
    numbers
}

fn number_at(text: &str, start: usize, commas: Commas) -> Number {
    let digits = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let digits_after = |at: usize, signs: &[&str]| {
        let sign = signs.iter().find(|sign| text[at..].starts_with(**sign))?;
        Some(digits(at + sign.len())).filter(|&count| count > 0).map(|count| (sign.len(), count))
    };
    let mut end = start + digits(start);
    let may_be_grouped = commas == Commas::Join && end - start <= 3;
    while may_be_grouped && digits_after(end, &[","]) == Some((1, 3)) {
        end += 4;
    }
    let point = end;
    let decimal_comma =
        digits_after(end, &[","]).filter(|&(_, count)| commas == Commas::Join && count > 3);
    let decimals = digits_after(end, &["."]).or(decimal_comma).map_or(0, |(_, count)| count);
    end += decimals + usize::from(decimals > 0);
    end += digits_after(end, &["e+", "e-", "E+", "E-", "e", "E"])
        .map_or(0, |(sign, count)| sign + count);
    let value = text[start..end].parse().unwrap_or_else(|_| {
        let plain = text[start..point].replace(',', "") + &text[point..end].replace(',', ".");
        plain.parse().unwrap_or(f64::MAX)
    });
    Number { span: start..end, value: f64::min(value, f64::MAX), decimals }
}

pub(super) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Where `part`, which is a slice of `text`, lies in it.
pub(super) fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

fn ends_label(sign: char) -> bool {
    sign.is_ascii_digit() || sign == '\n'
}

/// The last clause of `text`. A prompt may stand before it, since nobody's Enter is echoed.
pub(super) fn last_clause(text: &str) -> &str {
    let words_end = text.rfind(char::is_alphabetic).unwrap_or(0);
    let earlier = text[..words_end].rsplit([':', '：', '?', '>', '!', '.', ';', '\n']).next();
    text[earlier.map_or(0, |clause| span_of(clause, text).start)..].trim()
}

/// What leads up to `span`: the words since the number before it, or the heading above it.
pub(super) fn before<'a>(text: &'a str, span: &Range<usize>) -> &'a str {
    let reach = &text[boundary(text, span.start.saturating_sub(MAX_LABEL_BYTES))..span.start];
    let heading = Some(reach.trim_end()).filter(|heading| heading.ends_with(':'));
    last_clause(heading.unwrap_or(reach).rsplit(ends_label).next().unwrap_or_default())
}

/// What follows `span`, up to the next number or the line's end.
pub(super) fn after<'a>(text: &'a str, span: &Range<usize>) -> &'a str {
    let reach = &text[span.end..boundary(text, span.end + MAX_LABEL_BYTES)];
    reach.split(ends_label).next().unwrap_or_default()
}

/// The same for values that have the same words beside them.
pub(super) fn label(text: &str, span: &Range<usize>) -> u64 {
    let after = after(text, span);
    let ends_line = !text[span.end + after.len()..].starts_with(|sign: char| sign.is_ascii_digit());
    let starts_line =
        text[..span.start].trim_end_matches([' ', '\t']).ends_with('\n') || span.start == 0;
    let before = before(text, span);
    hash(&(before, after.split_whitespace().next(), ends_line, starts_line && before.is_empty()))
}

pub(in crate::referee) fn hash(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub(in crate::referee) fn without_colours(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.contains('\x1b') {
        return text.into();
    }
    pattern!(r"\x1b(?:\[[0-9;?]*[A-Za-z]|c)").replace_all(text, "")
}

/// The first index from `at` on that is not within a character.
pub(super) fn boundary(text: &str, at: usize) -> usize {
    (at..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())
}

#[test]
fn numbers_are_read_as_people_write_them() {
    let text = "36.0 3.6e+01 Total-36 -4 12,100 2,309401 1,563.39 0x7f3a21 3x4. 1,2";
    let values: Vec<f64> = numbers(text, Commas::Join).iter().map(|number| number.value).collect();
    assert_eq!(values, [36.0, 36.0, 36.0, -4.0, 12100.0, 2.309401, 1563.39, 3.0, 4.0, 1.0, 2.0]);
}
