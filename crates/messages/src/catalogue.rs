//! The Fluent files, and the wording of one entry.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast;
use include_dir::{Dir, include_dir};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales/en");

static RESOURCES: LazyLock<Vec<FluentResource>> = LazyLock::new(|| {
    let parse = |text| match FluentResource::try_new(text) {
        Ok(resource) => resource,
        Err((resource, errors)) => {
            let faults = errors.iter().map(|error| (error, &resource.source()[error.pos.start..]));
            let faults: Vec<_> = faults.map(|(error, rest)| (error, rest.lines().next())).collect();
            panic!("the catalogue is not Fluent: {faults:?}")
        }
    };
    ENGLISH.files().map(|file| parse(file.contents_utf8().expect("it is text").into())).collect()
});

static BUNDLE: LazyLock<FluentBundle<&'static FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a locale")]);
    // A terminal would show the marks that isolate an argument's direction.
    bundle.set_use_isolating(false);
    let added = bundle.add_function("GROUPED", |values, _| match values {
        [FluentValue::Number(number)] => grouped(number.as_string()).into(),
        [FluentValue::String(digits)] => grouped(digits).into(),
        _ => FluentValue::Error,
    });
    added.expect("the name is new");
    for resource in RESOURCES.iter() {
        bundle.add_resource(resource).expect("no id is defined twice");
    }
    bundle
});

/// The entry `id` in words. The tests find a missing entry or argument; a user would see its name.
/// `english` is its pattern, if that is kept outside the catalogue.
pub(crate) fn word(id: &str, english: Option<&str>, arguments: &FluentArgs) -> String {
    let outside = english.and_then(|pattern| {
        FluentResource::try_new(format!("entry =\n {}", pattern.replace('\n', "\n "))).ok()
    });
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    let pattern = pattern.or_else(|| match outside.as_ref()?.get_entry(0)? {
        ast::Entry::Message(message) => message.value.as_ref(),
        _ => None,
    });
    debug_assert!(pattern.is_some(), "the catalogue lacks {id}");
    let Some(pattern) = pattern else { return id.into() };
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}

/// Every message of the catalogue, as Fluent's syntax tree.
pub fn entries() -> impl Iterator<Item = &'static ast::Message<&'static str>> {
    RESOURCES.iter().flat_map(FluentResource::entries).filter_map(|entry| match entry {
        ast::Entry::Message(message) => Some(message),
        _ => None,
    })
}

/// A whole number with commas between its thousands.
///
/// ```
/// assert_eq!(gridlab_messages::grouped(14772512), "14,772,512");
/// ```
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.char_indices() {
        if (digits.len() - place).is_multiple_of(3) && text.ends_with(|c: char| c.is_ascii_digit())
        {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
