//! What a topic hands to its template.

use crate::sheet::Sheet;
use gridlab_engine::board::Picture;
use gridlab_messages::Message;
use serde_json::{Value, json};

use crate::pages::form::Form;

/// The fields that say where one is looking. A change of these alone is no work to undo.
const VIEWPOINTS: [&str; 5] = ["code", "line", "ply", "step", "unfolded"];

/// A position, and all that its page shows.
#[derive(Default)]
pub struct Sight {
    /// What brings the position back.
    pub address: Form,
    /// What the next request needs too, but is not worth sharing: a piece in hand, a chosen tool.
    pub held: Form,
    /// Text that is too long for a field, which the page sends back as its file.
    pub attached: String,
    /// What the page asks for next, by itself: an `act`, and the milliseconds to wait before it.
    pub then: Option<(&'static str, u32)>,
    /// Sentences on how things stand, which screen readers hear.
    pub status: Vec<Message>,
    /// What the topic's template needs.
    pub data: Value,
    pub pictures: Vec<(String, Picture)>,
}

impl Sight {
    pub fn with(mut self, name: &str, picture: Picture) -> Self {
        self.pictures.push((name.into(), picture));
        self
    }

    pub fn into_sheet(self, page: &str) -> Sheet {
        let mut data = self.data;
        data["address"] = self.address.to_string().into();
        data["work"] = self.address.without(&VIEWPOINTS).to_string().into();
        data["attached"] = self.attached.into();
        data["held"] = self.held.to_string().into();
        data["then"] = json!(self.then);
        data["status"] = json!(Message::joined(self.status, " "));
        Sheet::new(page, data).with_pictures(self.pictures)
    }
}
