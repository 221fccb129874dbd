//! Writes out the macros that stand for statements or their heads, such as `FOR(i, n)`, so that the
//! tree shows the loops and their variables. Every line keeps its number.

use std::collections::HashMap;

use gridlab_judge::Source;
use gridlab_syntax::{Edit, File, Node};
use gridlab_text::pattern;

/// How deeply such macros may use each other.
const MAX_ROUNDS: usize = 4;
const STATEMENT_WORDS: [&str; 8] = ["for", "while", "if", "else", "do", "return", "{", ";"];

struct Macro<'a> {
    definition: Node<'a>,
    parameters: Option<Vec<&'a str>>,
    /// Its tokens and the spaces between them.
    body: Vec<&'a str>,
}

pub(super) fn expanded(source: &Source) -> Source {
    let mut source = source.clone();
    for _ in 0..MAX_ROUNDS {
        let macros = statement_macros(&source);
        let edits: Vec<Edit> = source.files().iter().flat_map(|file| uses(file, &macros)).collect();
        let growth: usize = edits.iter().map(|edit| edit.text.len()).sum();
        let is_worthwhile = !edits.is_empty() && growth as u64 <= Source::MAX_BYTES;
        let Some(next) = source.edited(&edits).filter(|_| is_worthwhile) else { break };
        source = next;
    }
    source
}

fn statement_macros(source: &Source) -> HashMap<&str, Macro<'_>> {
    let mut all: HashMap<&str, Option<Macro>> = HashMap::new();
    for node in source.nodes() {
        let name = match node.kind() {
            "preproc_def" | "preproc_function_def" => node.field("name"),
            "preproc_call" => node.field("argument"),
            _ => None,
        };
        // Which of two definitions holds, and where one is undone, is the preprocessor's business.
        if let Some(name) = name.map(|name| name.text().trim()) {
            all.entry(name).and_modify(|known| *known = None).or_insert_with(|| read(node, name));
        }
    }
    let all: HashMap<&str, Macro> =
        all.into_iter().filter_map(|(name, found)| Some((name, found?))).collect();
    let mut names: Vec<&str> = STATEMENT_WORDS.into();
    for _ in 0..MAX_ROUNDS {
        let is_statement = |found: &Macro| found.body.iter().any(|token| names.contains(token));
        let found: Vec<&str> =
            all.iter().filter(|(_, found)| is_statement(found)).map(|(name, _)| *name).collect();
        names.extend(found);
    }
    all.into_iter().filter(|(name, _)| names.contains(name)).collect()
}

/// None if it cannot be written out simply.
fn read<'a>(definition: Node<'a>, name: &str) -> Option<Macro<'a>> {
    let list = definition.field("parameters");
    let text = definition.field("value").filter(|_| !definition.has_error())?.text();
    let token =
        pattern!(r#"(?s)"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|//.*|/\*.*?\*/|\\\n|\s*##\s*|\w+|."#);
    let body = token.find_iter(text).map(|found| match found.as_str() {
        joiner if joiner.trim() == "##" => "",
        gap if gap.starts_with("//") || gap.starts_with("/*") || gap.ends_with('\n') => " ",
        token => token,
    });
    let body: Vec<&str> = body.collect();
    let is_simple = !body.iter().any(|token| [name, "#", "__VA_ARGS__"].contains(token))
        && list.is_none_or(|list| list.child("...").is_none())
        // A comment in the middle ends the grammar's token.
        && definition.fields("value").count() == 1
        && definition.child("comment").is_none_or(|comment| definition.text().trim_end().ends_with(comment.text().trim_end()));
    let parameters = list.map(|list| list.children().map(Node::text).collect());
    is_simple.then_some(Macro { definition, parameters, body })
}

/// The edits for the outermost uses in `file`.
fn uses(file: &File, macros: &HashMap<&str, Macro>) -> Vec<Edit> {
    let is_directive =
        |token: &Node| token.parent().is_some_and(|parent| parent.kind().starts_with("preproc"));
    let tokens: Vec<Node> = file.tokens().filter(|token| !is_directive(token)).collect();
    let mut edits = Vec::new();
    let mut rest = &tokens[..];
    while let [name, later @ ..] = rest {
        rest = later;
        let is_defined = |found: &&Macro| {
            found.definition.file() != file || found.definition.end() <= name.start()
        };
        let Some(found) = macros.get(name.text()).filter(is_defined) else { continue };
        let (values, taken) = match &found.parameters {
            None => (Vec::new(), 0),
            Some(parameters) => match arguments(later) {
                Some((values, taken)) if values.len() == parameters.len().max(1) => (values, taken),
                _ => continue,
            },
        };
        let substituted = |token: &&str| {
            let index = found.parameters.iter().flatten().position(|parameter| parameter == token);
            index.map_or(token.to_string(), |index| values[index].clone())
        };
        let bytes = name.start()..later[..taken].last().unwrap_or(name).end();
        let line_ends = "\n".repeat(file.text()[bytes.clone()].matches('\n').count());
        let text: String = found.body.iter().map(substituted).collect();
        edits.push(file.edit(bytes, format!(" {text} {line_ends}")));
        rest = &later[taken..];
    }
    edits
}

/// The arguments in the brackets with which `tokens` begin, and how many tokens all that is.
fn arguments(tokens: &[Node]) -> Option<(Vec<String>, usize)> {
    tokens.first().filter(|first| first.text() == "(")?;
    let mut values = vec![String::new()];
    let mut depth = 0;
    for (index, pair) in tokens.windows(2).enumerate() {
        let token = pair[1].text();
        match token {
            ")" if depth == 0 => return Some((values, index + 2)),
            "," if depth == 0 => values.push(String::new()),
            _ => {
                depth += i32::from(token == "(") - i32::from(token == ")");
                let value = values.last_mut()?;
                value.extend((pair[0].end() < pair[1].start() && !value.is_empty()).then_some(' '));
                value.push_str(token);
            }
        }
    }
    None
}

#[test]
fn only_macros_for_statements_are_written_out() {
    let defines = "#define N 8\n#define FOR(i, a, b) for (int i = a; i < b; i++) // loop\n\
                   #define REP(i, n) FOR(i, 0, n)\n#define SHOW(x) if (x) puts(#x)\n";
    let source =
        Source::new("a.cpp", &format!("{defines}void f() {{ REP(k,\ng(N, 1)) SHOW(k); }}"), None);
    let expanded = expanded(&source.unwrap());
    let body = expanded.text().strip_prefix(defines).unwrap().replace(' ', "");
    assert_eq!(body, "voidf(){for(intk=0;k<g(N,1);k++)\nSHOW(k);}");
}
