//! What a file needs from other files, and what it offers them.

use super::{File, Node};

/// A file's imports and definitions, in the order of its text.
#[derive(Clone, Debug, Default)]
pub struct Outline<'a> {
    /// What it includes, imports or declares as a module.
    pub imports: Vec<Import<'a>>,
    /// Its functions and types at any depth, and the variables that other files can see.
    pub definitions: Vec<Definition<'a>>,
}

/// One header, module or class that a file asks for.
#[derive(Clone, Debug)]
pub struct Import<'a> {
    /// The whole statement.
    pub node: Node<'a>,
    /// Such as `shapes/square.h`, `shapes.square` or `java.util.*`.
    ///
    /// Rust's `mod square;` inside `mod shapes { }` gives `shapes/square`.
    pub path: String,
    /// How many dots a relative import of Python's begins with.
    pub level: usize,
    /// What follows `import` in Python's `from` statement.
    pub names: Vec<&'a str>,
    /// Whether its form says that it asks for no file of the program: `<vector>`, or Rust's `use`.
    pub is_library: bool,
}

/// A name that a file declares.
#[derive(Clone, Copy, Debug)]
pub struct Definition<'a> {
    /// The whole declaration.
    pub node: Node<'a>,
    /// The name, without that of a class or a namespace before it.
    pub name: Node<'a>,
    /// What it names.
    pub kind: DefinitionKind,
    /// False if it is only declared here, and defined elsewhere.
    pub is_complete: bool,
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefinitionKind {
    /// A function or a method.
    Function,
    /// A class, or the like.
    Type,
    /// A global variable.
    Variable,
}

impl<'a> Import<'a> {
    /// The statement `node`, which may ask for one of the program's files.
    pub fn new(node: Node<'a>, path: impl Into<String>) -> Self {
        Self { node, path: path.into(), level: 0, names: Vec::new(), is_library: false }
    }
}

impl<'a> Definition<'a> {
    /// What `node` defines, if it has the field `name`. It is complete if it has a `body`.
    pub fn named(node: Node<'a>, kind: DefinitionKind) -> Option<Self> {
        let is_complete = node.field("body").is_some();
        Some(Self { node, name: node.field("name")?, kind, is_complete })
    }
}

impl<'a> Outline<'a> {
    /// The definitions and declarations of this kind and name.
    pub fn find(&self, kind: DefinitionKind, name: &str) -> impl Iterator<Item = Definition<'a>> {
        let all = self.definitions.iter().copied();
        all.filter(move |definition| definition.kind == kind && definition.name.text() == name)
    }
}

impl File {
    /// Its imports and definitions, as its grammar reads them.
    pub fn outline(&self) -> Outline<'_> {
        let mut outline = Outline::default();
        for node in self.nodes().filter(|node| node.is_named()) {
            (self.grammar().outline)(node, &mut outline);
        }
        outline
    }

    /// Each use of the name `function` before a bracket: a call, a declaration or a definition.
    ///
    /// This rests on tokens alone, so it holds where macros hide the structure.
    pub fn uses_of_function(&self, function: &str) -> impl Iterator<Item = Node<'_>> {
        let pairs = self.tokens().zip(self.tokens().skip(1));
        let uses = pairs.filter(move |(name, next)| name.text() == function && next.text() == "(");
        uses.map(|(name, _)| name)
    }

    /// Whether it has a function `main`. In a file that is not understood, the word is enough.
    pub fn has_main(&self) -> bool {
        self.uses_of_function("main").next().is_some()
            || !self.is_understood() && self.mentions("main")
    }

    /// Its names, keywords and numbers, outside comments and literals.
    ///
    /// Text that has no structure in the tree, such as a macro's body, is split into words.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let unread = self.text().get(self.root().end()..).unwrap_or_default();
        self.root().words().chain(split(unread))
    }

    /// Whether `word` is among its [`words`](Self::words).
    pub fn mentions(&self, word: &str) -> bool {
        self.text().contains(word) && self.words().any(|own| own == word)
    }
}

impl<'a> Node<'a> {
    /// Those of its file's [words](File::words) that are in it.
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.tokens().filter(|token| !token.is_literal()).flat_map(|token| split(token.text()))
    }
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric() && sign != '_').filter(|word| !word.is_empty())
}
