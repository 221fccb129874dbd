//! A file, or a few together, that may be a student's program.

use gridlab_judge::{Exercise, Language, Source};

use super::project::{self, stem};
use crate::text::base_name;

/// The files that the lab or gridlab supplies, without their endings.
pub(super) const SUPPLIED: [&str; 3] = ["maingamewindow", "robot", "gridlab"];

pub(crate) struct Candidate {
    /// Named by its path within the submission.
    pub source: Source,
    /// Its text without the comments, which speak of `main` and of other files too.
    code: String,
    /// Whether only its text says that it is a program, so that it may be prose about one.
    pub guessed: bool,
    /// A file of the student's that it imports, and that is not part of it.
    pub needs: Option<String>,
    /// The same program with other comments or another layout.
    pub twins: Vec<Source>,
}

impl Candidate {
    pub(super) fn new(source: Source) -> Self {
        let guessed = Language::of_name(source.name()).is_none();
        Self { code: source.without_comments(), source, guessed, needs: None, twins: Vec::new() }
    }

    pub fn drives_robot(&self) -> bool {
        pattern!(r"moveRobot|move_robot|canMove|can_move|MainGameWindow|robot\.h|(from|import) robot\b|robot::|Robot\.")
            .is_match(&self.code)
    }

    /// Whether it is the exercise's starter, its comments and spacing aside.
    pub fn is_starter(&self, exercise: &Exercise) -> bool {
        let starter = exercise.starter(self.source.language).map(|it| it.without_comments());
        starter.is_some_and(|code| code.split_whitespace().eq(self.code.split_whitespace()))
    }

    /// The same for all programs that differ only in comments and layout.
    pub(super) fn essence(&self) -> String {
        let token = pattern!(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|[-+<>=&|*/]+|\S"#);
        let mut tokens = Vec::new();
        let mut indents = Vec::new();
        for line in self.code.lines().filter(|line| !line.trim().is_empty()) {
            if self.source.language == Language::Python {
                let indent = line.len() - line.trim_start().len();
                indents.retain(|&outer| outer < indent);
                indents.push(indent);
                tokens.extend(indents.iter().map(|_| "\n"));
            }
            tokens.extend(token.find_iter(line).map(|found| found.as_str()));
        }
        gridlab_judge::fingerprint(tokens.into_iter().map(str::as_bytes))
    }

    pub(super) fn as_file(&self) -> project::File<'_> {
        let has_main = pattern!(r"\bmain\s*\(").is_match(&self.code);
        project::File { source: &self.source, code: &self.code, has_main }
    }

    /// It with those of `files` that it needs.
    pub(super) fn joined(&self, files: &[project::File]) -> Self {
        Self::new(project::gather(&self.as_file(), files))
    }

    pub(super) fn has_entry(&self) -> bool {
        self.source.language == Language::Python
            || pattern!(r"\bmain\s*\(").is_match(&self.code)
            || self.source.has_contest_class()
    }

    /// Whether it is the robot itself. A student may well call a program `robot.py`.
    pub(super) fn is_supplied(&self) -> bool {
        let has_main = pattern!(r"\bmain\s*\(").is_match(&self.code);
        let defines =
            pattern!(r"MainGameWindow::~?MainGameWindow|(def|fn) move_robot\b|void moveRobot\b");
        let stem = stem(self.source.name()).to_lowercase();
        match self.source.language {
            Language::Python => stem == "robot" && defines.is_match(&self.code),
            _ => !has_main && (stem == "maingamewindow" || defines.is_match(&self.code)),
        }
    }

    /// Whether it needs `file`, which the judge will not give it.
    pub(super) fn imports(&self, file: &str) -> bool {
        let Self { source, code, .. } = self;
        let (stem, name) = (stem(file), base_name(file));
        let is_part = source.other_files().any(|part| base_name(part).eq_ignore_ascii_case(name));
        if stem.is_empty()
            || file == source.name()
            || is_part
            || SUPPLIED.contains(&&*stem.to_lowercase())
        {
            return false;
        }
        let naming = match source.language {
            Language::Cpp => pattern!(r#"(?m)^\s*#\s*include\s*"(?:[^"\n]*/)?([^"\n]+)""#),
            _ if Language::of_name(file) != Some(source.language) => return false,
            _ if name == base_name(source.name()) || !code.contains(stem) => return false,
            Language::Java => pattern!(r"\b([A-Z]\w*)[.(]"),
            _ => pattern!(r"(?m)^\s*(?:from|import|mod)\s+(\w+)"),
        };
        let wanted = if source.language == Language::Cpp { name } else { stem };
        code.contains(wanted) && naming.captures_iter(code).any(|it| &it[1] == wanted)
    }
}
