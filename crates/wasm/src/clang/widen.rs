//! In WebAssembly a `long` has 32 bits, and on the computers that grade it has 64. So it is
//! compiled as `long long`, on the same lines.

use gridlab_syntax::{Edit, File, Node};

/// The library's names that mean `long`, and their twins for `long long`.
const TWINS: [(&str, &str); 13] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

/// The functions that take a format, and how many arguments come before it.
const PRINTERS: [(&str, usize); 4] =
    [("printf", 0), ("fprintf", 1), ("sprintf", 1), ("snprintf", 2)];
const SCANNERS: [(&str, usize); 3] = [("scanf", 0), ("fscanf", 1), ("sscanf", 1)];

/// These are `long` on a computer, and keep their 32 bits here.
const NARROW_TYPES: [&str; 5] = ["size_t", "ssize_t", "ptrdiff_t", "intptr_t", "uintptr_t"];

pub(super) fn edits(file: &File) -> Vec<Edit> {
    let mut edits = in_code(file);
    for body in file.nodes().filter(|node| node.kind() == "preproc_arg") {
        // The grammar takes a macro's body as one token.
        let moved = |edit: Edit| {
            file.edit(body.start() + edit.bytes.start..body.start() + edit.bytes.end, edit.text)
        };
        let statement = file.with_text(format!("{}\n;", body.text()));
        edits.extend(in_code(&statement).into_iter().map(moved));
    }
    edits
}

fn in_code(file: &File) -> Vec<Edit> {
    let tokens: Vec<Node> = file.tokens().filter(|token| token.kind() != "preproc_arg").collect();
    let is_type_word = |token: &Node| {
        matches!(token.text(), "long" | "unsigned" | "signed" | "int" | "double" | "const")
    };
    let types = tokens.split(|token| !is_type_word(token)).filter_map(wider_type);
    let others = tokens.iter().filter_map(|&token| wider_number(token).or_else(|| twin(token)));
    let formats = file.nodes().filter_map(wider_format).flatten();
    // An insertion after a `long` or a number must come before a cast's bracket at the same byte.
    types.chain(others).chain(formats).collect()
}

fn wider_type(words: &[Node]) -> Option<Edit> {
    let mut sizes = words.iter().filter(|word| matches!(word.text(), "long" | "double"));
    let only = sizes.next().filter(|word| word.text() == "long" && sizes.next().is_none())?;
    Some(only.followed_by(" long"))
}

fn wider_number(token: Node) -> Option<Edit> {
    let text = Some(token.text()).filter(|_| token.kind() == "number_literal")?;
    let (digits, suffix) = text.split_at(text.trim_end_matches(['l', 'L', 'u', 'U']).len());
    let exponent = if digits.contains(['x', 'X']) { ['p', 'P'] } else { ['e', 'E'] };
    let is_whole = !digits.contains('.') && !digits.contains(exponent);
    let is_long = is_whole && suffix.matches(['l', 'L']).count() == 1;
    is_long.then(|| token.replaced_by(format!("{digits}{}", suffix.replace(['l', 'L'], "LL"))))
}

fn twin(token: Node) -> Option<Edit> {
    let (_, twin) = TWINS.iter().find(|(name, _)| *name == token.text())?;
    Some(token.replaced_by(*twin))
}

/// Makes each `%ld` of a call `%lld`. What is printed is cast to fit, since it may be a `size_t`.
fn wider_format(call: Node) -> Option<Vec<Edit>> {
    let name = call.field("function")?.tokens().last()?.text();
    let &(_, before) = PRINTERS.iter().chain(&SCANNERS).find(|(known, _)| *known == name)?;
    let scans = SCANNERS.iter().any(|(known, _)| *known == name);
    let mut arguments = call.field("arguments")?.children().skip(before);
    let format = arguments
        .next()
        .filter(|format| format.is_literal() || format.kind() == "concatenated_string")?;

    let mut edits = Vec::new();
    for Conversion { options, letter, at } in conversions(format.text()) {
        let stars = options.matches('*').count();
        if letter == '%' || scans && stars > 0 {
            continue;
        }
        let argument = arguments.nth(stars)?;
        let is_long = options.matches('l').count() == 1 && "diuxXo".contains(letter);
        if !is_long || scans && is_narrow(argument) {
            continue;
        }
        edits.push(call.file().edit(format.start() + at..format.start() + at, "l"));
        if !scans {
            let sign = if "di".contains(letter) { "" } else { "unsigned " };
            edits.push(argument.preceded_by(format!("({sign}long long)(")));
            edits.push(argument.followed_by(")"));
        }
    }
    Some(edits)
}

