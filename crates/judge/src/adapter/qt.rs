//! The lab's `MainGameWindow`, whose constructor says what a program is for. Files keep other
//! constructors in comments, so only the running program can tell.

use gridlab_engine::robot::{Family, World};

use super::{Adapter, Declared, Hint};
use crate::language::Rejection;
use crate::protocol::Declaration;
use crate::referee::robot::Placement;
use crate::{Error, Exercise, Failure, Language, Source, Trial, Verdict};

const LACKING: &str = "gridlab has only the usual parts of Qt, and not this one. If its name is spelled right, do without it.";
const SECOND_WINDOW: &str = "The program makes a second window, but gridlab gives a program one world. Put each exercise in a file of its own.";

struct Mode {
    name: &'static str,
    exercise: &'static str,
    family: Family,
}

/// In the order of the lab's `enum class Mode`.
const MODES: [Mode; 4] = [
    Mode { name: "SQUARE_TOP_LEFT", exercise: "robot-square", family: Family::Square },
    Mode { name: "RECT_TOP_LEFT", exercise: "robot-rectangle", family: Family::Rectangle },
    Mode { name: "RECT_RANDOM", exercise: "robot-anywhere", family: Family::Anywhere },
    Mode { name: "PYRAMID_RANDOM", exercise: "robot-pyramid", family: Family::Pyramid },
];

/// The window's constructors, as `maingamewindow.h` declares them.
enum Constructor<'a> {
    Mode(&'static Mode),
    Size { rows: u32, columns: u32 },
    Maze(&'a str),
}

impl<'a> Constructor<'a> {
    fn read(Declaration { name, value }: &'a Declaration) -> Option<Self> {
        match name.as_str() {
            "mode" => MODES.get(value.parse::<usize>().ok()?).map(Self::Mode),
            "size" => {
                let (rows, columns) = value.split_once(' ')?;
                Some(Self::Size { rows: rows.parse().ok()?, columns: columns.parse().ok()? })
            }
            "maze" => Some(Self::Maze(value)),
            _ => None,
        }
    }
}

pub(super) struct Window;

impl Adapter for Window {
    fn hint(&self, source: &Source) -> Option<Hint> {
        let has_window =
            source.language == Language::Cpp && source.code().contains("MainGameWindow");
        has_window.then_some(Hint::WillDeclare)
    }

    fn declared(&self, declaration: &Declaration, line: u32) -> Option<Result<Declared, Error>> {
        Some(match Constructor::read(declaration)? {
            Constructor::Mode(mode) => Ok(Declared::Exercise(mode.exercise)),
            Constructor::Size { rows, columns } => {
                rectangle(rows, columns, line).map(Declared::World)
            }
            Constructor::Maze(text) => maze(text, line).map(Declared::World),
        })
    }

    fn advice(&self, rejection: &Rejection) -> Option<&'static str> {
        let asks_application = pattern!(
            r"QApplication.*(canMove|moveRobot|display)|(canMove|moveRobot|display).* in .QApplication"
        );
        if asks_application.is_match(rejection.cause) {
            return Some(
                "The robot is in the window. Call this on your MainGameWindow, not on the QApplication.",
            );
        }
        lacks_part_of_qt(rejection).then_some(LACKING)
    }

    fn notes(&self, exercise: Option<&Exercise>, trials: &[Trial]) -> Vec<String> {
        let overridden = exercise.and_then(|exercise| override_note(exercise, trials));
        let second_window = has_second_window(trials).then(|| SECOND_WINDOW.into());
        overridden.into_iter().chain(second_window).collect()
    }

    fn excuse(&self, failure: &Failure, trials: &[Trial]) -> Option<&'static str> {
        if failure.verdict == Verdict::CompileError && failure.help.as_deref() == Some(LACKING) {
            return Some("uses a part of Qt that gridlab lacks, or misspells one");
        }
        has_second_window(trials)
            .then_some("makes several windows, and gridlab gives a program one world")
    }
}

