//! What the [`Pipeline`](crate::Pipeline) needs from the place where it runs: a computer, a browser
//! or a test.

use gridlab_engine::Watch;
use gridlab_messages::{Message, message};

pub use crate::exercise::{Folder, Limits, MAX_ZIP_BYTES, SPEC_FILE, relative};
pub use crate::language::{
    BuildFile, Checks, Tools, cpp_recipe as cpp, java_layout as java, locations_in,
};
pub use crate::protocol::{
    Call, Channel, Checked, Checker, CheckerTexts, Conversation, Declaration, Ending, Excess, Exit,
    Feed, InputRead, Observed, Recording, Run, Runner, Sharing, Turn, is_greeting,
};
use crate::{Error, Exercise, Language, Location, Source, Trial};

/// Builds programs, and supplies threads.
pub trait Host: Sync {
    /// Compiles `source` from its [`Source::build_files`]. Messages must use [`Source::build_name`].
    fn build(&self, source: &Source, watch: &dyn Watch) -> Result<Build, Error>;

    /// Compiles a teacher's checker, which needs arguments and files. A refusal is the compiler's words.
    fn build_checker(
        &self,
        source: &Source,
        _watch: &dyn Watch,
    ) -> Result<Result<Box<dyn Checker>, String>, Error> {
        Err(Error::system(message!("exercise-checker-cannot-run", file = source.name())))
    }

    /// Fails, with what to install, if programs in `language` cannot be built here.
    fn check_tools(&self, _language: Language) -> Result<(), Error> {
        Ok(())
    }

    /// Calls `work` on up to `threads` threads at once, and waits for them all.
    fn in_parallel(&self, _threads: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// The same, for work that builds and judges whole programs, and so should not keep to one core.
    fn side_by_side(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        self.in_parallel(threads, work);
    }

    /// How many changed copies of a program that has failed may be built, to find out why. With
    /// none, a report rests on the cases and the source alone.
    fn spare_builds(&self, _language: Language) -> usize {
        0
    }

    /// Where this host differs from a computer in a way that may have changed the `trials`.
    fn notes(&self, _source: &Source, _trials: &[Trial]) -> Vec<Message> {
        Vec::new()
    }

    /// The exercise that a comment in `source` names, if one does.
    fn exercise_named_in(&self, source: &Source) -> Result<Option<Exercise>, Error> {
        source.named_exercise().map(Exercise::built_in).transpose()
    }
}

/// What a compiler made of a source file.
pub enum Build {
    /// It accepted it.
    Program(Box<dyn Program>),
    /// It refused it, in these words.
    Rejected(String),
}

/// A built program.
pub trait Program: Sync {
    /// A new runner, which shares no state with any other.
    fn runner(&self, limits: Limits) -> Result<Box<dyn Runner + '_>, Error>;

    /// The same, with this much `sharing` among its own cases. Whoever asks for more than nothing
    /// must confirm the outcomes of which [`Runner::was_shared`] holds.
    fn runner_sharing(
        &self,
        limits: Limits,
        _sharing: Sharing,
    ) -> Result<Box<dyn Runner + '_>, Error> {
        self.runner(limits)
    }

    /// What the compiler printed, such as warnings.
    fn log(&self) -> String;

    /// The source line of the innermost of [`Run::frames`] that has one.
    fn locate(&self, _frames: &[u64]) -> Option<Location> {
        None
    }
}
