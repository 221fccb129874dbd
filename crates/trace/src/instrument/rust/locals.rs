//! Where a step may read a variable.

use gridlab_syntax::Node;

use super::barred::Bar;

pub(super) struct Local<'a> {
    pub name: &'a str,
    state: State,
    /// If it may hold a borrow, where it is last named. Reading it later would make that last longer.
    last_use: Option<Node<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unset,
    Set,
    /// It has been read once since its last use.
    Settled,
    Moved,
}

pub(super) enum Reading {
    Read,
    /// It is shown as it last was.
    Kept,
    Unset,
    Gone,
}

impl<'a> Local<'a> {
    /// Those that the `pattern` of `declaration` binds, for `scope`.
    pub fn all(
        pattern: Node<'a>,
        declaration: Node<'a>,
        scope: Node<'a>,
    ) -> impl Iterator<Item = Self> {
        let is_binding = |node: &Node| {
            let is_path = node.field_name() == Some("type")
                || node
                    .parent()
                    .is_some_and(|parent| parent.is_any(&["scoped_identifier", "range_pattern"]));
            // A capital begins a constant or a variant.
            let is_name = node.text().starts_with(|first: char| first.is_lowercase());
            node.is_any(&["identifier", "shorthand_field_identifier", "self"])
                && is_name
                && !is_path
        };
        pattern.descendants().filter(is_binding).map(move |name| {
            let is_unset =
                declaration.kind() == "let_declaration" && declaration.field("value").is_none();
            let last_use = || scope.tokens().filter(|token| token.text() == name.text()).last();
            Self {
                name: name.text(),
                state: if is_unset { State::Unset } else { State::Set },
                last_use: may_borrow(declaration).then(|| last_use().unwrap_or(name)),
            }
        })
    }

    pub fn borrows_nothing(&self) -> bool {
        self.last_use.is_none()
    }

    /// What the step at `site` does with it. Steps are asked about in the order of the text.
    pub fn reading(&mut self, site: usize, line: u32, bar: Option<Bar>) -> Reading {
        match (self.state, bar) {
            (State::Unset, _) => Reading::Unset,
            (State::Settled, _) => Reading::Kept,
            (State::Moved, _) | (_, Some(Bar::FromHere)) => {
                self.state = State::Moved;
                Reading::Gone
            }
            (State::Set, bar) => {
                // A step in the same line is not told.
                if self.last_use.is_some_and(|last| last.end() <= site && last.line() < line) {
                    self.state = State::Settled;
                }
                if bar.is_some() { Reading::Kept } else { Reading::Read }
            }
        }
    }

    /// Notes that `statement` has run.
    pub fn pass(&mut self, statement: Node) {
        let assigns = |node: Node| {
            node.kind() == "assignment_expression"
                && node.field("left").map(Node::text) == Some(self.name)
        };
        let is_set = match self.state {
            State::Unset => statement.descendants().any(assigns),
            State::Moved => statement.children().any(assigns),
            State::Set | State::Settled => false,
        };
        if is_set {
            self.state = State::Set;
        }
    }
}

/// What a function's parameter borrows outlives the function, and so does no harm.
fn may_borrow(declaration: Node) -> bool {
    let lends = [
        "reference_expression",
        "reference_type",
        "closure_expression",
        "lifetime",
        "field_expression",
        "ref",
    ];
    let has = |part: Node| part.descendants().any(|node| node.is_any(&lends) || node.text() == "_");
    match declaration.kind() {
        "parameter" | "self_parameter" | "identifier" => false,
        "let_declaration" | "for_expression" => {
            let value = declaration.field("value");
            // Copying a reference, or passing it to a function, may give another.
            let is_made_here = value.is_some_and(|value| {
                value.is_any(&[
                    "range_expression",
                    "binary_expression",
                    "macro_invocation",
                    "array_expression",
                ]) && !has(value)
                    || value.kind().ends_with("_literal")
                    || value
                        .field("arguments")
                        .is_some_and(|arguments| arguments.children().next().is_none())
                        && !has(value)
            });
            declaration.field("type").map_or(!is_made_here, has)
        }
        _ => true,
    }
}
