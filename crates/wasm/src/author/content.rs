//! A project's files, as JSON has them.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use gridlab_authoring::Files;
use gridlab_authoring::project::Project;
use serde::{Deserialize, Serialize};

/// An editor is slow with more.
const MAX_TEXT_BYTES: usize = 4 << 20;

/// The type `Content` of `site/author/draft.js`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Content {
    /// A file that an editor would write back as it is.
    Text(String),
    /// Any other, which keeps its bytes until it is edited.
    Bytes {
        base64: String,
        #[serde(skip_deserializing)]
        text: Option<String>,
    },
}

#[derive(Debug, Deserialize)]
pub(crate) struct Contents(BTreeMap<String, Content>);

impl Content {
    pub fn of(bytes: &[u8]) -> Self {
        let is_text = |text: &String| !text.contains(['\0', '\u{1a}']);
        match (bytes.len() <= MAX_TEXT_BYTES).then(|| gridlab_text::decode(bytes)).filter(is_text) {
            Some(text) if text.as_bytes() == bytes => Self::Text(text),
            text => Self::Bytes { base64: base64(bytes), text },
        }
    }

    fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Text(text) => text.into(),
            Self::Bytes { base64, .. } => BASE64_STANDARD.decode(base64).unwrap_or_default(),
        }
    }
}

impl Contents {
    pub fn into_project(self) -> Project {
        Project::new(
            self.0.into_iter().map(|(path, content)| (path, content.into_bytes())).collect(),
        )
    }
}

pub(super) fn base64(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

/// Each file that differs, as it is `after`; or nothing where it is gone.
pub(super) fn written<'a>(
    before: &'a Files,
    after: &'a Files,
) -> BTreeMap<&'a str, Option<Content>> {
    let paths =
        before.keys().chain(after.keys()).filter(|path| before.get(*path) != after.get(*path));
    paths.map(|path| (path.as_str(), after.get(path).map(|bytes| Content::of(bytes)))).collect()
}
