use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// How one language is parsed.
pub struct Grammar {
    load: fn() -> tree_sitter::Language,
    language: OnceLock<tree_sitter::Language>,
    pub(crate) literals: &'static [&'static str],
    queries: OnceLock<Mutex<HashMap<String, Arc<tree_sitter::Query>>>>,
}

impl Grammar {
    /// A tree-sitter grammar, with the kinds of its nodes that are strings and characters.
    pub const fn new(
        load: fn() -> tree_sitter::Language,
        literals: &'static [&'static str],
    ) -> Self {
        Self { load, language: OnceLock::new(), literals, queries: OnceLock::new() }
    }

    pub(crate) fn language(&self) -> &tree_sitter::Language {
        self.language.get_or_init(self.load)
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
