//! C. It shares C++'s compilers, runner and kit, and all that is not said here.

use gridlab_syntax::{File, Grammar, Import};

use super::cpp::{self, outline};
use super::description::{Description, robot_file};

static GRAMMAR: Grammar = Grammar::new(
    || tree_sitter_c::LANGUAGE.into(),
    &["string_literal", "char_literal", "system_lib_string"],
)
.outlined_by(outline::read);

pub(super) const DESCRIPTION: Description = Description {
    name: "c",
    title: "C",
    extensions: &["c"],
    grammar: &GRAMMAR,
    preamble: &[],
    editor_files: |_, world| robot_file("robot.h", include_str!("editor/robot.h"), world),
    ..cpp::DESCRIPTION
};

/// Whether a file that is named as C shows that it is C++: by its headers, or by its grammar.
pub(super) fn holds_cpp(file: &File) -> bool {
    let is_cpp_header = |import: &Import| {
        let has_no_ending = import.is_library && !import.path.contains('.');
        has_no_ending || matches!(&*import.path, "bits/stdc++.h" | "maingamewindow.h")
    };
    let as_cpp = || File::new(file.name(), file.text(), cpp::DESCRIPTION.grammar);
    let has_own_construct = |file: File| {
        let kinds = [
            "access_specifier",
            "class_specifier",
            "for_range_loop",
            "lambda_expression",
            "new_expression",
            "qualified_identifier",
            "reference_declarator",
            "template_declaration",
            "using_declaration",
        ];
        file.is_understood() && file.nodes().any(|node| node.is_any(&kinds))
    };
    file.outline().imports.iter().any(is_cpp_header)
        || !file.is_understood() && has_own_construct(as_cpp())
}

#[test]
fn a_c_file_is_c_unless_it_shows_otherwise() {
    use crate::{Language, Source};
    for (text, language) in [
        ("#include <stdio.h>\nint main() { int *new = 0, class = 1; }", Language::C),
        ("// #include <iostream>\nmain() { puts(\"std::cout\") }", Language::C),
        ("#include <iostream>\nint main() { cout << 1 }", Language::Cpp),
        ("#include <stdio.h>\nvoid twice(int &n) { n *= 2; }", Language::Cpp),
    ] {
        assert_eq!(Source::new("a.c", text, None).unwrap().language, language, "{text}");
    }
}
