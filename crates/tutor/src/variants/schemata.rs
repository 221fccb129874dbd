//! One program that holds many changes, each behind a test of its number (mutant schemata).

use std::collections::BTreeMap;

use gridlab_judge::Language;
use gridlab_judge::tutoring::Lab;
use gridlab_syntax::{Edit, Node};

use super::slots::{Choice, Form, Reach, choices, is_constant};
use super::steps::{self, UNSET};
use crate::tree::shapes::{FUNCTIONS, is_statement};

/// Each build after the first is without the changes that the compiler refused.
const MAX_BUILDS: usize = 4;
/// What a choice adds beyond its text.
const CHOICE_BYTES: usize = 12;

/// How much text the changes may add. A Java method holds at most 64 KiB of code.
fn room(language: Language) -> usize {
    match language {
        Language::C => 70_000,
        Language::Cpp => 40_000,
        _ => 28_000,
    }
}

type SlotKey = (usize, usize, &'static str);

pub(super) fn build(lab: &Lab, changes: &[&[Edit]]) -> Option<super::Compiled> {
    let source = lab.source;
    let mut room = room(source.language);
    let mut place = |edits: &&[Edit]| {
        let is_own = room > 0 && edits.iter().all(|edit| edit.file == source.name());
        let choices = choices(source.main(), Some(edits).filter(|_| is_own)?)?;
        let bytes = |choice: &Choice| {
            CHOICE_BYTES + choice.text.split_whitespace().map(str::len).sum::<usize>()
        };
        // A long copy must leave room for many short ones.
        let bytes: usize = Some(choices.iter().map(bytes).sum())
            .filter(|bytes| bytes * 8 < room || *bytes < 60)?;
        room = room.saturating_sub(bytes);
        Some(choices)
    };
    let mut held: Vec<Option<Vec<Choice>>> = changes.iter().map(&mut place).collect();
    for _ in 0..MAX_BUILDS {
        let Writer { text, owners, .. } = Writer::of(source.main().root(), source.language, &held);
        let refused = match lab.build_with(&source.with_text(text), &steps::counted) {
            Ok(program) => {
                let reach = |choices: &Vec<Choice>| {
                    Reach(choices.iter().map(|choice| choice.slot.replaced_by("")).collect())
                };
                return Some((program, held.iter().map(|held| held.as_ref().map(reach)).collect()));
            }
            Err(lines) => lines,
        };
        let blamed: Vec<usize> =
            refused.iter().filter_map(|line| owners.get(line).copied()).collect();
        let is_statement =
            |choices: &Vec<Choice>| choices.iter().any(|choice| choice.form == Form::Statement);
        if blamed.is_empty() {
            // A statement that was moved or taken out can put an error on any line.
            held.iter()
                .flatten()
                .find(|choices| is_statement(choices))
                .filter(|_| !refused.is_empty())?;
            held.iter_mut().for_each(|held| drop(held.take_if(|choices| is_statement(choices))));
        }
        blamed.into_iter().for_each(|change| held[change] = None);
    }
    None
}

struct Writer<'a> {
    language: Language,
    /// By the bytes and the kind of their slot: the changes' indexes and their choices.
    choices: BTreeMap<SlotKey, Vec<(usize, &'a Choice<'a>)>>,
    text: String,
    /// The line that `text` ends on.
    line: u32,
    /// The change that each added line belongs to.
    owners: BTreeMap<u32, usize>,
}

impl<'a> Writer<'a> {
    fn of(root: Node, language: Language, held: &'a [Option<Vec<Choice<'a>>>]) -> Self {
        let mut writer = Self {
            language,
            choices: BTreeMap::new(),
            text: String::new(),
            line: 1,
            owners: BTreeMap::new(),
        };
        for (change, choices) in held.iter().enumerate() {
            for choice in choices.iter().flatten() {
                writer.choices.entry(key(choice.slot)).or_default().push((change, choice));
            }
        }
        let text = root.file().text();
        let first_code =
            root.children().find(|item| item.descendants().any(|node| node.is_any(FUNCTIONS)));
        let mut done = 0;
        for item in root.all_children() {
            writer.add(&text[done..item.start()]);
            if Some(item) == first_code {
                writer.add(steps::declarations(language));
            }
            writer.node(item, false);
            done = item.end();
        }
        writer.add(&text[done..]);
        writer
    }

    fn add(&mut self, text: &str) {
        self.line += text.matches('\n').count() as u32;
        self.text += text;
    }

    /// `is_run` tells that it is in a function that can call others.
    fn node(&mut self, node: Node, is_run: bool) {
        let choices = self.choices.remove(&key(node)).unwrap_or_default();
        let form = choices.first().map(|(_, choice)| choice.form);
        let is_step = is_run && is_statement(node) && !node.has_error();
        let is_braced =
            form == Some(Form::Statement) || is_step && node.kind().ends_with("_statement");
        let is_rust = self.language == Language::Rust;
        if is_braced {
            self.add("{ ");
        }
        if is_step {
            self.add(&steps::step(self.language, node.line()));
        }
        match form {
            // The first arm gives the type, so that a choice of another is the one to be refused.
            Some(Form::Value) if is_rust => {
                self.add(&format!("(match () {{ _ if false => {},", node.text()))
            }
            Some(Form::Value) => self.add("("),
            Some(Form::Unset) => self.add(&format!("{} = (", node.text())),
            _ => {}
        }
        for &(change, choice) in &choices {
            self.choice(change, choice);
        }
        let has_else = form.is_some() && (is_rust || form == Some(Form::Statement));
        if has_else {
            self.add(if form == Some(Form::Value) { "_ => " } else { "{ " });
        }
        match form {
            Some(Form::Unset) => self.add(UNSET),
            _ => self.parts(node, is_run || node.is_any(FUNCTIONS) && !is_constant(node)),
        }
        let closers = [
            (has_else, " }"),
            (matches!(form, Some(Form::Value | Form::Unset)), ")"),
            (is_braced, " }"),
        ];
        closers
            .into_iter()
            .filter(|(is_open, _)| *is_open)
            .for_each(|(_, closer)| self.add(closer));
    }

    fn parts(&mut self, node: Node, is_run: bool) {
        let text = node.file().text();
        let mut done = node.start();
        for child in node.all_children() {
            self.add(&text[done..child.start().max(done)]);
            self.node(child, is_run);
            done = child.end().max(done);
        }
        self.add(&text[done..node.end().max(done)]);
    }

    /// On lines of its own, so that a compiler's error tells whose it is.
    fn choice(&mut self, change: usize, choice: &Choice) {
        let test = steps::test(self.language, change);
        let text = &choice.text;
        let written = match choice.form {
            Form::Value if self.language == Language::Rust => format!("_ if {test} => {text},"),
            Form::Value => format!("{test} ? ({text}) :"),
            Form::Unset => format!("{test} ? {} :", &text[choice.slot.text().len() + 2..]),
            _ => format!("if ({test}) {{ {text} }} else"),
        };
        let first = self.line + 1;
        self.add(&format!("\n{written}\n"));
        self.owners.extend((first..self.line).map(|line| (line, change)));
    }
}

fn key(node: Node) -> (usize, usize, &'static str) {
    (node.start(), node.end(), node.kind())
}
