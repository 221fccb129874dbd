//! The Explore pages. Each is a function from an address, and what was just done, to a [`Sight`].
//!
//! What was done comes in fields that never reach an address: `act` names a button or a key, `at`
//! the square that was clicked, and `to` the square that it was dragged to.

mod checkers;
mod control;
mod queens;
mod ricochet;
mod robot;
mod search;
mod tictactoe;
pub mod world;

use gridlab_engine::Watch;
use gridlab_engine::board::{Picture, Size, Square};
use gridlab_view::site::Sheet;
use serde_json::{Value, json};

use super::form::Form;
use crate::error::CommandError;

type Topic = fn(&Ask) -> Result<Sight, CommandError>;

pub fn named(name: &str) -> Option<Topic> {
    Some(match name {
        "checkers" => checkers::show,
        "control" => control::show,
        "queens" => queens::show,
        "ricochet" => ricochet::show,
        "robot" => robot::show,
        "search" => search::show,
        "tictactoe" => tictactoe::show,
        "world" => world::show,
        _ => return None,
    })
}

pub struct Ask<'a> {
    pub form: Form,
    /// The bytes of the file that was just opened in the page, if one was.
    pub file: &'a [u8],
    pub watch: &'a dyn Watch,
    pub has_program: bool,
}

impl Ask<'_> {
    /// The square in the field `name`, if it is on a board of `size`.
    pub fn square(&self, name: &str, size: Size) -> Result<Option<Square>, CommandError> {
        Ok(self.form.parse(name)?.filter(|&square| size.contains(square)))
    }

    /// The name and the text of the opened file.
    fn opened(&self) -> (&str, String) {
        (self.form.text("file").unwrap_or("the file"), gridlab_text::decode(self.file))
    }
}

/// A position, and all that its page shows.
#[derive(Default)]
pub struct Sight {
    /// What brings the position back.
    address: Form,
    /// What the next request needs too, but is not worth keeping: a piece in hand, a chosen tool.
    held: Form,
    /// What the page asks for next, by itself.
    then: Option<Then>,
    /// A sentence on how things stand, which screen readers hear.
    status: String,
    /// What the topic's template needs.
    data: Value,
    pub pictures: Vec<(String, Picture)>,
}

/// An `act`, and the milliseconds to wait before it.
type Then = (&'static str, u32);

impl Sight {
    fn with(mut self, name: &str, picture: Picture) -> Self {
        self.pictures.push((name.into(), picture));
        self
    }

    pub fn into_sheet(self, page: &str) -> Sheet {
        let mut data = self.data;
        data["address"] = self.address.to_string().into();
        data["held"] = self.held.to_string().into();
        data["then"] = json!(self.then);
        data["status"] = self.status.into();
        Sheet::new(page, data).with_pictures(self.pictures)
    }
}

fn too_long(_: impl std::error::Error) -> CommandError {
    CommandError::input("the search took too long, and was stopped")
        .help("the command has no limit")
}
