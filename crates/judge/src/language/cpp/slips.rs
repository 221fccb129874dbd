//! Beginners' mistakes in C++ that an unoptimised g++ does not warn of.

use crate::Source;
use crate::language::Certainty::{Luck, Sure};
use crate::language::{Edit, Line, Listing, Suspect, closing_bracket};

pub(super) fn slips(source: &Source, listing: &Listing) -> Vec<Suspect> {
    let is_qt = source.text().contains("MainGameWindow");
    let convert = if is_qt { "QString::number" } else { "std::to_string" };
    let sums = listing.lines.iter().filter_map(|line| text_plus_number(line, convert));
    unset_counter(source).into_iter().chain(sums).collect()
}

/// `"Total: " + n` compiles in C++, but skips `n` characters.
fn text_plus_number(line: &Line, convert: &str) -> Option<Suspect> {
    let sum = pattern!(r#"display\s*(\()\s*"[^"]*"\s*\+\s*([\w(])"#).captures(&line.plain)?;
    if line.code.to_lowercase().contains("str") {
        return None;
    }
    let number = sum.get(2)?.start()..closing_bracket(&line.code, sum.get(1)?.start())?;
    let wrapped = format!("{convert}({})", line.plain.get(number.clone())?);
    let why = format!("In C++, + does not join a text and a number. Wrap the number in {convert}.");
    Some(Sure.suspect(line.number, why, line.with(number, &wrapped)))
}

/// A local `int n;` whose next mention counts it up or down.
fn unset_counter(source: &Source) -> Option<Suspect> {
    const MAX_DECLARATIONS: usize = 50;
    let code = source.code();
    let declaration =
        pattern!(r"[{};]\s*(?:(?:unsigned|uint|long|short|int|float|double)\s+)+([\w\s,=]+)");
    declaration.captures_iter(&code).take(MAX_DECLARATIONS).find_map(|found| {
        let list = found.get(1).filter(|list| code[list.end()..].starts_with(';'))?;
        let (before, after) = (&code[..list.start()], &code[list.end()..]);
        let mut names = list.as_str().split(',').map(str::trim).filter(|name| !name.contains('='));
        let name = names.find(|name| is_in_function(before) && is_counted_first(name, after))?;
        let line = before.matches('\n').count() as u32 + 1;
        let why = format!(
            "{name} is uninitialized, so it counts on from whatever was in memory. Give it a first value, with `=`."
        );
        Some(Luck.suspect(line, why, Edit::new()))
    })
}

/// Whether the outermost brace that `before` leaves open is a function's, not a class's.
fn is_in_function(before: &str) -> bool {
    let mut open = Vec::new();
    for (at, brace) in before.match_indices(['{', '}']) {
        match brace {
            "{" => open.push(at),
            _ => _ = open.pop(),
        }
    }
    open.first().is_some_and(|&at| before[..at].trim_end().ends_with(')'))
}

fn is_counted_first(name: &str, code: &str) -> bool {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mentions = code.match_indices(name).map(|(at, _)| (&code[..at], &code[at + name.len()..]));
    let mut mentions = mentions.filter(|(before, after)| {
        let is_member = before.ends_with('.') || before.ends_with("->");
        !is_member && !before.ends_with(is_word) && !after.starts_with(is_word)
    });
    // In a loop, a value that is given further down may still come first.
    let first = mentions
        .next()
        .filter(|_| !mentions.any(|(_, after)| pattern!(r"^\s*=\s*\d").is_match(after)));
    first.is_some_and(|(before, after)| {
        let again = pattern!(r"^\s*=\s*(\w+)\s*[-+*]").captures(after);
        ["++", "--"].iter().any(|sign| before.trim_end().ends_with(sign))
            || pattern!(r"^\s*(\+\+|--|[-+*]=)").is_match(after)
            || again.is_some_and(|again| &again[1] == name)
    })
}

#[test]
fn only_a_local_counter_with_no_first_value_is_named() {
    let note = |text| unset_counter(&Source::new("a.cpp", text, None).unwrap());
    for text in [
        "int main() {\n int n;\n while (go()) n++; }",
        "void f() { int a;\nint m = 0, n; ++n; }",
        "void f() {\nint n; n = n + 1; }",
    ] {
        assert!(
            note(text).is_some_and(|slip| slip.line == 2 && slip.why.starts_with("n ")),
            "{text}"
        );
    }
    for text in [
        "using x; int n; void f() { n++; }",
        "void f() { int n; n = 0; n++; }",
        "void f() { int n; cin >> n; n++; }",
        "struct A { int n; void f() { n++; } };",
        "void f() { static int n; n++; }",
        "void f() { int n; p.n++; n = p.n; }",
        "void f() { int n; for (;;) if (seen) n++; else n = 1; }",
        "void f() { int n; int nn = 0; nn++; }",
    ] {
        assert!(note(text).is_none(), "{text}");
    }
}
