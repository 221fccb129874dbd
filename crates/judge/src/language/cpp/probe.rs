//! Makes a program report its variables, and its first bad index.

use crate::Source;
use crate::language::closing_bracket;
use crate::language::watching::{Insertion, inserted, round_calls, typed_variables};

pub(super) fn probe(source: &Source) -> Option<String> {
    let code = source.code();
    let mut insertions = round_calls(source, &code, &typed_variables(&code), report);
    insertions.extend(round_indexes(source.text(), &code));
    if insertions.is_empty() {
        return None;
    }
    // After the first header, which g++ has precompiled only if nothing stands before it.
    let start = pattern!(r"#\s*include.*\n").find(&code).map_or(0, |header| header.end());
    let line = code[..start].matches('\n').count() + 1;
    insertions.push((start, format!("{}#line {line}\n", include_str!("probe.h"))));
    Some(inserted(source.text(), insertions))
}

fn report(line: usize, names: &[&str]) -> [String; 2] {
    let field = |name: &&str| format!(r#" + "\037{name}=" + gridlab_probe::text({name})"#);
    let fields: String = names.iter().map(field).collect();
    [format!("(gridlab_probe::step({line}, std::string(){fields}), "), ")".into()]
}

/// Has each index checked before it is used.
fn round_indexes(text: &str, code: &str) -> Vec<Insertion> {
    let mut insertions = Vec::new();
    let mut seen = Vec::new();
    for name in pattern!(r"\b[A-Za-z_]\w*(?:(?:\.|->)\w+)*").find_iter(code) {
        let before = code[..name.start()].trim_end();
        let follows_type = before.ends_with(|last: char| last.is_alphanumeric() || last == '.')
            && !before.ends_with("return")
            && !before.ends_with("else");
        let is_first_mention = !seen.contains(&name.as_str());
        if is_first_mention {
            seen.push(name.as_str());
        }
        if follows_type || is_first_mention {
            continue;
        }
        let mut open = name.end();
        while code[open..].starts_with('[')
            && let Some(close) = closing_bracket(code, open)
        {
            let list = &text[name.start()..open];
            let index = &text[open + 1..close];
            // The check works an index out again, and quotes it.
            if pattern!(r#"^\s*$|\+\+|--|["\\\n]"#).is_match(index) {
                break;
            }
            insertions.push((open + 1, format!("GRIDLAB_INDEX({list}, (")));
            insertions.push((close, format!(r#"), "{list}", "{index}")"#)));
            open = close + 1;
        }
    }
    insertions
}
