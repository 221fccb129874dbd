//! Makes a program report its variables.

use crate::Source;
use crate::language::watching::{Declared, inserted, round_calls};

pub(super) fn probe(source: &Source) -> Option<String> {
    let code = source.code();
    let insertions = round_calls(source, &code, &variables(&code), report);
    (!insertions.is_empty()).then(|| inserted(source.text(), insertions))
}

/// The variables that plainly hold a number, a character or a truth value. Others may have moved.
fn variables(code: &str) -> Vec<Declared<'_>> {
    let declaration = pattern!(
        r"(?x) \b let \s+ (?:mut\s+)? (\w+) \s* (?: = \s* (?:-?\d[^.;]*|true|false|\s) | :\s*(?:[iuf]\d+|[iu]size|char|bool) \s* =[^;{]* ) ;
        | [(,] \s* (?:mut\s+)? (\w+) : \s* (?:[iuf]\d+|[iu]size|char|bool) \b"
    );
    // A struct's fields look like parameters, but no call stands among them.
    let declared = declaration
        .captures_iter(code)
        .filter_map(|found| Some((found.get(0)?.end(), found.get(1).or(found.get(2))?.as_str())));
    declared.filter(|(_, name)| *name != "_").collect()
}

fn report(line: usize, names: &[&str]) -> [String; 2] {
    let fields: String = names.iter().map(|name| format!(r"\x1f{name}={{{name}:?}}")).collect();
    [format!(r#"{{ eprintln!("\n\x1estep\x1f{line}{fields}"); "#), " }".into()]
}
