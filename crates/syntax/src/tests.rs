use crate::{File, Grammar, MAX_DEPTH, Node, Program, Query, Span};

static PYTHON: Grammar = Grammar::new(|| tree_sitter_python::LANGUAGE.into(), &["string"]);

fn file(text: &str) -> File {
    File::new("a.py", text, &PYTHON)
}

#[test]
fn columns_count_characters() {
    let file = file("x = 1\nsay('añ☃', total)\n");
    let total = file.tokens().find(|token| token.text() == "total").unwrap();
    assert_eq!(total.span(), Span { line: 2, column: 12, end_line: 2, end_column: 17 });
    assert_eq!(file.byte_at(2, 12), Some(total.start()));
    assert_eq!(file.node_at(total.bytes()), total);
    assert_eq!([file.line(0), file.line(1), file.line(3)], [None, Some("x = 1"), None]);
}

#[test]
fn a_node_knows_its_family() {
    let file = file("f(a, # one\n  b)\n");
    let call = file.nodes().find(|node| node.kind() == "call").unwrap();
    let arguments: Vec<Node> = call.field("arguments").unwrap().children().collect();
    let [a, b] = arguments[..] else { panic!("{arguments:?}") };
    assert_eq!(
        [a.next_sibling(), b.previous_sibling(), b.next_sibling()],
        [Some(b), Some(a), None]
    );
    assert_eq!(b.ancestors().nth(1), Some(call));
    assert!(call.contains(b) && !b.contains(call));
}

#[test]
fn a_string_is_one_token_and_a_comment_is_none() {
    let file = file("a = '# b\\n' # c\n");
    assert_eq!(file.tokens().map(Node::text).collect::<Vec<_>>(), ["a", "=", "'# b\\n'"]);
    assert_eq!(file.comments().map(Node::text).collect::<Vec<_>>(), ["# c"]);
}

#[test]
fn edits_apply_together_or_not_at_all() {
    let mut program = Program::new(file("é = b\n"));
    program.add(File::new("b.py", "c\n", &PYTHON));
    let b = program.main().tokens().last().unwrap();
    let c = program.files()[1].tokens().next().unwrap();
    let edits = [b.replaced_by("x"), b.followed_by(")"), b.preceded_by("("), c.blanked()];
    let edited = program.edited(&edits).unwrap();
    assert_eq!(edited.files().iter().map(File::text).collect::<Vec<_>>(), ["é = (x)\n", " \n"]);
    assert_eq!(program.edited(&[b.replaced_by("x"), b.replaced_by("y")]), None);
    assert_eq!(program.edited(&[program.main().edit(1..2, "")]), None);
    assert_eq!(program.edited(&[program.main().edit(5..99, "")]), None);
}

#[test]
fn a_query_captures_nodes() {
    let pattern = r#"((binary_operator operator: _ @sign right: (_) @power) (#eq? @sign "^"))"#;
    let file = file("a ^ 2 + (b | 3)\n");
    let matches = Query::new(&PYTHON, pattern).unwrap().matches(&file);
    let powers: Vec<_> = matches.iter().map(|found| found.get("power").unwrap().text()).collect();
    assert_eq!(powers, ["2 + (b | 3)"]);
    assert!(Query::new(&PYTHON, "(no_such_kind)").is_err());
}

#[test]
fn deep_nesting_is_cut_off() {
    let file = file(&format!("x = {}1{}\ny\n", "(".repeat(20_000), ")".repeat(20_000)));
    assert!(!file.is_understood());
    assert_eq!(file.nodes().map(|node| node.ancestors().count()).max(), Some(MAX_DEPTH));
    assert_eq!(file.tokens().last().map(Node::text), Some("y"));
}

#[test]
fn of_a_huge_file_the_beginning_is_read() {
    let file = file(&format!("import robot\n{}", "x=[1]\n".repeat(170_000)));
    assert!(!file.is_understood());
    assert_eq!(file.root().children().next().map(Node::kind), Some("import_statement"));
}

#[test]
fn a_file_that_is_not_code_takes_bounded_work() {
    let file = file(&"} a' ) \"[ $\n".repeat(90_000));
    assert!(!file.is_understood());
    assert!(file.root().end() < file.text().len());
}
