use std::io::Read;

use super::Finder;

const MAIN: &str = "#include \"walk.h\"\nint main() { return side(); }";
const HEADER: &str = "int side();";
const ONE: &str = "int side() { return 1; }";
const TWO: &str = "int side() { return 2; }";

/// Each program as its files, with the path of each that is built under another name.
fn programs(files: &[(&'static str, &'static str)]) -> Vec<String> {
    let paths: Vec<String> = files.iter().map(|(path, _)| path.to_string()).collect();
    let open = |path: &str| {
        let (_, text) = files.iter().find(|(own, _)| *own == path).unwrap();
        Ok(Box::new(text.as_bytes()) as Box<dyn Read>)
    };
    let found = Finder::new(&[]).unwrap().candidates(&paths, &open).unwrap();
    let shown = |file: &gridlab_syntax::File| match file.name().ends_with(file.path()) {
        true => file.name().to_owned(),
        false => format!("{}={}", file.name(), file.path()),
    };
    let files = found.iter().map(|program| program.source.files().iter().map(shown));
    files.map(|files| files.collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_file_that_a_site_numbered_keeps_its_name() {
    let python = [("main-1.py", "import helper\nhelper.go()"), ("helper-2.py", "def go(): pass")];
    assert_eq!(programs(&python), ["main-1.py helper-2.py=helper.py"]);
    let cpp = [("main.cpp", MAIN), ("walk-1.h", HEADER), ("walk (1).cpp", ONE)];
    assert_eq!(programs(&cpp), ["main.cpp walk-1.h=walk.h walk (1).cpp=walk.cpp"]);
    let rust = [("main.rs", "mod walk;\nfn main() {}"), ("walk-1.rs", "fn go() {}")];
    assert_eq!(programs(&rust), ["main.rs walk-1.rs=walk.rs"]);
    let both = [python[0], python[1], ("helper.py", "def go(): return")];
    assert_eq!(programs(&both), ["main-1.py helper.py"]);
}

#[test]
fn the_nearest_files_are_taken() {
    let old = [("a/walk.h", HEADER), ("a/walk.cpp", TWO), ("a/steps.cpp", TWO)];
    let flat = [("main.cpp", MAIN), ("walk.h", HEADER), ("zigzag.cpp", ONE)];
    assert_eq!(programs(&[old, flat].concat()), ["main.cpp walk.h zigzag.cpp"]);
    let deep = [
        ("src/main.cpp", MAIN),
        ("include/walk.h", HEADER),
        ("backup/include/walk.h", "long side();"),
        ("lib/walk.cpp", ONE),
        ("lib/old/walk.cpp", TWO),
    ];
    assert_eq!(programs(&deep), ["src/main.cpp include/walk.h lib/walk.cpp"]);
    let broken = [flat[0], flat[1], ("walk.cpp", "int side( { return"), ("old/walk.cpp", ONE)];
    assert_eq!(programs(&broken), ["main.cpp walk.h walk.cpp"]);
}

#[test]
fn a_choice_gives_a_program_for_each_way() {
    for (one, other) in [("walk.cpp", "walk2.cpp"), ("old/walk.cpp", "src/walk.cpp")] {
        let files = [("main.cpp", MAIN), ("walk.h", HEADER), (one, ONE), (other, TWO)];
        assert_eq!(programs(&files), [one, other].map(|file| format!("main.cpp walk.h {file}")));
    }
}

#[test]
fn methods_of_one_name_in_two_classes_are_no_choice() {
    let files = [
        ("main.cpp", "#include \"both.h\"\nint main() {}"),
        ("both.h", "struct A { int size(); };\nstruct B { int size(); };"),
        ("a.cpp", "int A::size() { return 1; }"),
        ("b.cpp", "int B::size() { return 2; }"),
    ];
    assert_eq!(programs(&files), ["main.cpp both.h a.cpp b.cpp"]);
}

#[test]
fn text_in_strings_and_comments_makes_no_program_and_no_import() {
    let helper = "// int main() {}\nint side() { puts(\"called from main()\"); return 1; }";
    let cpp = [("main.cpp", MAIN), ("walk.h", HEADER), ("walk.cpp", helper)];
    assert_eq!(programs(&cpp), ["main.cpp walk.h walk.cpp"]);
    let python =
        [("a.py", "print(\"\"\"\nimport b\n\"\"\")"), ("b.py", "def go(): print('main()')")];
    assert_eq!(programs(&python), ["a.py"]);
}
