use gridlab_syntax::DefinitionKind;

use super::Source;

/// Each import as its path and names; then each definition, with `?` if it is only declared.
fn outline(name: &str, text: &str) -> String {
    let source = Source::new(name, text, None).unwrap();
    let outline = source.main().outline();
    let imports = outline.imports.iter().map(|import| {
        let place = if import.is_library { "<".into() } else { ".".repeat(import.level) };
        [vec![&*(place + &import.path)], import.names.clone()].concat().join(":")
    });
    let definitions = outline.definitions.iter().map(|definition| {
        let brackets = if definition.kind == DefinitionKind::Function { "()" } else { "" };
        let doubt = if definition.is_complete { "" } else { "?" };
        format!("{}{brackets}{doubt}", definition.name.text())
    });
    imports.chain(definitions).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_outline_has_imports_and_definitions() {
    let cpp = "#include <map>\n#include \"a/b.h\"\n// #include \"no.h\"\nextern int n;\nint *f(int);
        class A { int m; A(); int &g() const; };\nint &A::g() const { int local; }\nlong t[3], u = 1;";
    assert_eq!(outline("a.cpp", cpp), "<map a/b.h n? f()? A A()? g()? g() t u");
    let python = "import a.b as c, d\nfrom ..e import (f as g, h)\nclass A:\n  def m(self): pass";
    assert_eq!(outline("a.py", python), "a.b d ..e:f:h A m()");
    let java = "import static a.B.*;\ninterface I { int f(); }\nrecord R() { void g() {} }";
    assert_eq!(outline("a.java", java), "a.B.* I f()? R g()");
    let rust = "use std::io;\nmod a { mod b; }\nstruct S;\nfn main() {}";
    assert_eq!(outline("a.rs", rust), "<std::io a/b S main()");
}

#[test]
fn a_main_is_found_behind_macros_and_old_styles() {
    for (text, has_main) in [
        ("main(argc, argv) char **argv; { }", true),
        ("#define int long long\nsigned main\n() { rep(i, n) f(i); }", true),
        ("#define START int main() {\nSTART return 0; }", true),
        ("// int main() {}\nint domain(int main) { puts(\"main()\"); }", false),
    ] {
        assert_eq!(Source::new("a.cpp", text, None).unwrap().main().has_main(), has_main, "{text}");
    }
}
