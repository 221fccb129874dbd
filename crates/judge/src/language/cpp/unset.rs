//! Local variables that are declared without a value.
//!
//! What they hold depends on the compiler and the machine. So each is given the same useless value
//! everywhere, and a program that relies on one gets one verdict.

use gridlab_syntax::{Edit, Node};

use super::plain_types::{Plain, plain};
use crate::language::{Source, Tools};

/// Each byte of an array of numbers, and the last two of a number.
const FILLER: u8 = 0x55;
/// Only this much of an array is filled, since its function may be called very often.
const FILLED_BYTES: usize = 16 << 10;

/// A local variable that starts with whatever was in memory.
#[derive(Clone, Copy)]
pub struct Unset<'a> {
    /// Its name, where it is declared.
    pub name: Node<'a>,
    /// The name with its `*` or its `[]`.
    pub declarator: Node<'a>,
    /// The whole statement, or the first part of a `for`.
    pub declaration: Node<'a>,
    /// How many `[]` it has.
    pub dimensions: usize,
    /// How many `*` it has.
    pub stars: usize,
    plain: Option<Plain<'a>>,
}

impl<'a> Unset<'a> {
    /// Numbers, characters, truth values, pointers and plain `struct`s, and arrays of all but pointers.
    pub fn all(source: &'a Source) -> impl Iterator<Item = Self> {
        let is_c = source.language.tools() == Tools::Cpp;
        let declarations = source.nodes().take_while(move |_| is_c).filter(|&node| is_local(node));
        declarations.flat_map(|declaration| {
            let declarators = declaration.fields("declarator");
            declarators.filter_map(move |declarator| Self::of(declarator, declaration))
        })
    }

    fn of(declarator: Node<'a>, declaration: Node<'a>) -> Option<Self> {
        let (mut name, mut dimensions, mut stars) = (declarator, 0, 0);
        while name.kind() != "identifier" {
            match name.kind() {
                "array_declarator" => dimensions += 1,
                "pointer_declarator" => stars += 1,
                _ => return None,
            }
            name = name.field("declarator")?;
        }
        let is_bare = stars == 0 && declaration.child("type_qualifier").is_none();
        let plain = plain(declaration.field("type")?).filter(|_| is_bare);
        let unset = Self { name, declarator, declaration, dimensions, stars, plain };
        let is_known = match (dimensions, plain) {
            (0, Some(Plain::Scalar(_))) => true,
            (_, Some(_)) => unset.is_statement(),
            (0, None) => stars > 0,
            (_, None) => false,
        };
        is_known.then_some(unset)
    }

    /// Its type, without the `*` and the `[]`.
    pub fn base(self) -> &'a str {
        match self.plain {
            Some(Plain::Scalar(words)) => words,
            _ => self.declaration.field("type").map_or("", Node::text),
        }
    }

    /// Whether it is a `struct` or an array of them, whose members are what is read.
    pub fn is_record(self) -> bool {
        self.plain == Some(Plain::Record)
    }

    /// Whether other statements can follow its declaration.
    pub fn is_statement(self) -> bool {
        self.declaration.parent().is_some_and(|parent| parent.kind() != "for_statement")
    }

    /// Whether it is an array of characters. That is filled with zeros, as it mostly is by luck:
    /// a text that lacks its last `\0` has no read that gridlab could name.
    pub fn is_text(self) -> bool {
        self.dimensions > 0 && self.base() == "char"
    }

    fn filled(self) -> Edit {
        let (name, base) = (self.name.text(), self.base());
        let is_truth = matches!(base, "bool" | "_Bool");
        if self.dimensions > 0 || self.is_record() {
            let byte = if self.is_text() {
                0
            } else if is_truth {
                1
            } else {
                FILLER
            };
            return self.declaration.followed_by(format!(
                " for (unsigned gridlab_at = 0; gridlab_at < sizeof {name} && gridlab_at < \
                 {FILLED_BYTES}; gridlab_at++) {{ ((char *) &{name})[gridlab_at] = {byte}; }}"
            ));
        }
        self.declarator.followed_by(match self.stars {
            0 if is_truth => " = 1".into(),
            0 if base.contains("char") || base.contains("int8") => format!(" = {FILLER}"),
            0 => format!(" = {}", u16::from_le_bytes([FILLER; 2])),
            // No machine has memory there. WebAssembly has some at 0.
            stars => format!(" = ({base} {}) -4096", "*".repeat(stars)),
        })
    }
}

fn is_local(node: Node) -> bool {
    let places = ["compound_statement", "case_statement", "for_statement"];
    node.kind() == "declaration"
        && node.parent().is_some_and(|parent| parent.is_any(&places))
        && node.child("storage_class_specifier").is_none()
        && !node.has_error()
}

/// `source` with a value in each variable that has none, if it has any. No line moves.
pub(crate) fn filled(source: &Source) -> Option<Source> {
    let edits: Vec<Edit> = Unset::all(source).map(Unset::filled).collect();
    edits.first()?;
    source.edited(&edits)
}

#[test]
fn only_what_has_no_value_is_given_one() {
    let filled = |body: &str| {
        let source = Source::new("a.cpp", &format!("int g; void f(int p) {{{body}}}"), None);
        let text = filled(&source.unwrap())?.text().to_owned();
        Some(text["int g; void f(int p) {".len()..text.len() - 1].to_owned())
    };
    let scalars = "int a = 21845, b = 1, *c = (int *) -4096; for (char d = 85;;) {}";
    assert_eq!(filled("int a, b = 1, *c; for (char d;;) {}").unwrap(), scalars);
    assert!(filled("bool seen[3][3];").unwrap().ends_with("seen)[gridlab_at] = 1; }"));
    assert_eq!(filled("static int a; std::string s; int h(int); int z[3] = {}; int y{};"), None);
}

#[test]
fn a_type_with_the_programs_own_name_counts_if_it_is_plain() {
    let unset = |types: &str, written: &str| {
        let source = Source::new("a.cpp", &format!("{types}\nvoid f() {{ {written} v; }}"), None);
        Unset::all(&source.unwrap()).next().map(Unset::is_record)
    };
    for types in ["typedef long long T;", "using T = unsigned long;", "#define T long long"] {
        assert_eq!(unset(types, "T"), Some(false), "{types}");
    }
    assert_eq!(unset("typedef struct { int x, y; } T;", "T"), Some(true));
    assert_eq!(unset("struct T { int x; /* Mean. */ double y; };", "struct T"), Some(true));
    for types in [
        "struct T { int x = 0; };",
        "struct T { int x; T(); };",
        "struct T { int x; std::string s; };",
        "struct T { const int x; };",
        "struct T : Base { int x; };",
        "typedef int T[3];",
        "typedef std::vector<int> T;",
        "struct U { int x; };",
    ] {
        assert_eq!(unset(types, "T"), None, "{types}");
    }
}
