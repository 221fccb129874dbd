//! Tells a file's language, by its name or else by which grammar its text fits.

use gridlab_syntax::{DefinitionKind, File, Node};

use super::Language;

/// Enough to tell a language by. The wrong grammars would take long over more.
const SAMPLE_CHARACTERS: usize = 8000;

impl Language {
    /// The language that a file's name tells, in any case and with or without a final `.txt`.
    pub fn of_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let extension = name.trim_end_matches(".txt").trim_end().rsplit_once('.')?.1;
        let mut languages = Self::EVERY.iter().copied();
        languages.find(|language| language.description().extensions.contains(&extension))
    }

    /// The language that a file's name tells, or else its text.
    pub fn of(name: &str, text: &str) -> Option<Self> {
        Self::of_name(name).or_else(|| Self::of_text(text))
    }

    /// Of the grammars that find something of a program in `text`, the one that it fits best.
    /// Imports count first, since macros can make C fit its own grammar badly.
    fn of_text(text: &str) -> Option<Self> {
        let sample: String = text.chars().take(SAMPLE_CHARACTERS).collect();
        let fit = |&language: &Self| {
            let file = File::new("", &*sample, language.grammar());
            if language == Self::C && super::c::holds_cpp(&file) {
                return None;
            }
            let has_imports = file.outline().imports.iter().any(|import| !import.node.has_error());
            (has_imports || language.shows_in(&file))
                .then(|| ((!has_imports, misfit(&file)), language))
        };
        let best = Self::EVERY.iter().filter_map(fit).min_by_key(|&(rank, _)| rank);
        best.map(|(_, language)| language)
    }

    fn shows_in(self, file: &File) -> bool {
        let outline = file.outline();
        let has_function = outline.definitions.iter().any(|definition| {
            definition.kind == DefinitionKind::Function && definition.is_complete
        });
        let is_called = |function: &&str| file.uses_of_function(function).next().is_some();
        has_function || self.description().script_functions.iter().any(is_called)
    }
}

/// How many tokens the grammar could not place, or had to suppose.
fn misfit(file: &File) -> usize {
    let unplaced = file.root().outermost(Node::is_error).map(|error| error.tokens().count());
    unplaced.sum::<usize>() + file.nodes().filter(|node| node.is_missing()).count()
}

#[test]
fn a_nameless_file_has_the_language_that_it_fits() {
    use Language::{Cpp, Java, Python, Rust};
    for (text, language) in [
        ("#include <iostream>\nint main() { std::cout << \"def f(): print(1)\"; }", Some(Cpp)),
        ("#include <vector>\nusing namespace std;\nint main() { int a = 1 }", Some(Cpp)),
        ("# include the robot\n# fn main\nfrom robot import *\ndisplay(1)", Some(Python)),
        ("#include <map>\nstruct A { int f(vector<int> a) { rep(i, 9) g(i); } };", Some(Cpp)),
        ("print('#include <stdio.h>')", Some(Python)),
        ("n = int(input())\nfor i in range(n)\n    print(i)\n", Some(Python)),
        ("public class A { public static void main(String[] a) { print(1); } }", Some(Java)),
        ("import java.util.*;\nclass A { int f() { return 1; } }", Some(Java)),
        ("fn main() {\n    let x = 1;\n    println!(\"{x}\");\n}", Some(Rust)),
        ("Dear teacher, my main idea (see the file) is to walk east.", None),
        ("", None),
    ] {
        assert_eq!(Language::of("answer", text), language, "{text}");
    }
}
