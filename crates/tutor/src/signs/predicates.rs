//! What a rule's query can ask beyond tree-sitter's own `#eq?` and `#any-of?`.
//!
//! Each takes a capture and some words, and has an opposite that begins with `not-`.

use gridlab_syntax::{Match, Node, Operand};

use crate::dialect::Subject;
use crate::tree::shapes::{
    ASSIGNMENTS, callee, calls, counted, counts, enclosing_function, function_name, function_named,
    has, is_loop, returns_value, without_brackets,
};
use crate::tree::types::type_name;
use crate::tree::variables::Variable;

pub(super) fn hold(found: &Match, subject: &Subject) -> bool {
    found.predicates().all(|(name, operands)| {
        let mut node = None;
        let mut words = Vec::new();
        for operand in operands {
            match operand {
                Operand::Capture(capture) => node = capture,
                Operand::Text(word) => words.push(word),
            }
        }
        let positive = name.strip_prefix("not-");
        let holds = match positive.unwrap_or(name) {
            "program-has?" => subject.source.files().iter().any(|file| has(file.root(), &words)),
            name => node.and_then(|node| holds(name, node, &words)).unwrap_or(false),
        };
        holds == positive.is_none()
    })
}

fn holds(predicate: &str, node: Node, words: &[&str]) -> Option<bool> {
    Some(match predicate {
        "kind?" => node.is_any(words),
        "field?" => words.contains(&node.field_name()?),
        "inside?" => node.ancestors().any(|outer| outer.is_any(words)),
        "has?" => has(node, words),
        "calls?" => words.contains(&callee(without_brackets(node))?.text()),
        "type?" => words.contains(&type_name(node)?),
        "negation?" => ["!", "not"].contains(&node.tokens().next()?.text()),
        "joins-tests?" => ["&&", "||"].contains(&node.field("operator")?.kind()),
        "declared-here?" => Variable::declared(node).is_some(),
        "hides?" => Variable::seen_from(node, node.text()).is_some(),
        // Whether a name or a call is that of one of the program's functions.
        "function?" => {
            function_named(callee(node).unwrap_or(node)).is_some()
                && Variable::seen_from(node, node.text()).is_none()
        }
        "returns-value?" => returns_value(function_named(callee(node)?)?),
        // Whether it calls the function that it is in.
        "recursive?" => {
            calls(node, function_name(enclosing_function(node)?)?.text()).next().is_some()
        }
        "bounds-loop?" => {
            let condition = node.ancestors().find(|outer| outer.field_name() == Some("condition"));
            is_loop(condition?.parent()?)
        }
        "starts-count?" => counts(node.file().root(), started_by(node)?.text()),
        _ => panic!("there is no predicate #{predicate}"),
    })
}

/// The variable that is given `value`.
fn started_by(value: Node) -> Option<Node> {
    let parent = value.parent()?;
    let assigned = parent.field("left").filter(|_| parent.is_any(ASSIGNMENTS));
    let declared = Variable::all(parent.parent()?).find(|variable| variable.value == Some(value));
    declared.map(|variable| variable.name).or(assigned).filter(|_| counted(parent).is_none())
}