/// Such as `%-5lu`.
struct Conversion<'a> {
    options: &'a str,
    letter: char,
    /// The letter's byte in the format.
    at: usize,
}

fn conversions(format: &str) -> impl Iterator<Item = Conversion<'_>> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let start = done + format[done..].find('%')? + 1;
        let is_option = |sign: char| sign.is_ascii_digit() || "-+ #'.*lhLzjt".contains(sign);
        let (length, letter) =
            format[start..].char_indices().find(|&(_, sign)| !is_option(sign))?;
        let at = start + length;
        done = at + letter.len_utf8();
        Some(Conversion { options: &format[start..at], letter, at })
    })
}

/// Whether the variable that `target` points into is declared with one of the narrow types.
fn is_narrow(target: Node) -> bool {
    let is_name = |node: &Node| node.is_any(&["identifier", "field_identifier"]);
    let Some(variable) = target.descendants().find(is_name) else { return false };
    let type_of = |name: Node<'_>| {
        let is_declarator = |node: &Node| node.field_name() == Some("declarator");
        let layers = std::iter::successors(Some(name), |layer| layer.parent());
        let declaration = layers.take_while(is_declarator).last()?.parent()?;
        Some(NARROW_TYPES.contains(&declaration.field("type")?.tokens().last()?.text()))
    };
    let earlier = target.file().nodes().rev().filter(|node| node.end() <= target.start());
    let namesakes = earlier.filter(|node| is_name(node) && node.text() == variable.text());
    namesakes.filter_map(type_of).next().unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use super::super::rewritten;

    fn widened(text: &str) -> String {
        rewritten("a.cpp", text, super::edits)
    }

    #[test]
    fn each_way_to_write_a_long_is_widened() {
        for (narrow, wide) in [
            (
                "unsigned long int b; long unsigned c;",
                "unsigned long long int b; long long unsigned c;",
            ),
            (
                "vector<long> v = {1L, 0xeUL, 1'000lu};",
                "vector<long long> v = {1LL, 0xeULL, 1'000LLu};",
            ),
            ("char q = '\"'; long a = stol(s);", "char q = '\"'; long long a = stoll(s);"),
            ("#define BIG long\n#define ONE 1L\n", "#define BIG long long\n#define ONE 1LL\n"),
        ] {
            assert_eq!(widened(narrow), wide);
        }
    }

    #[test]
    fn a_format_fits_a_long_and_a_size_alike() {
        for (narrow, wide) in [
            (
                r#"printf("%%ld %*lu %lld %lf %5ld", 3, v.size(), a, b, 1L);"#,
                r#"printf("%%ld %*llu %lld %lf %5lld", 3, (unsigned long long)(v.size()), a, b, (long long)(1LL));"#,
            ),
            (
                r#"size_t n; long m; scanf("%lu %*ld %ld", &n, &m);"#,
                r#"size_t n; long long m; scanf("%lu %*ld %lld", &n, &m);"#,
            ),
        ] {
            let function = |body| format!("void f() {{ {body} }}");
            assert_eq!(widened(&function(narrow)), function(wide));
        }
    }

    #[test]
    fn all_else_stays_as_it_is() {
        for text in [
            "long long a = 1LL; long\nlong b; long int long c; long double d = 1.5L + 1e3L;",
            "int belong; // long\n/* long */ int a = puts(\"long %ld\") + puts(R\"(a \" long)\");",
        ] {
            assert_eq!(widened(text), text);
        }
    }
}
