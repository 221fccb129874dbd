//! One locale's files, and the wording of an entry from them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast;

/// A file of a locale's folder.
#[derive(Clone, Copy)]
pub(crate) struct File {
    pub path: &'static str,
    pub bytes: &'static [u8],
}

impl File {
    pub fn text(self) -> &'static str {
        std::str::from_utf8(self.bytes).expect("a locale's files are UTF-8")
    }
}

/// Its Fluent files are parsed when a message is first worded.
pub(crate) struct Catalogue {
    pub tag: &'static str,
    pub files: Vec<File>,
    resources: OnceLock<Vec<FluentResource>>,
    bundle: OnceLock<FluentBundle<&'static FluentResource>>,
}

impl Catalogue {
    pub fn new(tag: &'static str, files: Vec<File>) -> &'static Self {
        let (resources, bundle) = Default::default();
        Box::leak(Box::new(Self { tag, files, resources, bundle }))
    }

    fn fluent_files(&self) -> impl Iterator<Item = File> {
        self.files.iter().copied().filter(|file| file.path.ends_with(".ftl"))
    }

    /// The path and line of each entry that is not Fluent. Wording passes over those.
    pub fn faults(&self) -> Vec<(&'static str, usize)> {
        let faults = |file: File| {
            let errors = fluent_syntax::parser::parse(file.text()).err().map(|(_, errors)| errors);
            let line = move |at: usize| file.bytes[..at].split(|&byte| byte == b'\n').count();
            errors.into_iter().flatten().map(move |error| (file.path, line(error.pos.start)))
        };
        self.fluent_files().flat_map(faults).collect()
    }

    fn resources(&self) -> &[FluentResource] {
        let parse = |file: File| {
            FluentResource::try_new(file.text().into()).unwrap_or_else(|(resource, _)| resource)
        };
        self.resources.get_or_init(|| self.fluent_files().map(parse).collect())
    }

    pub fn entries(&'static self) -> impl Iterator<Item = &'static ast::Message<&'static str>> {
        self.resources().iter().flat_map(FluentResource::entries).filter_map(|entry| match entry {
            ast::Entry::Message(message) => Some(message),
            _ => None,
        })
    }

    fn bundle(&'static self) -> &'static FluentBundle<&'static FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
            // A terminal would show the marks that isolate an argument's direction.
            bundle.set_use_isolating(false);
            let added = bundle.add_function("GROUPED", |values, _| match values {
                [FluentValue::Number(number)] => self.grouped(&number.as_string()).into(),
                [FluentValue::String(digits)] => self.grouped(digits).into(),
                _ => FluentValue::Error,
            });
            added.expect("the name is new");
            self.resources().iter().for_each(|resource| bundle.add_resource_overriding(resource));
            bundle
        })
    }

    /// The entry `id` in words, unless it is missing or takes other arguments.
    pub fn word(&'static self, id: &str, arguments: &FluentArgs) -> Option<String> {
        self.fill(self.bundle().get_message(id)?.value()?, arguments)
    }

    /// The same for a pattern that is kept outside the catalogue.
    pub fn word_pattern(&'static self, pattern: &str, arguments: &FluentArgs) -> Option<String> {
        let source = format!("entry =\n {}", pattern.replace('\n', "\n "));
        match FluentResource::try_new(source).ok()?.get_entry(0)? {
            ast::Entry::Message(message) => self.fill(message.value.as_ref()?, arguments),
            _ => None,
        }
    }

    fn fill(&'static self, pattern: &ast::Pattern<&str>, arguments: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        errors.is_empty().then_some(text)
    }

    /// What stands between a number's thousands.
    pub fn thousands(&'static self) -> String {
        self.word("script-thousands", &FluentArgs::new()).unwrap_or_else(|| ",".into())
    }

    pub fn grouped(&'static self, digits: &str) -> String {
        let mut text = String::new();
        for (place, digit) in digits.char_indices() {
            let follows_digit = text.ends_with(|sign: char| sign.is_ascii_digit());
            if follows_digit && (digits.len() - place).is_multiple_of(3) {
                text.push_str(&self.thousands());
            }
            text.push(digit);
        }
        text
    }
}
