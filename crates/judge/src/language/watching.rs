//! Makes a program whose blocks have braces report its variables at each call of the robot.

use std::ops::Range;

use super::{Source, closing_bracket};

/// The most variables that are reported at one call.
const MAX_VARIABLES: usize = 12;

/// Text to put in at a byte of a program.
pub(super) type Insertion = (usize, String);

/// A variable's name, and the byte from which on it has a value.
pub(super) type Declared<'a> = (usize, &'a str);

/// What to put round the argument of each call that moves the robot or displays. `report` gives the
/// two texts, from the call's line and the variables that can be seen there.
pub(super) fn round_calls(
    source: &Source,
    code: &str,
    declared: &[Declared],
    report: fn(usize, &[&str]) -> [String; 2],
) -> Vec<Insertion> {
    let [_, moving, displaying] = source.language.description().knowledge.robot;
    let scopes: Vec<_> = declared.iter().map(|&(at, name)| (scope(code, at), name)).collect();
    let calls = pattern!(r"\b(\w+)\s*\(").captures_iter(code);
    let calls = calls.filter(|call| [moving, displaying].contains(&&call[1]));
    let round = |call: regex_lite::Captures| {
        let start = call.get(0)?.end();
        let end = closing_bracket(code, start - 1)?;
        let mut names: Vec<&str> = Vec::new();
        for (scope, name) in &scopes {
            if scope.contains(&start) && !names.contains(name) && names.len() < MAX_VARIABLES {
                names.push(name);
            }
        }
        let [before, after] = report(code[..start].matches('\n').count() + 1, &names);
        Some([(start, before), (end, after)])
    };
    calls.filter_map(round).flatten().collect()
}

/// Where a variable that has a value from `start` on can be seen.
fn scope(code: &str, start: usize) -> Range<usize> {
    let mut depth = 0;
    for (at, byte) in code.bytes().enumerate().skip(start) {
        match byte {
            b'(' | b'{' => depth += 1,
            b')' | b'}' if depth > 0 => depth -= 1,
            b'}' => return start..at,
            // A parameter, or a loop's own variable, belongs to the block that follows.
            b')' => {
                let next = code[at..].find(['{', ';']).map_or(at, |length| at + length);
                return start..closing_bracket(code, next).unwrap_or(next);
            }
            _ => {}
        }
    }
    start..code.len()
}

/// The numbers, characters and truth values that a C++ or Java program declares. One that is given
/// no value there is left out, unless it is a parameter.
pub(super) fn typed_variables(code: &str) -> Vec<Declared<'_>> {
    let types =
        pattern!(r"\b(?:u?int|long|short|unsigned|size_t|double|float|bool|boolean|char)\b");
    let variable = pattern!(r"^[\s&]+(\w+)\s*(?:=(?:[^,;(){}]|\([^;{}]*?\))+)?([,;)])");
    let mut declared = Vec::new();
    for keyword in types.find_iter(code) {
        let is_parameter = code[..keyword.start()].trim_end().ends_with(['(', ',']);
        let mut at = keyword.end();
        while let Some(found) = variable.captures(&code[at..]) {
            at += found[0].len();
            if is_parameter || found[0].contains('=') {
                declared.extend(found.get(1).map(|name| (at - 1, name.as_str())));
            }
            if &found[2] != "," {
                break;
            }
        }
    }
    declared
}

pub(super) fn inserted(text: &str, mut insertions: Vec<Insertion>) -> String {
    insertions.sort_by_key(|(at, _)| *at);
    let mut text = text.to_owned();
    for (at, new) in insertions.iter().rev() {
        text.insert_str(*at, new);
    }
    text
}

#[test]
fn a_call_sees_only_the_variables_round_it() {
    let text = "int all = 0;
        void go(char way, int &n) { int unset; moveRobot(way); }
        int main() { int a = 1, b = f(1, 2); for (int i = 0; i < 2; i++) { moveRobot('E'); } display(a); }";
    let source = Source::new("a.cpp", text, None).unwrap();
    let code = source.code();
    let report = |_, names: &[&str]| [names.join(" "), String::new()];
    let insertions = round_calls(&source, &code, &typed_variables(&code), report);
    let seen: Vec<_> = insertions.iter().step_by(2).map(|(_, names)| names.as_str()).collect();
    assert_eq!(seen, ["all way n", "all a b i", "all a b"]);
}
