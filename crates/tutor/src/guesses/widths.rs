//! Types that cannot hold their values.

use gridlab_judge::Language;
use gridlab_syntax::{Edit, Node};
use gridlab_text::pattern;

use super::formats::conversions;
use super::sites::{Hits, is_c_or_cpp, operation};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::after;
use crate::tree::shapes::{
    callee, first_argument, function_name, function_named, has, is_statement, mentions, subscript,
};
use crate::tree::types::type_name;
use crate::tree::variables::Variable;

pub fn wider<'a>(written: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let owner = written
        .parent()
        .filter(|_| matches!(written.field_name(), Some("type" | "return_type")))?;
    let wide = match (subject.source.language, written.text()) {
        (Language::C | Language::Cpp, "int" | "short" | "long" | "long int") => "long long",
        (Language::Java, "int" | "short") => "long",
        (Language::Rust, "i32" | "i16" | "u32" | "u16" | "u8") => "i64",
        _ => return None,
    };
    if owner.kind() == "sized_type_specifier" {
        return None;
    }
    let function = function_name(owner);
    let is_index = |variable: &Variable| !is_c_or_cpp(subject) && indexes(*variable);
    let own: Vec<Variable> = match function {
        Some(name) if name.text() == "main" => return None,
        Some(_) => Vec::new(),
        None => Variable::all(owner).filter(|variable| variable.declaration == owner).collect(),
    };
    let formats =
        own.iter().flat_map(|variable| reformatted(variable.scope(), variable.name, ["%lld"; 2]));
    let calls =
        function.into_iter().flat_map(|name| reformatted(name.file().root(), name, ["%lld"; 2]));
    let mut edits: Vec<Edit> = formats.chain(calls).filter(|_| is_c_or_cpp(subject)).collect();
    edits.sort_by_key(|edit| edit.bytes.start);
    edits.dedup();
    let hit = Hit::at(written).fix([written.replaced_by(wide)]).fix(edits).way("all");
    (!own.iter().any(is_index)).then(|| vec![hit])
}

/// One variable of a declaration becomes a `double`, and is read and printed as one.
pub fn with_fraction<'a>(name: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let variable = Variable::declared(name).filter(|variable| variable.levels == 0)?;
    let declaration = Some(variable.declaration).filter(|&own| is_statement(own))?;
    let written = declaration.field("type").filter(|written| written.text() == "int")?;
    let has_remainder = mentions(variable.scope(), name.text()).any(|mention| {
        let is_whole_only =
            |(_, sign, _): (Node, Node, Node)| ["%", "&", ">>"].contains(&sign.kind());
        mention.ancestors().take(3).any(|outer| {
            operation(outer).is_some_and(is_whole_only)
                || outer.child("%=").or(outer.child("switch")).is_some()
        })
    });
    if has_remainder || indexes(variable) || !has_fractions(subject) {
        return None;
    }
    let declarators: Vec<Node> = declaration.fields("declarator").collect();
    let place = declarators.iter().position(|declarator| declarator.contains(name))?;
    let own = declarators[place];
    let edits = match (place, declarators.get(1)) {
        (_, None) => vec![written.replaced_by("double")],
        (0, Some(next)) => {
            let split = name.file().edit(own.end()..next.start(), "; int ");
            vec![written.replaced_by("double"), split]
        }
        _ => {
            let taken = name.file().edit(declarators[place - 1].end()..own.end(), "");
            [vec![taken], after(declaration, &format!("double {};", own.text()))].concat()
        }
    };
    let formats =
        reformatted(variable.scope(), name, ["%lf", "%f"]).filter(|_| is_c_or_cpp(subject));
    Some(vec![Hit::at(name).fix(edits).fix(formats)])
}

/// Whether a fraction can come about at all. If not, a `double` could only hide an overflow.
fn has_fractions(subject: &Subject) -> bool {
    let makes_one = |node: Node| {
        ["/", "/=", "float", "double"].contains(&node.text()) || type_name(node) == Some("real")
    };
    let has_one = |output: &String| pattern!(r"\d\.\d").is_match(output);
    let find = || subject.expected.iter().any(has_one) || subject.nodes().any(makes_one);
    *subject.has_fractions.get_or_init(find)
}

/// C's `abs` of a number with a fraction. The first brings the header of `fabs`.
pub fn whole_abs<'a>(call: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let name_of = |call: Node<'a>| {
        let name =
            callee(call).filter(|&name| name.text() == "abs" && function_named(name).is_none())?;
        (type_name(first_argument(call)?)? == "real").then_some(name)
    };
    let name = name_of(call)?;
    let file = call.file();
    let needs_header =
        !has(file.root(), &["<math.h>"]) && file.nodes().find_map(name_of) == Some(name);
    let header = needs_header.then(|| file.edit(0..0, "#include <math.h>\n"));
    Some(vec![Hit::at(name).fix([name.replaced_by("fabs")]).fix(header)])
}

fn indexes(variable: Variable) -> bool {
    mentions(variable.scope(), variable.name.text()).any(|mention| {
        let mut indexes = mention.ancestors().filter_map(subscript);
        indexes.any(|(_, index)| index.contains(mention))
    })
}

/// The edits that give `name` these conversions, for reading and for printing, in the place of `%d`.
fn reformatted<'a>(
    scope: Node<'a>,
    name: Node<'a>,
    [reading, printing]: [&'static str; 2],
) -> impl Iterator<Item = Edit> {
    let of_call = move |call: Node<'a>| {
        let new = match callee(call)?.text() {
            "scanf" => reading,
            "printf" => printing,
            _ => return None,
        };
        let mut arguments = call.field("arguments")?.children();
        let format = arguments.next()?;
        let own = conversions(format.text()).zip(arguments).filter(move |(old, argument)| {
            ["%d", "%i", "%ld"].contains(&&format.text()[old.clone()])
                && subscript(*argument).is_none_or(|(list, _)| list.text() == name.text())
                && mentions(*argument, name.text()).next().is_some()
        });
        let at = format.start();
        Some(own.map(move |(old, _)| format.file().edit(at + old.start..at + old.end, new)))
    };
    scope.descendants().filter_map(of_call).flatten()
}
