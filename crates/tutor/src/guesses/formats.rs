//! Texts that are printed, and the formats of printing and reading.

use std::collections::BTreeSet;
use std::ops::Range;

use gridlab_syntax::Node;
use gridlab_text::pattern;

use super::sites::{Hits, argument_of, is_python, prints};
use crate::dialect::Subject;
use crate::finding::Hit;

/// Of each expected output, only so many lines suggest a format.
const MAX_LINES: usize = 4;

/// Where a format's values go: `%5.2f`, or `{name:.2}`.
pub fn conversions(format: &str) -> impl Iterator<Item = Range<usize>> {
    let conversion = pattern!(r"%%|%[-+0]*\d*(?:\.\d*)?[hlz]*[diufgecsx]|\{[^{}]*\}");
    conversion.find_iter(format).filter(|found| found.as_str() != "%%").map(|found| found.range())
}

/// A string, cut into its conversions and the texts before, between and after them.
struct Format<'a> {
    node: Node<'a>,
    /// The bytes between its quotes.
    inner: Range<usize>,
    texts: Vec<&'a str>,
    values: Vec<&'a str>,
}

impl<'a> Format<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let text = Some(node).filter(|node| node.is_any(&["string", "string_literal"]))?.text();
        let quoted = text.strip_prefix('f').unwrap_or(text);
        let quote = quoted.chars().next().filter(|quote| "\"'".contains(*quote))?;
        let inner = quoted[1..].strip_suffix(quote).filter(|inner| !inner.starts_with(quote))?;
        let mut format = Self {
            node,
            inner: node.end() - 1 - inner.len()..node.end() - 1,
            texts: Vec::new(),
            values: Vec::new(),
        };
        let mut done = 0;
        for value in conversions(inner) {
            format.texts.push(&inner[done..value.start]);
            done = value.end;
            format.values.push(&inner[value]);
        }
        format.texts.push(&inner[done..]);
        Some(format)
    }

    fn printed(node: Node<'a>) -> Option<Self> {
        let format = Self::of(node)?;
        (node.ancestors().any(prints) || argument_of(node) == Some("input")).then_some(format)
    }

    fn text(&self) -> &'a str {
        &self.node.file().text()[self.inner.clone()]
    }

    /// `way` names the change, so that it can be made in all strings at once.
    fn changed(&self, way: impl Into<String>, text: String) -> Option<Hit<'a>> {
        let edit =
            (text != self.text()).then(|| self.node.file().edit(self.inner.clone(), text))?;
        Some(Hit::at(self.node).fix([edit]).way(way))
    }

    fn values_in(&self, style: &str) -> Vec<String> {
        self.values.iter().map(|value| restyled(value, style)).collect()
    }

    fn with_texts(&self, texts: &[impl AsRef<str>]) -> String {
        woven(texts, &self.values)
    }
}

fn woven(texts: &[impl AsRef<str>], values: &[impl AsRef<str>]) -> String {
    let values = values.iter().map(AsRef::as_ref).chain([""]);
    texts.iter().zip(values).flat_map(|(text, value)| [text.as_ref(), value]).collect()
}

pub fn line_end<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let format = Format::printed(node).filter(|_| !is_python(subject))?;
    let text = format.text();
    let hits = match text.strip_suffix(r"\n") {
        Some(rest) => [format.changed("less", rest.into()), None],
        None => [
            format.changed("more", format!(r"{text}\n")).filter(|_| !text.contains("/n")),
            format.changed("slash", text.replace("/n", r"\n")),
        ],
    };
    Some(hits.into_iter().flatten().collect())
}

pub fn spacing<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let format = Format::printed(node)?;
    let text = format.text();
    let gap = pattern!(r"(?: |\\t|\\n)+");
    let mut hits = vec![
        format.changed("no spaces", text.replace(' ', "")),
        format.changed("no start", pattern!(r"^(?: |\\t|\\n)+").replace(text, "").into()),
    ];
    for other in [" ", r"\t", r"\n"] {
        let changed = gap.replace_all(text, regex_lite::NoExpand(other));
        hits.push(format.changed(other, changed.into()));
    }
    let is_unspaced = !pattern!(r"(?: |\\t|\\n)$").is_match(text);
    hits.push(format.changed("space", format!("{text} ")).filter(|_| is_unspaced));
    Some(hits.into_iter().flatten().collect())
}

/// The values without the words round them.
pub fn bare_values<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let format = Format::printed(node)?;
    let end = if format.text().ends_with(r"\n") && !format.values.is_empty() { r"\n" } else { "" };
    let bare = |between| format.changed(between, format.values.join(between) + end);
    Some([" ", r"\n"].into_iter().filter_map(bare).collect())
}

