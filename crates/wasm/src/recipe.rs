use std::collections::BTreeMap;

use gridlab_judge::{Language, Source, host};
use serde::Serialize;

/// How to build a program. `site/toolchains/cpp/compiler.js` reads it.
#[derive(Debug, Serialize)]
pub(crate) struct Recipe {
    language: Language,
    text: String,
    kit: BTreeMap<String, &'static str>,
    /// Sets of flags, each to be tried if the one before fails.
    attempts: Vec<Vec<&'static str>>,
}

impl Recipe {
    pub fn new(language: Language, text: &str) -> Self {
        let client = language.client_files().map(|(name, text)| (name.to_owned(), text));
        let mut kit: BTreeMap<_, _> = client.collect();
        let mut attempts = Vec::new();
        if language == Language::Cpp {
            kit.extend(host::cpp::forwarding_headers());
            let source = Source::new("", text, Some(language)).expect("its language is given");
            attempts = host::cpp::flag_sets(&source, host::cpp::Compiler::Clang);
        }
        Self { language, text: text.into(), kit, attempts }
    }
}
