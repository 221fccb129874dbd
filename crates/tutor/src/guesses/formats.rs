//! Texts that are printed, and the formats of printing and reading.

use std::collections::BTreeSet;
use std::ops::Range;

use gridlab_syntax::Node;
use gridlab_text::pattern;
use regex_lite::Regex;

use super::sites::{Hits, argument_of, is_python, prints};
use crate::dialect::Subject;
use crate::finding::Hit;

/// Where a format's values go: `%5.2f`, or `{name:.2}`.
pub fn conversions(format: &str) -> impl Iterator<Item = Range<usize>> {
    let conversion = pattern!(r"%%|%[-+0]*\d*(?:\.\d*)?[hlz]*[diufgecsx]|\{[^{}]*\}");
    conversion.find_iter(format).filter(|found| found.as_str() != "%%").map(|found| found.range())
}

/// A string, cut into its conversions and the texts before, between and after them.
pub struct Format<'a> {
    node: Node<'a>,
    /// The bytes between its quotes.
    inner: Range<usize>,
    pub texts: Vec<&'a str>,
    pub values: Vec<&'a str>,
}

impl<'a> Format<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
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

    pub fn printed(node: Node<'a>) -> Option<Self> {
        let format = Self::of(node)?;
        (node.ancestors().any(prints) || argument_of(node) == Some("input")).then_some(format)
    }

    pub fn text(&self) -> &'a str {
        &self.node.file().text()[self.inner.clone()]
    }

    /// `way` names the change, so that it can be made in all strings at once.
    pub fn changed(&self, way: impl Into<String>, text: String) -> Option<Hit<'a>> {
        let edit =
            (text != self.text()).then(|| self.node.file().edit(self.inner.clone(), text))?;
        Some(Hit::at(self.node).fix([edit]).way(way))
    }

    pub fn values_in(&self, style: &str) -> Vec<String> {
        self.values.iter().map(|value| restyled(value, style)).collect()
    }
}

pub fn woven(texts: &[impl AsRef<str>], values: &[impl AsRef<str>]) -> String {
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
    let starts_with_value = format.texts[0].is_empty() && !format.values.is_empty();
    hits.push(format.changed("space first", format!(" {text}")).filter(|_| starts_with_value));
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
    let count = Some(format.values.len()).filter(|&count| count + 1 == arguments.len())?;
    let without = |index: usize| {
        let mut texts = format.texts.clone();
        let mut values = format.values.clone();
        values.remove(index);
        let rest = texts.remove(index.max(1));
        // The words round a lone value stay.
        let rest = if count == 1 { rest.trim_start_matches(' ') } else { "" };
        let argument = node.file().edit(arguments[index].end()..arguments[index + 1].end(), "");
        Some(format.changed(index.to_string(), woven(&texts, &values) + rest)?.fix([argument]))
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

pub fn number() -> &'static Regex {
    pattern!(r"-?\d+(?:\.\d+)?")
}

pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    number().find_iter(text).map(|found| found.as_str())
}

/// `.2` for 3.14, and `02` for 07.
pub fn style(number: &str) -> Option<String> {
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

/// Other text in the format of `scanf` must be in the input too. `%c` alone takes a line's end.
pub fn reading_format<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let format = Format::of(node).filter(|_| argument_of(node) == Some("scanf"))?;
    let bare = format.values.concat();
    let mut targets = node.parent()?.children().skip(1);
    let has_no_array = targets.all(|target| target.text().starts_with('&'));
    let hits = [
        format.changed("bare", bare.clone()),
        format.changed("skips", bare.replace("%c", " %c")),
        format.changed("character", bare.replace("%s", " %c")).filter(|_| has_no_array),
    ];
    Some(hits.into_iter().flatten().collect())
}
