//! C that calls what it has not declared, or takes a library's name, as gcc on Linux allows.

use gridlab_judge::Source;
use gridlab_syntax::{DefinitionKind, Edit, File};

/// WebAssembly traps at a call of the wrong type, and these do not return an `int`.
const HEADERS: [(&str, &[&str]); 2] =
    [("stdlib.h", &["srand", "qsort", "atoll"]), ("time.h", &["time", "clock"])];

/// Its C library calls these by their public names.
const LIBRARY_NAMES: [&str; 5] = ["read", "readv", "writev", "lseek", "close"];

pub(super) fn flags(source: &Source) -> Vec<String> {
    let outlines: Vec<_> = source.files().iter().map(File::outline).collect();
    let is_own = |name: &str| {
        let mut all = outlines.iter().flat_map(|outline| &outline.definitions);
        all.any(|definition| definition.is_complete && definition.name.text() == name)
    };
    let is_called = |name: &&str| {
        !is_own(name) && source.files().iter().any(|file| file.uses_of_function(name).count() > 0)
    };
    let headers = HEADERS.iter().filter(|(_, functions)| functions.iter().any(is_called));
    let taken = LIBRARY_NAMES.into_iter().filter(|name| is_own(name));
    let includes = headers.map(|(header, _)| format!("--include={header}"));
    includes.chain(taken.map(|name| format!("-D{name}=own_{name}"))).collect()
}

/// Declares each `void` function that is called before it is known.
pub(super) fn edits(file: &File) -> Vec<Edit> {
    let outline = file.outline();
    let declarations = outline.definitions.iter().filter_map(|function| {
        let is_void = function.node.field("type")?.text() == "void"
            && function.node.field("declarator")?.kind() == "function_declarator";
        let name = function.name.text();
        if !is_void || outline.find(DefinitionKind::Function, name).next()?.name != function.name {
            return None;
        }
        let call = file.uses_of_function(name).next().filter(|&call| call != function.name)?;
        let caller = call.ancestors().find(|outer| outer.kind() == "function_definition")?;
        Some(caller.preceded_by(format!("void {name}(); ")))
    });
    declarations.collect()
}

#[test]
fn a_function_is_declared_once_before_its_first_caller() {
    let text = "void g(void);\nint main() { f(1); g(); f(2); }\nvoid f(int a) {}\nvoid g(void) {}";
    let declared = text.replace("int main()", "void f(); int main()");
    assert_eq!(super::rewritten("a.c", text, edits), declared);
}
