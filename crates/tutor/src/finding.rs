//! A finding: a rule's sign, a place, arguments, and perhaps edits.

use gridlab_judge::{Cause, Evidence};
use gridlab_messages::{Argument, Message};
use gridlab_syntax::{Edit, Node, Span};
use gridlab_text::{pattern, shorten};
use regex_lite::Captures;

use crate::rule::{Arguments, Rule, Sign};
use crate::tree::layout::indent;

/// The most characters of a student's code that a sentence quotes.
const MAX_QUOTE: usize = 60;

/// Where a sign fits. The node named `at` is the one to show, and each is an argument too.
#[derive(Clone, Default)]
pub(crate) struct Hit<'a> {
    pub nodes: Vec<(String, Node<'a>)>,
    pub arguments: Arguments,
    pub edits: Vec<Edit>,
    pub way: Option<String>,
}

impl<'a> Hit<'a> {
    pub fn at(node: Node<'a>) -> Self {
        Self::default().node("at", node)
    }

    pub fn node(mut self, name: &str, node: Node<'a>) -> Self {
        self.nodes.push((name.into(), node));
        self
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    pub fn fix(mut self, edits: impl IntoIterator<Item = Edit>) -> Self {
        self.edits.extend(edits);
        self
    }

    pub fn way(self, way: impl Into<String>) -> Self {
        Self { way: Some(way.into()), ..self }
    }

    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        self.nodes.iter().find(|(known, _)| known == name).map(|(_, node)| *node)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub sign: &'static Sign,
    /// The name of a file, and a stretch of it.
    pub place: Option<(String, Span)>,
    pub arguments: Arguments,
    /// What may fix it. Empty if nothing is known to.
    pub edits: Vec<Edit>,
    /// Findings of one sign that have the same way are tried together too.
    pub way: Option<String>,
}

impl Finding {
    pub fn new(sign: &'static Sign, hit: Hit) -> Self {
        let fixes = sign.fix.iter().filter_map(|(name, template)| {
            let node = hit.get(name)?;
            let template = template.replace('\n', &format!("\n{}", indent(node)));
            let text = |found: &Captures| hit.get(&found[1]).map_or("", Node::text);
            Some(node.replaced_by(pattern!(r"@(\w+)").replace_all(&template, text)))
        });
        let quotes = hit.nodes.iter().map(|(name, node)| {
            let words: Vec<&str> = node.text().split_whitespace().collect();
            (name.clone().into(), shorten(&words.join(" "), MAX_QUOTE).into())
        });
        Self {
            sign,
            place: hit.get("at").map(|node| (node.file().name().into(), node.span())),
            edits: fixes.chain(hit.edits.iter().cloned()).collect(),
            arguments: quotes.chain(hit.arguments.iter().cloned()).collect(),
            way: hit.way.clone(),
        }
    }

    /// A finding that runs gave, by the sign of `rule` that has this `name`.
    pub fn from_runs(rule: &str, name: &str, hit: Hit) -> Self {
        let mut signs = Rule::named(rule).into_iter().flat_map(|rule| &rule.signs);
        let sign = signs.find(|sign| sign.from_runs && sign.name.as_deref() == Some(name));
        Self::new(sign.expect("the rule has that sign"), hit)
    }

    /// Its file and its line.
    pub fn line(&self) -> Option<(&str, u32)> {
        self.place.as_ref().map(|(file, span)| (file.as_str(), span.line))
    }

    pub fn message(&self) -> Message {
        self.sign.message(self.arguments.clone())
    }

    pub fn cause(&self, evidence: Evidence) -> Cause {
        let (file, span) = self.place.clone().unzip();
        Cause {
            rule: self.sign.rule.into(),
            file,
            line: span.map(|span| span.line),
            span,
            message: self.message(),
            evidence,
            repair: None,
        }
    }
}
