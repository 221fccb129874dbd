//! An exercise that reads and prints.

use gridlab_judge::Language;
use gridlab_messages::message;

use super::spec::{Sketch, comment, file_name, indented};
use crate::Files;

const INPUTS: [u32; 4] = [4, 7, 12, 100];

/// An example that adds numbers, with a starter in each language. With a `solution` in some
/// language, that gives the expected outputs; without one, they are files.
pub fn plain(solution: Option<Language>) -> Files {
    let folders: &[&str] = if solution.is_some() { &["cases", "hidden"] } else { &["cases"] };
    let statement = [message!("template-sum-statement")];
    let mut sketch = Sketch::new(&message!("template-sum-title"), &statement, "", folders);
    for &language in Language::EVERY {
        let body = comment(language, &message!("template-plain-todo"));
        sketch.add(&format!("starters/{}", file_name(language, "Main")), program(language, &body));
    }
    if let Some(language) = solution {
        let path = format!("solutions/{}", file_name(language, "Main"));
        sketch.add(&path, program(language, sum(language)));
        sketch.add_inputs(&INPUTS.map(|n| n.to_string()));
    } else {
        for (case, n) in (1..).zip(INPUTS) {
            sketch.add(&format!("cases/{case}.in"), format!("{n}\n"));
            sketch.add(&format!("cases/{case}.out"), format!("{}\n", n * (n + 1) / 2));
        }
    }
    sketch.files
}

/// A generator in Python, for its teacher to change.
pub fn generator() -> String {
    let about = comment(Language::Python, &message!("template-generator"));
    format!(
        "{about}\nimport random\n\nrandom.seed(int(input()))\n\nprint(random.randint(1, 100))\n"
    )
}

fn program(language: Language, body: &str) -> String {
    let inner = indented(body);
    match language {
        Language::Cpp => format!(
            "#include <iostream>\nusing namespace std;\n\nint main() {{\n{inner}    return 0;\n}}\n"
        ),
        Language::C => {
            format!("#include <stdio.h>\n\nint main(void) {{\n{inner}    return 0;\n}}\n")
        }
        Language::Java => {
            let main = indented(&format!("public static void main(String[] args) {{\n{inner}}}"));
            format!("import java.util.Scanner;\n\npublic class Main {{\n{main}}}\n")
        }
        Language::Rust => format!("fn main() {{\n{inner}}}\n"),
        _ => format!("{body}\n"),
    }
}

fn sum(language: Language) -> &'static str {
    match language {
        Language::Cpp => "int n;\ncin >> n;\ncout << n * (n + 1) / 2 << endl;",
        Language::C => "int n;\nscanf(\"%d\", &n);\nprintf(\"%d\\n\", n * (n + 1) / 2);",
        Language::Java => {
            "int n = new Scanner(System.in).nextInt();\nSystem.out.println(n * (n + 1) / 2);"
        }
        Language::Rust => {
            "let input = std::io::read_to_string(std::io::stdin()).unwrap();\n\
             let n: i64 = input.trim().parse().unwrap();\nprintln!(\"{}\", n * (n + 1) / 2);"
        }
        _ => "n = int(input())\nprint(n * (n + 1) // 2)",
    }
}
