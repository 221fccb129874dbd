//! Programs that were written for somewhere else: the Qt lab, Topcoder's arena, or a driver.
//!
//! Each place has an [`Adapter`]. The rest of the judge calls the functions here, and names none.

mod driver;
mod qt;
mod topcoder;

use gridlab_messages::Message;

pub use self::driver::python_driver;
use crate::host::Program;
use crate::protocol::Declaration;
use crate::referee::robot::Placement;
use crate::{Error, Exercise, Failure, Source, Trial};

const ADAPTERS: &[&dyn Adapter] = &[&qt::Window, &driver::Drivers, &topcoder::Class];

/// A program, or its compile error.
pub(crate) type Built = Result<Box<dyn Program>, Failure>;
type Compile<'a> = &'a dyn Fn(&Source) -> Result<Built, Error>;

/// A compiler's refusal of a program.
pub(crate) struct Rejection<'a> {
    /// Its first error.
    pub cause: &'a str,
    pub source: &'a Source,
}

/// What a program's text says of its exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hint {
    /// It is for this built-in exercise.
    Exercise(&'static str),
    /// It will declare that when it runs.
    WillDeclare,
}

/// What a running program declared that it is for.
pub(crate) enum Declared {
    Exercise(&'static str),
    /// One world of its own making.
    World(Placement),
}

/// Each method's default leaves the program alone.
trait Adapter: Sync {
    fn hint(&self, source: &Source) -> Option<Hint>;

    /// The meaning of a declaration that was made at `line`.
    fn declared(
        &self,
        _declaration: &Declaration,
        _line: &Message,
    ) -> Option<Result<Declared, Error>> {
        None
    }

    /// Builds the program, if it needs more than to be compiled as it stands.
    fn build(&self, _: &Source, _: &Exercise, _: Compile) -> Option<Result<Built, Error>> {
        None
    }

    /// What to try after a compile error.
    fn advice(&self, _rejection: &Rejection) -> Option<Message> {
        None
    }

    /// A case's failure, without what tells of the adapter's own code.
    fn tidy(&self, failure: Failure, _source: &Source) -> Failure {
        failure
    }

    /// Where the program was not given what it asked for.
    fn notes(&self, _exercise: Option<&Exercise>, _trials: &[Trial]) -> Vec<Message> {
        Vec::new()
    }

    /// Why `failure` may come only from gridlab's being another place.
    fn excuse(&self, _source: &Source, _failure: &Failure, _trials: &[Trial]) -> Option<Message> {
        None
    }
}

pub(crate) fn hint(source: &Source) -> Option<Hint> {
    ADAPTERS.iter().find_map(|adapter| adapter.hint(source))
}

pub(crate) fn declared(
    declaration: &Declaration,
    line: &Message,
) -> Result<Option<Declared>, Error> {
    ADAPTERS.iter().find_map(|adapter| adapter.declared(declaration, line)).transpose()
}

pub(crate) fn build(
    source: &Source,
    exercise: &Exercise,
    compile: Compile,
) -> Result<Built, Error> {
    let adapted = ADAPTERS.iter().find_map(|adapter| adapter.build(source, exercise, compile));
    adapted.unwrap_or_else(|| compile(source))
}

pub(crate) fn advice(rejection: &Rejection) -> Option<Message> {
    ADAPTERS.iter().find_map(|adapter| adapter.advice(rejection))
}

pub(crate) fn tidy(failure: Failure, source: &Source) -> Failure {
    ADAPTERS.iter().fold(failure, |failure, adapter| adapter.tidy(failure, source))
}

pub(crate) fn notes(exercise: Option<&Exercise>, trials: &[Trial]) -> Vec<Message> {
    ADAPTERS.iter().flat_map(|adapter| adapter.notes(exercise, trials)).collect()
}

pub(crate) fn excuse(source: &Source, failure: &Failure, trials: &[Trial]) -> Option<Message> {
    ADAPTERS.iter().find_map(|adapter| adapter.excuse(source, failure, trials))
}

impl Source {
    /// Whether it has a class or struct `UnderControl`, which needs no `main`.
    pub fn has_contest_class(&self) -> bool {
        topcoder::has_class(self)
    }

    /// The exercise that its only `Mode`, or else its class, suggests. This is a guess from the
    /// text, for a program that does not compile; `Pipeline::implied_exercise` is sure.
    pub fn apparent_exercise(&self) -> Option<&'static str> {
        let class = || self.has_contest_class().then_some(topcoder::EXERCISE);
        qt::written_mode(self).or_else(class)
    }
}

#[test]
fn modes_in_comments_do_not_count() {
    let apparent = |text| Source::new("a.cpp", text, None).unwrap().apparent_exercise();
    assert_eq!(apparent("// RECT_RANDOM\nw(Mode::PYRAMID_RANDOM)"), Some("robot-pyramid"));
    assert_eq!(apparent("a ? RECT_RANDOM : PYRAMID_RANDOM"), None);
}