/// The exercise of the only mode in `code`, for a program that cannot be run.
pub(super) fn written_mode(code: &str) -> Option<&'static str> {
    let mut modes = MODES.iter().filter(|mode| code.contains(mode.name));
    modes.next().filter(|_| modes.next().is_none()).map(|mode| mode.exercise)
}

fn rectangle(rows: u32, columns: u32, line: u32) -> Result<Placement, Error> {
    let Some(world) = Family::Rectangle.world(rows, columns, 0) else {
        let cause = format!("line {line} asks for a world of {rows} rows and {columns} columns");
        let help = format!(
            "a side is from 1 to {}, and a world has at most {} rooms",
            World::MAX_SIDE,
            World::MAX_AREA
        );
        return Err(Error::request(cause, help));
    };
    let start = world.first_room();
    Placement::new(world, start)
}

fn maze(text: &str, line: u32) -> Result<Placement, Error> {
    let name = format!("the maze made at line {line}");
    let (world, start) = World::read(text).map_err(|error| Error::file(name, text, error))?;
    Placement::new(world, start)
}

/// Says so if the program's window asked for other worlds than `exercise` gave it.
fn override_note(exercise: &Exercise, trials: &[Trial]) -> Option<String> {
    let declaration = trials.iter().find_map(|trial| trial.walk()?.declarations.first())?;
    let asked = match Constructor::read(declaration)? {
        Constructor::Mode(mode) if Some(mode.family) == exercise.family() => return None,
        Constructor::Mode(mode) => format!("Mode::{}", mode.name),
        Constructor::Size { rows, columns } => {
            format!("a fixed world of {rows} rows and {columns} columns")
        }
        Constructor::Maze(_) => "a fixed maze".into(),
    };
    Some(format!("The program asks for {asked}, which the exercise {} overrides.", exercise.name()))
}

/// Whether the program made a second window, which in the lab is a second world.
fn has_second_window(trials: &[Trial]) -> bool {
    trials.iter().filter_map(Trial::walk).any(|walk| walk.declarations.len() > 1)
}

fn lacks_part_of_qt(&Rejection { cause, source, .. }: &Rejection) -> bool {
    // g++ and clang++ on a missing header, class and member.
    let is_qt = pattern!(
        r"(?x) ^'?Q[A-Zt][\w/]+(:\ No\ such\ file|'\ file\ not\ found)
        | ^[‘']Q[A-Z][a-z]\w+[’']\ (was\ not\ declared|has\ not\ been\ declared|does\ not\ name)
        | (undeclared\ identifier|unknown\ type\ name|no\ template\ named)\ 'Q[A-Z][a-z]
        | ^[‘'](const\ )?(class\ |struct\ )?Q[A-Z].*\ has\ no\ member\ named
        | (is\ not\ a\ member\ of|no\ member\ named\ \S+\ in)\ [‘']Q[A-Z]"
    );
    source.language == Language::Cpp
        && is_qt.is_match(cause)
        && !is_own_name(cause, &source.without_comments())
}

/// Whether the `Q` name in `cause` is the program's own class, or is never used as a class at all.
fn is_own_name(cause: &str, code: &str) -> bool {
    let Some(name) = pattern!(r"\bQ[A-Z]\w+").find(cause).map(|name| name.as_str()) else {
        return false;
    };
    let mut classes = pattern!(r"\b(?:class|struct)\s+(\w+)").captures_iter(code);
    let mut types =
        pattern!(r"\b(Q\w+)(?:\s*(?:::|\(|<\w|[*&]\s*[a-z]\w*\s*[=;])| +\w)").captures_iter(code);
    let is_undeclared = cause.contains("not declared") || cause.contains("undeclared");
    classes.any(|found| &found[1] == name) || is_undeclared && !types.any(|found| &found[1] == name)
}
