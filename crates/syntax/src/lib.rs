//! A program as its files and their syntax trees: parse, query and edit.
//!
//! It knows no language: each brings its [`Grammar`].
//!
//! ```
//! use gridlab_syntax::{File, Grammar, Program};
//!
//! static PYTHON: Grammar = Grammar::new(|| tree_sitter_python::LANGUAGE.into(), &["string"]);
//!
//! let program = Program::new(File::new("area.py", "print(side ^ 2)\n", &PYTHON));
//! let product = program.nodes().find(|node| node.kind() == "binary_operator").unwrap();
//! let operator = product.field("operator").unwrap();
//! assert_eq!(operator.span().column, 12);
//! let fixed = program.edited(&[operator.replaced_by("**")]).unwrap();
//! assert_eq!(fixed.main().text(), "print(side ** 2)\n");
//! ```

mod edit;
mod file;
mod program;
pub mod project;
mod query;
mod span;
#[cfg(test)]
mod tests;
mod tree;

pub use edit::Edit;
pub use file::{Definition, DefinitionKind, File, Grammar, Import, Node, Outline};
pub use program::Program;
pub use query::{Match, Operand, Query, QueryError};
pub use span::{Location, Span};
pub use tree::MAX_DEPTH;
