//! A file, or a few together, that may be a student's program.

use std::cmp::Reverse;

use gridlab_messages::{Message, message};
use gridlab_syntax::project::{Linking, base_name, original_name, stem};
use gridlab_syntax::{DefinitionKind, File, Node};

use super::listed;
use crate::{Exercise, Language, Report, Source, fingerprint};

/// The files that the lab, gridlab or Visual Studio supplies, without their endings.
const SUPPLIED: [&str; 5] = ["maingamewindow", "robot", "gridlab", "stdafx", "pch"];
/// What only a program for the robot names.
const ROBOT_NAMES: [&str; 5] = ["moveRobot", "move_robot", "canMove", "can_move", "MainGameWindow"];

/// What may be a student's program.
#[non_exhaustive]
pub struct Candidate {
    /// Its files, named by their paths among the student's.
    pub source: Source,
    /// Whether only its text says that it is a program, so that it may be prose about one.
    pub is_guessed: bool,
    /// A file of the student's that it imports, and that could not be made a part of it.
    pub needs: Option<String>,
    /// The same program with other comments or another layout.
    pub twins: Vec<Source>,
}

impl Candidate {
    /// `source`, which is made of some of the files at `paths`.
    pub(super) fn new(source: Source, paths: &[&str]) -> Self {
        let is_guessed = Language::of_name(source.name()).is_none();
        Self { needs: missing_part(&source, paths), source, is_guessed, twins: Vec::new() }
    }

    /// The indexes of those `programs` that no other beats which imports it or is imported by it.
    ///
    /// An answer may come with its tests, and a module may test itself: only the `reports` of
    /// their runs show which file is the program. Of equals, the first is.
    pub fn unbeaten(programs: &[&Self], reports: &[Option<&Report>]) -> Vec<usize> {
        let merit = |index: usize| {
            (reports[index].map(|report| (report.score, report.cases.passed)), Reverse(index))
        };
        let beats = |one: usize, other: usize| {
            let overlap =
                programs[one].imports(programs[other]) || programs[other].imports(programs[one]);
            overlap && merit(one) > merit(other)
        };
        let all = 0..programs.len();
        all.clone().filter(|&index| !all.clone().any(|other| beats(other, index))).collect()
    }

    /// Whether the main file of `other` is a part of it.
    pub fn imports(&self, other: &Self) -> bool {
        self.source.files()[1..].iter().any(|file| file.name() == other.source.name())
    }

    /// The names of `programs`. Those with the same main file also name the files that differ.
    pub fn names(programs: &[&Self]) -> Message {
        listed(programs.iter().map(|program| {
            let main = program.source.name();
            let versions = || programs.iter().filter(|other| other.source.name() == main);
            let names = program.source.files().iter().map(File::name);
            let own =
                names.filter(|name| versions().any(|other| other.source.file(name).is_none()));
            match own.map(Message::verbatim).collect::<Vec<_>>() {
                own if own.is_empty() => Message::verbatim(main),
                own => message!("find-version", main, parts = listed(own)),
            }
        }))
    }

    pub(super) fn drives_robot(&self) -> bool {
        self.source.files().iter().any(|file| {
            let imports = file.outline().imports;
            let mut imported = imports.iter().map(|import| stem(&import.path));
            let qualified = file.tokens().zip(file.tokens().skip(1)).any(|(name, next)| {
                matches!((name.text(), next.text()), ("robot", "::") | ("Robot", "."))
            });
            qualified
                || imported.any(|name| name == "robot")
                || file.words().any(|word| ROBOT_NAMES.contains(&word))
        })
    }

    /// Whether it is the exercise's starter, its comments and spacing aside.
    pub(super) fn is_starter(&self, exercise: &Exercise) -> bool {
        let starter = exercise.starter(self.source.language);
        starter.is_some_and(|starter| essence(&starter) == essence(&self.source))
    }
}

/// The same for all programs that differ only in comments and layout.
pub(super) fn essence(source: &Source) -> String {
    let mut parts = Vec::new();
    for token in source.files().iter().flat_map(File::tokens).filter(|token| !is_remark(*token)) {
        // In Python only its depth tells which block a statement is in.
        parts.push(format!("{} {}", token.ancestors().count(), token.text().trim()));
    }
    fingerprint(parts.iter().map(String::as_bytes))
}

/// A string that is a whole statement, which is how Python writes a long comment.
fn is_remark(token: Node) -> bool {
    token.is_literal() && token.parent().is_some_and(|outer| outer.kind() == "expression_statement")
}

/// Whether running the file does anything.
pub(super) fn has_entry(source: &Source) -> bool {
    if source.language.linking() != Linking::Imports {
        return source.main().has_main() || source.has_contest_class();
    }
    let is_definition = |node: Node| node.kind().ends_with("_definition");
    let outermost =
        source.main().root().outermost(|node| is_definition(node) || node.kind() == "call");
    let mut calls = outermost.filter(|node| !is_definition(*node));
    calls.next().is_some() || !source.main().is_understood() || source.has_contest_class()
}

/// Whether a text that has no program's name is one, rather than notes.
pub(super) fn looks_like_code(source: &Source) -> bool {
    let main = source.main();
    let calls = |function| main.uses_of_function(function).next().is_some();
    calls("main")
        || calls("input")
        || !main.outline().imports.is_empty()
        || source.has_contest_class()
}

pub(super) fn has_supplied_name(path: &str) -> bool {
    SUPPLIED.contains(&&*stem(&original_name(path)).to_lowercase())
}

/// Whether it is the robot itself. A student may well call a program `robot.py`.
pub(super) fn is_supplied(source: &Source) -> bool {
    let main = source.main();
    let outline = main.outline();
    let defines = |name| outline.find(DefinitionKind::Function, name).any(|own| own.is_complete);
    let is_robot = has_supplied_name(main.name()) && ROBOT_NAMES.into_iter().any(defines);
    match source.language.linking() {
        Linking::Imports => is_robot,
        _ => {
            let is_window =
                stem(&original_name(main.name())).eq_ignore_ascii_case("maingamewindow");
            !main.has_main() && (is_robot || is_window || defines("MainGameWindow"))
        }
    }
}

fn missing_part(source: &Source, paths: &[&str]) -> Option<String> {
    let linking = source.language.linking();
    let mut wanted: Vec<String> = Vec::new();
    for file in source.files() {
        let imports = file.outline().imports.into_iter().filter(|import| !import.is_library);
        match linking {
            Linking::Headers => wanted.extend(imports.map(|import| base_name(&import.path).into())),
            Linking::Classes => wanted.extend(file.words().map(String::from)),
            _ => imports
                .for_each(|import| wanted.extend(import.path.split(['.', '/']).map(String::from))),
        }
    }
    let is_missing = |path: &&&str| {
        let name = original_name(base_name(path));
        let is_had =
            |file: &File| original_name(base_name(file.name())).eq_ignore_ascii_case(&name);
        let is_wanted = match linking {
            Linking::Headers => wanted.contains(&name),
            _ => {
                let is_named = wanted.iter().any(|word| word == stem(&name));
                is_named && Language::of_name(path) == Some(source.language)
            }
        };
        is_wanted && !has_supplied_name(path) && !source.files().iter().any(is_had)
    };
    paths.iter().find(is_missing).map(|path| path.to_string())
}
