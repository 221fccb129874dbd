//! A function's definition and its driver, in each language.
//!
//! A driver reads an argument from each line, and prints the result as one word, so that a list
//! with an item too many cannot pass for the right one among other words.

use gridlab_judge::Language;

use super::signature::{Signature, Type};
use crate::template::spec::indented;

/// Whether `language` has the types of `signature`.
pub(super) fn fits(signature: &Signature, language: Language) -> bool {
    let is_flat = |(_, kind): &(String, Type)| !matches!(kind, Type::Words | Type::Grid);
    language != Language::C
        || signature.result.is_scalar() && signature.parameters.iter().all(is_flat)
}

/// A type's name in C++, Java and Rust.
fn spelled(kind: Type, language: Language) -> &'static str {
    let [cpp, java, rust] = match kind {
        Type::Int => ["int", "int", "i32"],
        Type::Long => ["long long", "long", "i64"],
        Type::Float => ["double", "double", "f64"],
        Type::Bool => ["bool", "boolean", "bool"],
        Type::Text => ["std::string", "String", "String"],
        Type::Ints => ["std::vector<int>", "int[]", "Vec<i32>"],
        Type::Floats => ["std::vector<double>", "double[]", "Vec<f64>"],
        Type::Words => ["std::vector<std::string>", "String[]", "Vec<String>"],
        Type::Grid => ["std::vector<std::vector<int>>", "int[][]", "Vec<Vec<i32>>"],
    };
    match language {
        Language::Java => java,
        Language::Rust => rust,
        _ => cpp,
    }
}

fn parameter(name: &str, kind: Type, language: Language) -> String {
    match (language, kind) {
        (Language::Python, _) => name.into(),
        (Language::Rust, _) => format!("{name}: {}", spelled(kind, language)),
        (Language::C, Type::Text) => format!("const char {name}[]"),
        (Language::C, Type::Ints) => format!("const int {name}[], int {name}_count"),
        (Language::C, Type::Floats) => format!("const double {name}[], int {name}_count"),
        _ => format!("{} {name}", spelled(kind, language)),
    }
}

/// A whole file that defines the function.
pub(super) fn definition(signature: &Signature, language: Language, body: &str) -> String {
    let Signature { name, parameters, result } = signature;
    let listed = parameters.iter().map(|(name, kind)| parameter(name, *kind, language));
    let listed = listed.collect::<Vec<_>>().join(", ");
    let result = spelled(*result, language);
    let body = indented(body);
    match language {
        Language::Python => format!("# {signature}\ndef {name}({listed}):\n{body}"),
        Language::Rust => format!("fn {name}({listed}) -> {result} {{\n{body}}}\n"),
        Language::Java => {
            let method = indented(&format!("static {result} {name}({listed}) {{\n{body}}}"));
            format!("public class Solution {{\n{method}}}\n")
        }
        _ => {
            let head = format!("{result} {name}({listed})");
            let headers = match language {
                Language::C => vec![("bool ", "stdbool.h")],
                _ => vec![("std::string", "string"), ("std::vector", "vector")],
            };
            let needed = headers.iter().filter(|(word, _)| head.contains(word));
            let includes: String =
                needed.map(|(_, header)| format!("#include <{header}>\n")).collect();
            let gap = if includes.is_empty() { "" } else { "\n" };
            format!("{includes}{gap}{head} {{\n{body}}}\n")
        }
    }
}

/// A body's last line, which gives an empty result.
pub(super) fn placeholder(signature: &Signature, language: Language) -> String {
    let value = match (signature.result, language) {
        (Type::Int | Type::Long, _) => "0".into(),
        (Type::Float, _) => "0.0".into(),
        (Type::Bool, Language::Python) => "False".into(),
        (Type::Bool, _) => "false".into(),
        (Type::Text, Language::Rust) => "String::new()".into(),
        (Type::Text, _) => "\"\"".into(),
        (_, Language::Python) => "[]".into(),
        (_, Language::Rust) => "Vec::new()".into(),
        (kind, Language::Java) => format!("new {} {{}}", spelled(kind, language)),
        _ => "{}".into(),
    };
    match language {
        Language::Python => format!("return {value}"),
        Language::Rust => value,
        _ => format!("return {value};"),
    }
}

/// The program that reads the arguments, calls the function, and prints its result.
pub(super) fn driver(signature: &Signature, language: Language) -> String {
    let mut declarations = String::new();
    let mut arguments = Vec::new();
    for (index, &(_, kind)) in signature.parameters.iter().enumerate() {
        let reader = format!("{kind:?}").to_lowercase();
        let variable = format!("argument{index}");
        let line = format!("gridlab_line({index})");
        match (language, kind) {
            (Language::C, Type::Ints | Type::Floats) => {
                let item = if kind == Type::Ints { "int" } else { "double" };
                declarations += &format!("    int count{index};\n");
                declarations +=
                    &format!("    {item} *{variable} = gridlab_{reader}({line}, &count{index});\n");
                arguments.push(format!("{variable}, count{index}"));
            }
            // A variable, since the function may take a reference.
            (Language::Cpp, _) => {
                declarations += &format!("    {} {variable}{{}};\n", spelled(kind, language));
                declarations += &format!("    gridlab_read({line}, {variable});\n");
                arguments.push(variable);
            }
            _ => arguments.push(format!("gridlab_{reader}({line})")),
        }
    }
    let text = match language {
        Language::Cpp => include_str!("driver.cpp.in"),
        Language::C => include_str!("driver.c.in"),
        Language::Java => include_str!("Driver.java.in"),
        Language::Rust => include_str!("driver.rs.in"),
        _ => include_str!("driver.py.in"),
    };
    // Arguments that are all single words may share a line.
    let by_words = signature.parameters.iter().all(|(_, kind)| kind.is_scalar());
    let fields = [
        ("@DECLARATIONS@\n", declarations),
        ("@CALL@", format!("{}({})", signature.name, arguments.join(", "))),
        ("@RESULT@", spelled(signature.result, language).into()),
        ("@SHOW@", format!("{:?}", signature.result).to_lowercase()),
        ("@BY_WORDS@", u8::from(by_words).to_string()),
    ];
    // A checkout on Windows may have changed the line ends.
    let text = fields
        .iter()
        .fold(text.replace('\r', ""), |text, (field, value)| text.replace(field, value));
    format!("{} {signature}\n{text}", language.line_comment())
}