/// `printf` without one of its values, and the text that leads up to it.
pub fn fewer_values<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let format = Format::of(node).filter(|_| argument_of(node) == Some("printf"))?;
    let arguments: Vec<Node> = node.parent()?.children().collect();
    let count =
        Some(format.values.len()).filter(|&count| count > 1 && count + 1 == arguments.len())?;
    let without = |index: usize| {
        let mut texts = format.texts.clone();
        let mut values = format.values.clone();
        texts.remove(index.max(1));
        values.remove(index);
        let argument = node.file().edit(arguments[index].end()..arguments[index + 1].end(), "");
        Some(format.changed(index.to_string(), woven(&texts, &values))?.fix([argument]))
    };
    Some((0..count).filter_map(without).collect())
}

/// As many decimals or leading zeros as the expected outputs have.
pub fn digits<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let format = Format::printed(node)?;
    let numbers = subject.expected.iter().flat_map(|output| numbers(output).take(20));
    let styles: BTreeSet<String> = numbers.filter_map(style).collect();
    let styled =
        |style: &String| format.changed(style, woven(&format.texts, &format.values_in(style)));
    Some(styles.iter().take(3).filter_map(styled).collect())
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    pattern!(r"-?\d+(?:\.\d+)?").find_iter(text).map(|found| found.as_str())
}

/// `.2` for 3.14, and `02` for 07.
fn style(number: &str) -> Option<String> {
    match number.split_once('.') {
        Some((_, decimals)) => Some(format!(".{}", decimals.len())),
        None => (number.len() > 1 && number.starts_with('0')).then(|| format!("0{}", number.len())),
    }
}

fn restyled(value: &str, style: &str) -> String {
    let has_decimals = style.starts_with('.');
    if let Some(inner) = value.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
        let (name, old) = inner.split_once(':').unwrap_or((inner, ""));
        let letter = if has_decimals && old.ends_with('f') { "f" } else { "" };
        return format!("{{{name}:{style}{letter}}}");
    }
    let letters = value.trim_start_matches(|sign: char| !sign.is_ascii_alphabetic());
    match letters.ends_with(if has_decimals { ['f', 'g'] } else { ['d', 'i'] }) {
        true => format!("%{style}{}", letters.replace('g', "f")),
        false => value.into(),
    }
}

/// The words and signs that an open case's output has round as many numbers.
pub fn as_expected<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let format = Format::printed(node)?;
    let letters = |text: &str| -> String {
        let words = text.replace(r"\n", "").to_lowercase();
        words.chars().filter(|sign| sign.is_alphanumeric()).collect()
    };
    let keeps_end = format.text().ends_with(r"\n") || argument_of(node) == Some("printf");
    let mut texts = BTreeSet::new();
    for output in &subject.expected {
        let whole = Some(output.trim_end()).filter(|whole| whole.lines().count() <= MAX_LINES);
        for part in output.lines().take(MAX_LINES).chain(whole) {
            let is_plain = part.len() < 100 && !part.contains(['"', '\'', '\\', '%', '{', '}']);
            let escaped = part.replace('\n', r"\n").replace('\t', r"\t");
            let around: Vec<&str> = pattern!(r"-?\d+(?:\.\d+)?").split(&escaped).collect();
            // A text without values is only ever spelt anew.
            let is_meant =
                !format.values.is_empty() || is_near(&letters(part), &letters(format.text()));
            if is_plain && is_meant && around.len() == format.texts.len() {
                let end = if keeps_end { r"\n" } else { "" };
                texts.insert(format.with_texts(&around) + end);
                // A text takes only one edit, so this one must bring the digits too.
                if let Some(style) = numbers(part).find_map(style) {
                    texts.insert(woven(&around, &format.values_in(&style)) + end);
                }
            }
        }
    }
    Some(texts.into_iter().take(4).filter_map(|text| format.changed("expected", text)).collect())
}

/// Whether two words are the same, but for a letter or so.
fn is_near(one: &str, other: &str) -> bool {
    let start = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
    let end = one.chars().rev().zip(other.chars().rev()).take_while(|(one, other)| one == other);
    let longest = one.chars().count().max(other.chars().count());
    longest > 0 && (start + end.count()) * 4 >= longest * 3
}

/// Other text in the format of `scanf` must be in the input too. `%c` alone takes a line's end.
pub fn reading_format<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let format = Format::of(node).filter(|_| argument_of(node) == Some("scanf"))?;
    let bare = format.values.concat();
    let hits = [
        format.changed("bare", bare.clone()),
        format.changed("skips", bare.replace("%c", " %c")),
        format.changed("character", bare.replace("%s", " %c")),
    ];
    Some(hits.into_iter().flatten().collect())
}
