//! The catalogue against its uses, in all the workspace's Rust, templates and scripts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

/// Ids that are formed from data. The tests of the command line and of the rules check them.
const FORMED_IDS: [&str; 2] = ["help-", "rule-"];

type Names = BTreeSet<String>;

struct Use {
    file: PathBuf,
    id: String,
    arguments: Names,
}

/// What a message takes: its arguments, and the messages that it quotes.
#[derive(Default)]
struct Needs {
    arguments: Names,
    messages: Names,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name.into()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
                let quoted = gridlab_messages::Locale::english()
                    .entries()
                    .find(|entry| entry.id.name == id.name);
                let pattern = quoted.and_then(|quoted| quoted.value.as_ref());
                self.add_pattern(pattern.unwrap_or_else(|| panic!("{} is missing", id.name)));
            }
            _ => {}
        }
    }
}

fn catalogue() -> BTreeMap<&'static str, Needs> {
    let needs = gridlab_messages::Locale::english().entries().map(|entry| {
        let mut needs = Needs::default();
        entry.value.iter().for_each(|pattern| needs.add_pattern(pattern));
        (entry.id.name, needs)
    });
    needs.collect()
}

/// The name with which each argument begins, up to the bracket that closes the call.
fn argument_names(call: &str) -> Names {
    let mut pieces = vec![String::new()];
    let mut depth = 0;
    let mut rest = call;
    while let Some(first) = rest.chars().next() {
        let length = match rest.as_bytes() {
            [b'\'', _, b'\'', ..] => 3,
            [b'"' | b'`', ..] => quoted_length(rest, first),
            _ => first.len_utf8(),
        };
        match first {
            ')' | ']' | '}' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => pieces.push(String::new()),
            _ => {}
        }
        pieces.last_mut().unwrap().push_str(&rest[..length]);
        rest = &rest[length..];
    }
    let name = |piece: &String| {
        let piece = piece.trim_start_matches([',', ' ', '\n']);
        piece.chars().take_while(|sign| sign.is_alphanumeric() || *sign == '_').collect::<String>()
    };
    pieces.iter().map(name).filter(|name| !name.is_empty()).collect()
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut signs = text.char_indices().skip(1);
    while let Some((at, sign)) = signs.next() {
        if sign == quote {
            return at + 1;
        }
        if sign == '\\' {
            signs.next();
        }
    }
    text.len()
}

fn uses_in(file: &Path) -> Vec<Use> {
    let (opening, takes_object) = match file.extension().and_then(|ending| ending.to_str()) {
        Some("rs") => ("message!(", false),
        Some("html" | "xml" | "md" | "txt") => ("say(", false),
        Some("js") => ("say(", true),
        _ => return Vec::new(),
    };
    let text = fs::read_to_string(file).unwrap();
    let read = |call: &str| {
        let (id, mut rest) = call.trim_start().strip_prefix('"')?.split_once('"')?;
        if takes_object {
            rest = rest.trim_start_matches([',', ' ', '\n']).strip_prefix('{').unwrap_or(")");
        }
        Some(Use { file: file.into(), id: id.into(), arguments: argument_names(rest) })
    };
    // A method of the same name is something else.
    let calls = text.match_indices(opening).filter(|(at, _)| !text[..*at].ends_with('.'));
    calls.filter_map(|(at, _)| read(&text[at + opening.len()..])).collect()
}

fn uses() -> Vec<Use> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut waiting = vec![root.join("crates"), root.join("site")];
    let mut uses = Vec::new();
    while let Some(path) = waiting.pop() {
        match fs::read_dir(&path) {
            Ok(_) if path.ends_with("tests") => {}
            Ok(entries) => waiting.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => uses.extend(uses_in(&path)),
        }
    }
    uses
}

#[test]
fn each_use_has_its_message_and_the_same_arguments() {
    let catalogue = catalogue();
    let fault = |Use { file, id, arguments }: Use| {
        let is_script = file.extension().is_some_and(|ending| ending == "js");
        let fault = match catalogue.get(&*id) {
            None => "is missing".into(),
            Some(_) if is_script && !id.starts_with("script-") => "is not sent to scripts".into(),
            Some(needs) if needs.arguments == arguments => return None,
            Some(needs) => format!("takes {:?}, and is given {arguments:?}", needs.arguments),
        };
        Some(format!("{}: {id} {fault}", file.display()))
    };
    let faults: Vec<String> = uses().into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_message_is_used() {
    let catalogue = catalogue();
    let quoted = catalogue.values().flat_map(|needs| needs.messages.clone());
    let used: Names = uses().into_iter().map(|found| found.id).chain(quoted).collect();
    let is_formed = |id: &str| FORMED_IDS.iter().any(|start| id.starts_with(start));
    let unused: Vec<_> =
        catalogue.keys().filter(|id| !used.contains(**id) && !is_formed(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn the_scripts_can_word_all_of_their_messages() {
    let own = catalogue().into_keys().filter(|id| id.starts_with("script-"));
    assert!(own.eq(gridlab_messages::for_scripts().into_keys()));
}
