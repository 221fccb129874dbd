//! All that a page is made from.

use std::sync::Arc;
use std::time::Duration;

use crate::sheet::Links;
use gridlab_engine::Watch;
use gridlab_engine::board::{Size, Square};
use gridlab_engine::checkers::Endgames;

use crate::pages::form::Form;
use crate::pages::problem::Problem;

/// What the pages need from the machine that they run on.
pub trait Services {
    /// Cancels a search when nobody waits for it any more, or when it has taken too long.
    fn watch(&self) -> &dyn Watch;

    /// A watch that cancels when `time` has passed from now.
    fn timer(&self, time: Duration) -> Box<dyn Watch>;

    /// A new random number, so that gridlab does not play the same game each time.
    fn seed(&self) -> u64;

    /// The checkers endgame tables. They are asked for only when they would be used.
    fn endgames(&self) -> Option<Arc<Endgames>>;

    /// Whether there is a student's program, which can be run in a drawn world.
    fn has_program(&self) -> bool;

    /// Whether that program's exercise keeps its formula back, so that no page may give it away.
    fn withholds_formula(&self) -> bool {
        false
    }

    /// How the page that is asked for names the others, and the files that it loads.
    fn links(&self) -> Links {
        Links::Served { root: "./".into() }
    }
}

/// One request for a page.
pub struct Visit<'a> {
    /// The fields of the address, and of what was just done.
    pub form: Form,
    /// The bytes of the file that came with it, or none.
    pub file: &'a [u8],
    /// What the machine supplies.
    pub services: &'a dyn Services,
}

impl Visit<'_> {
    /// The square in the field `name`, if it is on a board of `size`.
    pub(crate) fn square(&self, name: &str, size: Size) -> Result<Option<Square>, Problem> {
        Ok(self.form.parse(name)?.filter(|&square| size.contains(square)))
    }

    pub(crate) fn file_name(&self) -> &str {
        self.form.text("file").unwrap_or("-")
    }

    pub(crate) fn file_text(&self) -> String {
        gridlab_text::decode(self.file)
    }
}
