//! The lab's `MainGameWindow`, whose constructor says what a program is for. Files keep other
//! constructors in comments, so only the running program can tell.

use gridlab_engine::Watch;
use gridlab_engine::robot::{Family, World};

use super::Placement;
use crate::build::Program;
use crate::exercise::Limits;
use crate::runner::{Call, Channel, Feed, Runner, Window};
use crate::{Error, Exercise, Failure, Isolation, Language, Source, Trial};

/// In the order of the lab's `enum class Mode`.
const MODES: [(&str, &str, Family); 4] = [
    ("SQUARE_TOP_LEFT", "robot-square", Family::Square),
    ("RECT_TOP_LEFT", "robot-rectangle", Family::Rectangle),
    ("RECT_RANDOM", "robot-anywhere", Family::Anywhere),
    ("PYRAMID_RANDOM", "robot-pyramid", Family::Pyramid),
];

pub(crate) const FIXED_WORLD_NOTE: &str = "The program makes one fixed world, so it ran only there, \
    unscored. To try it on every world, give --exercise NAME.";

pub(crate) const SECOND_WINDOW_NOTE: &str = "The program makes a second window, but gridlab gives \
    a program one world. Put each exercise in a file of its own.";

/// What a program asked for.
pub(crate) enum Choice {
    Exercise(&'static str),
    World(Placement),
    /// It broke before it made a window.
    Failed(Box<Failure>),
    Silent,
}

struct Listener(Option<Window>);

impl Channel for Listener {
    fn doors(&self) -> u8 {
        0
    }

    fn hear(&mut self, call: Call, _line: u32) -> bool {
        if let Call::Window(window) = call {
            self.0 = Some(window);
        }
        false
    }
}

pub(crate) fn may_choose(source: &Source) -> bool {
    source.language == Language::Cpp && source.code().contains("MainGameWindow")
}

/// The exercise of the only mode in `code`, for a program that cannot be run.
pub(crate) fn written_mode(code: &str) -> Option<&'static str> {
    let mut modes = MODES.iter().filter(|mode| code.contains(mode.0));
    modes.next().filter(|_| modes.next().is_none()).map(|mode| mode.1)
}

/// Runs `program` as far as its window.
pub(crate) fn choice(
    program: &Program,
    isolation: Isolation,
    watch: &dyn Watch,
) -> Result<Choice, Error> {
    let (limits, mut listener) = (Limits::default(), Listener(None));
    let cpu = limits.cpu_seconds.seconds();
    let ran =
        Runner::new(program, limits, isolation)?
            .run(Feed::Robot(&mut listener), cpu, &|| watch.cancelled())?;
    let (world, start) = match listener.0 {
        None => {
            let place =
                |it: Failure| Failure { line: program.locate(&ran.frames).or(it.line), ..it };
            return Ok(ran
                .failure(limits, cpu)
                .map_or(Choice::Silent, |it| Choice::Failed(place(it).into())));
        }
        Some(Window::Mode(mode)) => {
            return Ok(MODES
                .get(mode as usize)
                .map_or(Choice::Silent, |mode| Choice::Exercise(mode.1)));
        }
        Some(Window::Size { rows, columns }) => {
            let world = Family::Rectangle.world(rows, columns, 0).ok_or_else(|| {
                Error::request(
                    format!(
                        "line {} asks for a world of {rows} rows and {columns} columns",
                        ran.line
                    ),
                    format!(
                        "a side is from 1 to {}, and a world has at most {} rooms",
                        World::MAX_SIDE,
                        World::MAX_AREA
                    ),
                )
            })?;
            let start = world.first_room();
            (world, start)
        }
        Some(Window::Maze(maze)) => {
            let name = format!("the maze made at line {}", ran.line);
            World::read(&maze).map_err(|error| Error::file(name, &maze, error))?
        }
    };
    Placement::new(world, start).map(Choice::World)
}

/// Says so if the program's window asked for other worlds than `exercise` gave it.
pub(crate) fn override_note(exercise: &Exercise, trials: &[Trial]) -> Option<String> {
    let asked = match trials.iter().find_map(|trial| trial.walk()?.window.as_ref())? {
        Window::Mode(mode) => {
            let mode =
                MODES.get(*mode as usize).filter(|mode| Some(mode.2) != exercise.spec.family)?;
            format!("Mode::{}", mode.0)
        }
        Window::Size { rows, columns } => {
            format!("a fixed world of {rows} rows and {columns} columns")
        }
        Window::Maze(_) => "a fixed maze".into(),
    };
    Some(format!("The program asks for {asked}, which the exercise {} overrides.", exercise.name()))
}

/// Whether the program made a second window, which in the lab is a second world.
pub(crate) fn has_second_window(trials: &[Trial]) -> bool {
    trials.iter().filter_map(Trial::walk).any(|walk| walk.has_second_window)
}

impl Window {
    /// Without a maze's text, which need not be kept for every case.
    pub(super) fn shortened(self) -> Self {
        if matches!(self, Self::Maze(_)) { Self::Maze(String::new()) } else { self }
    }
}
