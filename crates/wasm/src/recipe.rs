use std::collections::BTreeMap;

use gridlab_judge::host::{self, BuildFile, Tools};
use gridlab_judge::{Language, Source, fingerprint};
use serde::Serialize;

use crate::clang;

/// A program's files, as its tools get them.
#[derive(Debug, Serialize)]
pub struct Sources {
    /// What the journal knows its build by.
    pub(crate) key: String,
    language: Language,
    files: Vec<BuildFile>,
}

impl Sources {
    pub(crate) fn of(source: &Source) -> Self {
        let files = source.build_files();
        let contents = files.iter().flat_map(|file| [&file.path, &file.text]);
        let key = fingerprint(contents.map(String::as_bytes));
        Self { key, language: source.language, files }
    }
}

/// How to build a program. `site/judge/toolchains.js` describes the fields.
#[derive(Debug, Serialize)]
pub(crate) struct Recipe {
    #[serde(flatten)]
    sources: Sources,
    kit: BTreeMap<String, &'static str>,
    #[serde(flatten)]
    plan: clang::Plan,
}

impl Recipe {
    pub fn of(source: &Source) -> Self {
        let client = source.language.client_files().map(|(name, text)| (name.to_owned(), text));
        let mut kit: BTreeMap<_, _> = client.collect();
        let mut plan = clang::Plan::default();
        if source.language.tools() == Tools::Cpp {
            kit.extend(host::cpp::forwarding_headers());
            plan = clang::Plan::of(source);
        }
        Self { sources: Sources::of(source), kit, plan }
    }
}
