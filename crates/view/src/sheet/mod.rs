//! The pages that `gridlab serve` shows, and the files that they load.

mod drawing;
mod links;
pub mod markdown;
pub mod program;
mod tiles;

use gridlab_engine::board::Picture;
use minijinja::value::merge_maps;
use minijinja::{Value, context};

pub use self::links::{Bundle, Links};
pub use crate::markup::marked;
use crate::{html, svg};

/// One of the templates in `templates/pages/`, and what fills it in.
pub struct Sheet {
    name: String,
    data: Value,
    pictures: Vec<(String, Picture)>,
    links: Links,
}

impl Sheet {
    /// The template `name`, whose variables are the fields of `data`.
    ///
    /// Filling it in panics if there is no such template, or if the data does not fit it.
    pub fn new(name: &str, data: impl serde::Serialize) -> Self {
        Self {
            name: name.into(),
            data: Value::from_serialize(data),
            pictures: Vec::new(),
            links: Links::default(),
        }
    }

    /// The same with pictures, which the template finds by name in `boards`.
    pub fn with_pictures(self, pictures: Vec<(String, Picture)>) -> Self {
        Self { pictures, ..self }
    }

    /// The same for a page that names other pages and its files in this way.
    pub fn with_links(self, links: Links) -> Self {
        Self { links, ..self }
    }

    /// As a whole document.
    pub fn page(&self) -> String {
        html::fill("pages/frame.html", self.variables())
    }

    /// As the part of the document that changes.
    pub fn fragment(&self) -> String {
        html::fill(&format!("pages/{}.html", self.name), self.variables())
    }

    fn variables(&self) -> Value {
        let boards =
            self.pictures.iter().map(|(name, picture)| (name.as_str(), drawing::board(picture)));
        let own = context! { page => self.name, boards => Value::from_iter(boards) };
        merge_maps([self.data.clone(), self.links.variables(), own])
    }
}

/// The media type and the contents of a file that the pages load. All are inside the program.
pub fn asset(name: &str) -> Option<(&'static str, &'static str)> {
    let media_type = match name.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((media_type, if name == "board.css" { svg::STYLE } else { html::find(name)? }))
}
