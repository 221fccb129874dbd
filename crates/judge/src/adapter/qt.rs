//! The lab's `MainGameWindow`, whose constructor says what a program is for. Files keep other
//! constructors in comments, so only the running program can tell.

use gridlab_engine::robot::{Family, World};
use gridlab_messages::{Message, message};
use gridlab_syntax::{DefinitionKind, File, Node};

use super::{Adapter, Declared, Hint, Rejection};
use crate::protocol::Declaration;
use crate::referee::robot::Placement;
use crate::{Error, Exercise, Failure, Language, Source, Trial};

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
        let has_window = source.language == Language::Cpp && source.mentions("MainGameWindow");
        has_window.then_some(Hint::WillDeclare)
    }

    fn declared(
        &self,
        declaration: &Declaration,
        line: &Message,
    ) -> Option<Result<Declared, Error>> {
        Some(match Constructor::read(declaration)? {
            Constructor::Mode(mode) => Ok(Declared::Exercise(mode.exercise)),
            Constructor::Size { rows, columns } => {
                rectangle(rows, columns, line).map(Declared::World)
            }
            Constructor::Maze(text) => maze(text, line).map(Declared::World),
        })
    }

    fn advice(&self, rejection: &Rejection) -> Option<Message> {
        let asks_application = pattern!(
            r"QApplication.*(canMove|moveRobot|display)|(canMove|moveRobot|display).* in .QApplication"
        );
        if asks_application.is_match(rejection.cause) {
            return Some(message!("adapter-qt-asks-application"));
        }
        lacks_part_of_qt(rejection).then(|| message!("adapter-qt-lacking"))
    }

    fn notes(&self, exercise: Option<&Exercise>, trials: &[Trial]) -> Vec<Message> {
        let overridden = exercise.and_then(|exercise| override_note(exercise, trials));
        let second_window = has_second_window(trials).then(|| message!("adapter-qt-second-window"));
        overridden.into_iter().chain(second_window).collect()
    }

    fn excuse(&self, source: &Source, failure: &Failure, trials: &[Trial]) -> Option<Message> {
        let file = source.name();
        if failure.help == Some(message!("adapter-qt-lacking")) {
            return Some(message!("adapter-qt-lacking-excuse", file));
        }
        has_second_window(trials).then(|| message!("adapter-qt-second-window-excuse", file))
    }
}

/// The exercise of the only mode in the code, for a program that cannot be run.
pub(super) fn written_mode(source: &Source) -> Option<&'static str> {
    let mut modes = MODES.iter().filter(|mode| source.mentions(mode.name));
    modes.next().filter(|_| modes.next().is_none()).map(|mode| mode.exercise)
}

fn rectangle(rows: u32, columns: u32, line: &Message) -> Result<Placement, Error> {
    let Some(world) = Family::Rectangle.world(rows, columns, 0) else {
        let cause = message!("adapter-qt-bad-size", line, rows, columns);
        let help =
            message!("adapter-qt-bad-size-help", side = World::MAX_SIDE, rooms = World::MAX_AREA);
        return Err(Error::request(cause, help));
    };
    let start = world.first_room();
    Placement::new(world, start)
}

fn maze(text: &str, line: &Message) -> Result<Placement, Error> {
    let name = message!("adapter-qt-maze", line).to_string();
    let (world, start) = World::read(text).map_err(|error| Error::file(name, text, error))?;
    Placement::new(world, start)
}

/// Says so if the program's window asked for other worlds than `exercise` gave it.
fn override_note(exercise: &Exercise, trials: &[Trial]) -> Option<Message> {
    let declaration = trials.iter().find_map(|trial| trial.walk()?.declarations.first())?;
    let family = exercise.family();
    let exercise = exercise.name();
    Some(match Constructor::read(declaration)? {
        Constructor::Mode(mode) if Some(mode.family) == family => return None,
        Constructor::Mode(mode) => {
            message!("adapter-qt-overrides-mode", mode = mode.name, exercise)
        }
        Constructor::Size { rows, columns } => {
            message!("adapter-qt-overrides-size", rows, columns, exercise)
        }
        Constructor::Maze(_) => message!("adapter-qt-overrides-maze", exercise),
    })
}

/// Whether the program made a second window, which in the lab is a second world.
fn has_second_window(trials: &[Trial]) -> bool {
    trials.iter().filter_map(Trial::walk).any(|walk| walk.declarations.len() > 1)
}

fn lacks_part_of_qt(&Rejection { cause, source }: &Rejection) -> bool {
    // g++ and clang++ on a missing header, class and member.
    let is_qt = pattern!(
        r"(?x) ^'?Q[A-Zt][\w/]+(:\ No\ such\ file|'\ file\ not\ found)
        | ^[‘']Q[A-Z][a-z]\w+[’']\ (was\ not\ declared|has\ not\ been\ declared|does\ not\ name)
        | (undeclared\ identifier|unknown\ type\ name|no\ template\ named)\ 'Q[A-Z][a-z]
        | ^[‘'](const\ )?(class\ |struct\ )?Q[A-Z].*\ has\ no\ member\ named
        | (is\ not\ a\ member\ of|no\ member\ named\ \S+\ in)\ [‘']Q[A-Z]"
    );
    source.language == Language::Cpp && is_qt.is_match(cause) && !is_own_name(cause, source)
}

/// Whether the `Q` name in `cause` is the program's own class, or is never used as a class at all.
fn is_own_name(cause: &str, source: &Source) -> bool {
    let Some(name) = pattern!(r"\bQ[A-Z]\w+").find(cause).map(|name| name.as_str()) else {
        return false;
    };
    let defines = |file: &File| file.outline().find(DefinitionKind::Type, name).next().is_some();
    // A temporary such as `QFont(12)` looks like a call.
    let is_type = |node: Node| {
        node.is_any(&["type_identifier", "namespace_identifier"])
            || node.field_name() == Some("function")
            || node.parent().is_some_and(|parent| parent.kind() == "template_function")
    };
    let is_used_as_type = source.nodes().any(|node| node.text() == name && is_type(node));
    let is_undeclared = cause.contains("not declared") || cause.contains("undeclared");
    source.files().iter().any(defines) || is_undeclared && !is_used_as_type
}
