//! How a compiled program learns which variant to be, and counts its steps.
//!
//! The functions that it calls for that are in `variants/`, and go at its end.

use gridlab_judge::{Language, Source};
use gridlab_syntax::{Edit, Node};

use super::MAX_CHANGES;
use super::slots::{is_constant, is_unset};
use crate::tree::shapes::{BLOCKS, FUNCTIONS, has, is_loop};

/// What a variable of C holds before it is given a value, so that every run is the same.
pub(super) const UNSET: &str = "21845";

fn owner(language: Language) -> &'static str {
    match language {
        Language::Java => "GridlabVariants.",
        Language::Rust => "crate::gridlab_variants::",
        _ => "",
    }
}

/// What goes before the program's first function.
pub(super) fn declarations(language: Language) -> &'static str {
    match language {
        // The build is not optimised, and a call for each choice would take most of a loop's time.
        Language::C | Language::Cpp => {
            "static char gridlab_chosen[4096];\n#define gridlab_on(change) gridlab_chosen[change]\n\
             static void gridlab_at(unsigned);\n"
        }
        _ => "",
    }
}

/// Whether the change with this index is chosen. 0 stands for none.
pub(super) fn test(language: Language, change: usize) -> String {
    format!("{}gridlab_on({})", owner(language), change + 1)
}

/// A statement that counts a step on a line of the student's file, or on none.
pub(super) fn step(language: Language, line: u32) -> String {
    format!("{}gridlab_at({line}); ", owner(language))
}

/// The first line of a variant's input.
pub(super) fn order(variant: &[usize], most_steps: u32, records: bool) -> String {
    let numbers = (0..MAX_CHANGES).map(|at| variant.get(at).map_or(0, |change| change + 1));
    let numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
    format!("{most_steps} {} {}\n", u8::from(records), numbers.join(" "))
}

/// `whole` with a step in each function and loop, those of its changes and its driver too.
pub(super) fn counted(whole: &Source) -> Source {
    let language = whole.language;
    let file = whole.main();
    let mut edits: Vec<Edit> =
        file.nodes().filter_map(|node| additions(node, language)).flatten().collect();
    let functions = match language {
        Language::Java => include_str!("../../variants/GridlabVariants.java"),
        Language::Rust => include_str!("../../variants/rust.rs.in"),
        _ => include_str!("../../variants/c.h"),
    };
    let end = file.text().len();
    edits.push(file.edit(end..end, format!("\n{functions}")));
    whole.edited(&edits).unwrap_or_else(|| whole.clone())
}

fn additions(node: Node, language: Language) -> Option<Vec<Edit>> {
    if node.kind() == "identifier" {
        return is_unset(node).then(|| vec![node.followed_by(format!(" = {UNSET}"))]);
    }
    if node.kind() == "local_variable_declaration" {
        return java_first_values(node);
    }
    let is_function = node.is_any(FUNCTIONS);
    let repeats = is_loop(node) || node.is_any(&["do_statement", "loop_expression"]);
    let body = node.field("body").filter(|_| is_function || repeats)?;
    let mut outwards = [node].into_iter().chain(node.ancestors());
    outwards.find(|outer| outer.is_any(FUNCTIONS)).filter(|&function| !is_constant(function))?;
    let step = step(language, 0);
    if !body.is_any(BLOCKS) {
        return repeats
            .then(|| vec![body.preceded_by(format!("{{ {step}")), body.followed_by(" }")]);
    }
    let open = body.child("{")?;
    let gives_value =
        node.kind() == "method_declaration" && node.field("type")?.kind() != "void_type";
    Some(match gives_value {
        // javac refuses a method that any variant could leave without a value.
        true => vec![
            open.followed_by(format!("{step}if (true) {{")),
            body.followed_by(" throw new Error(); }"),
        ],
        false => vec![open.followed_by(step)],
    })
}

/// javac refuses a variable that any variant could read before it is set.
fn java_first_values(declaration: Node) -> Option<Vec<Edit>> {
    let value = match declaration.field("type")?.kind() {
        _ if has(declaration, &["final"]) => return None,
        "integral_type" | "floating_point_type" => " = 0",
        "boolean_type" => " = false",
        _ => " = null",
    };
    let unset =
        declaration.fields("declarator").filter(|declarator| declarator.children().count() == 1);
    Some(unset.map(|declarator| declarator.followed_by(value)).collect())
}
