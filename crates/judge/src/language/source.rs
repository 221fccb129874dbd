use gridlab_engine::ParseError;
use gridlab_messages::{Message, message};
use gridlab_syntax::{Edit, File, Node, Program};

use super::{BuildFile, Language};
use crate::Error;

/// A student's program: one file, unless [others are added](Source::add_file).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Its language.
    pub language: Language,
    program: Program,
    /// What its build adds, to find out why it failed.
    pub checks: Checks,
}

/// How a program of C or C++ is built to stop at what its language leaves undefined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Checks {
    /// It is not.
    #[default]
    None,
    /// By the checks that need no library, and so cannot say what they found.
    Traps,
    /// By the sanitizers. Not every compiler has them, and not every system starts them.
    Sanitizers,
}

impl Source {
    /// The largest file that is judged.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// A decoded file. Unless given, the language is told by the name or else the text.
    pub fn new(name: &str, text: &str, language: Option<Language>) -> Result<Self, Error> {
        let Some(language) = language.or_else(|| Language::of(name, text)) else {
            let ending =
                |language: &Language| Message::verbatim(format!(".{}", language.extension()));
            let endings = Message::one_of(Language::EVERY.iter().map(ending));
            let error = ParseError::new(message!("source-unknown-language"));
            let error = error.help(message!("source-unknown-language-help", endings));
            return Err(Error::file(name, text, error));
        };
        let source = Self::of(File::new(name, text, language.grammar()), language);
        let is_named_c = language == Language::C && Language::of_name(name) == Some(language);
        let holds_cpp = is_named_c && super::c::holds_cpp(source.main());
        Ok(if holds_cpp { source.in_language(Language::Cpp) } else { source })
    }

    /// The same files, read as another `language`.
    pub(crate) fn in_language(&self, language: Language) -> Self {
        if language == self.language {
            return self.clone();
        }
        let reread = |file: &File| {
            let main = File::new(file.name(), file.text(), language.grammar());
            Self::of(main.with_path(file.path()), language)
        };
        let mut source = Self { checks: self.checks, ..reread(self.main()) };
        for file in &self.files()[1..] {
            source.add_file(file.path(), &reread(file));
        }
        source
    }

    /// The program of one file, whose grammar is that of `language`.
    pub fn of(main: File, language: Language) -> Self {
        Self { language, program: Program::new(main), checks: Checks::None }
    }

    /// Adds a file that the program needs, and looks for at `path` from the main file's folder.
    pub fn add_file(&mut self, path: &str, file: &Self) {
        self.program.add(file.main().with_path(path));
    }

    /// What messages call its main file.
    pub fn name(&self) -> &str {
        self.main().name()
    }

    /// The text of its main file.
    pub fn text(&self) -> &str {
        self.main().text()
    }

    /// The file with which it starts.
    pub fn main(&self) -> &File {
        self.program.main()
    }

    /// All its files, the main one first.
    pub fn files(&self) -> &[File] {
        self.program.files()
    }

    /// The file of this name.
    pub fn file(&self, name: &str) -> Option<&File> {
        self.program.file(name)
    }

    /// The names of the files that were added.
    pub fn other_files(&self) -> impl Iterator<Item = &str> {
        self.files()[1..].iter().map(File::name)
    }

    /// Every node of every file.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.program.nodes()
    }

    /// Whether the code of any file has this name or keyword.
    pub fn mentions(&self, word: &str) -> bool {
        self.files().iter().any(|file| file.mentions(word))
    }

    /// Whether any file has a function `main`.
    pub fn has_main(&self) -> bool {
        self.files().iter().any(File::has_main)
    }

    /// It with all the `edits`, unless two overlap or one does not fit.
    pub fn edited(&self, edits: &[Edit]) -> Option<Self> {
        Some(Self { program: self.program.edited(edits)?, ..*self })
    }

    /// It with `file` in the place of the one of that name.
    pub fn with_file(&self, file: File) -> Self {
        let mut source = self.clone();
        source.program.add(file);
        source
    }

    /// It with other text in its main file.
    pub fn with_text(&self, text: impl Into<String>) -> Self {
        self.with_file(self.main().with_text(text))
    }

    /// What a host gives its tools: each of its [files](Self::files) in turn, and then any others.
    pub fn build_files(&self) -> Vec<BuildFile> {
        (self.language.description().lay_out)(self)
    }

    /// Whether it keeps to state that its runner can put back inside one process.
    pub fn can_restore(&self) -> bool {
        let lasting: Vec<&str> =
            self.language.description().lasting_effects.split_whitespace().collect();
        !self.files().iter().flat_map(File::words).any(|word| lasting.contains(&word))
    }

    /// Whether it is a search's many variants in one, which must be quick to build, not to run.
    pub fn holds_variants(&self) -> bool {
        self.text().contains("gridlab_on(")
    }

    /// Whether its standard input must be a plain file.
    pub fn needs_file_input(&self) -> bool {
        self.language.description().file_input_calls.iter().any(|call| self.mentions(call))
    }
}
