//! Makes a program report its variables.

use crate::Source;
use crate::language::watching::{inserted, round_calls, typed_variables};

const PROBE: &str = r#"
class GridlabProbe {
    static int steps = 0;

    static <T> T step(String report, T argument) {
        if (++steps <= 300) System.err.println("\n\036step\037" + report);
        return argument;
    }
}
"#;

pub(super) fn probe(source: &Source) -> Option<String> {
    let code = source.code();
    let insertions = round_calls(source, &code, &typed_variables(&code), report);
    (!insertions.is_empty()).then(|| inserted(source.text(), insertions) + PROBE)
}

fn report(line: usize, names: &[&str]) -> [String; 2] {
    let fields: String = names.iter().map(|name| format!(r#" + "\037{name}=" + {name}"#)).collect();
    [format!(r#"GridlabProbe.step("{line}"{fields}, "#), ")".into()]
}
