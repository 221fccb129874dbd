//! The messages of the pages' JavaScript, already parsed, so that it needs no Fluent of its own.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde::Serialize;

use crate::locale::Locale;

/// A piece of a message. `say.js` words it.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum ScriptPart {
    /// Fixed text.
    Text(&'static str),
    /// An argument.
    Argument {
        /// Its name.
        name: &'static str,
        /// Whether its thousands are marked.
        grouped: bool,
    },
    /// A choice by an argument's value, or by its plural form.
    Choice {
        /// The argument's name.
        by: &'static str,
        /// By their keys. The default is `*`.
        variants: BTreeMap<&'static str, Vec<ScriptPart>>,
    },
}

/// The messages whose ids begin with `script-`, in the current locale.
///
/// # Panics
/// If one uses more of Fluent than arguments, `GROUPED` and selectors.
pub fn for_scripts() -> BTreeMap<&'static str, Vec<ScriptPart>> {
    // The later of two entries is kept.
    let all = Locale::english().entries().chain(Locale::current().entries());
    let own = all.filter(|entry| entry.id.name.starts_with("script-"));
    own.filter_map(|entry| Some((entry.id.name, parts(entry.value.as_ref()?)))).collect()
}

fn parts(pattern: &Pattern<&'static str>) -> Vec<ScriptPart> {
    let part = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => ScriptPart::Text(value),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    pattern.elements.iter().map(part).collect()
}

fn placeable(expression: &Expression<&'static str>) -> ScriptPart {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => ScriptPart::Text(value),
        Expression::Inline(InlineExpression::FunctionReference { arguments, .. }) => {
            ScriptPart::Argument { name: variable(&arguments.positional[0]), grouped: true }
        }
        Expression::Inline(inline) => {
            ScriptPart::Argument { name: variable(inline), grouped: false }
        }
        Expression::Select { selector, variants } => {
            let variants = variants.iter().map(|variant| {
                let key = match variant.key {
                    _ if variant.default => "*",
                    VariantKey::Identifier { name } => name,
                    VariantKey::NumberLiteral { value } => value,
                };
                (key, parts(&variant.value))
            });
            ScriptPart::Choice { by: variable(selector), variants: variants.collect() }
        }
    }
}

fn variable(expression: &InlineExpression<&'static str>) -> &'static str {
    match expression {
        InlineExpression::VariableReference { id } => id.name,
        other => panic!("a script's message cannot hold {other:?}"),
    }
}
