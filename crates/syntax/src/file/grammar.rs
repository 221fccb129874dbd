use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Node, Outline};

/// Adds to an outline what one node imports or defines.
type Outliner = for<'a> fn(Node<'a>, &mut Outline<'a>);

/// How one language is parsed.
pub struct Grammar {
    load: fn() -> tree_sitter::Language,
    language: OnceLock<Loaded>,
    pub(crate) literals: &'static [&'static str],
    pub(crate) outline: Outliner,
    queries: OnceLock<Mutex<HashMap<String, Arc<tree_sitter::Query>>>>,
}

impl Grammar {
    /// A tree-sitter grammar, with the kinds of its nodes that are strings and characters.
    pub const fn new(
        load: fn() -> tree_sitter::Language,
        literals: &'static [&'static str],
    ) -> Self {
        Self {
            load,
            language: OnceLock::new(),
            literals,
            outline: |_, _| {},
            queries: OnceLock::new(),
        }
    }

    /// The same grammar, whose files get their [outlines](crate::File::outline) from `outline`.
    pub const fn outlined_by(mut self, outline: Outliner) -> Self {
        self.outline = outline;
        self
    }

    pub(crate) fn language(&self) -> &tree_sitter::Language {
        &self.language.get_or_init(|| Loaded((self.load)())).0
    }

    pub(crate) fn compiled(
        &self,
        pattern: &str,
    ) -> Result<Arc<tree_sitter::Query>, tree_sitter::QueryError> {
        let queries = self.queries.get_or_init(Mutex::default);
        let mut queries = queries.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(query) = queries.get(pattern) {
            return Ok(query.clone());
        }
        let query = Arc::new(tree_sitter::Query::new(self.language(), pattern)?);
        queries.insert(pattern.into(), query.clone());
        Ok(query)
    }
}

/// A language that a `static` can hold. tree-sitter lets threads share one, except in WebAssembly.
struct Loaded(tree_sitter::Language);

#[cfg(all(target_family = "wasm", not(target_feature = "atomics")))]
#[expect(unsafe_code, reason = "WebAssembly without atomics has only one thread")]
const _: () = {
    // SAFETY: there is no other thread to send it to.
    unsafe impl Send for Loaded {}
    // SAFETY: there is no other thread to share it with.
    unsafe impl Sync for Loaded {}
};
