//! From a page's name to its HTML.

use std::collections::BTreeMap;

use crate::sheet::Sheet;
use gridlab_messages::message;
use serde_json::json;

use crate::pages::problem::Problem;
use crate::pages::visit::Visit;
use crate::pages::{author, exercises, front, teach, topics};

/// A whole HTML document.
pub struct Page {
    /// The page that was asked for, or else one that says what is wrong with the address.
    pub html: String,
    /// Which of those it is.
    pub status: Status,
}

/// Whether an address led to its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It did.
    Shown,
    /// A field has a value that the page cannot take.
    BadField,
    /// No page has this name.
    NoSuchPage,
}

/// The names of the Explore pages.
pub fn topic_names() -> impl Iterator<Item = &'static str> {
    topics::ALL.into_iter().map(|(name, _)| name)
}

/// Whether an Explore page has this name.
pub fn is_topic(name: &str) -> bool {
    topics::named(name).is_some()
}

/// The whole page: an Explore page, `program`, or the front page, whose name is empty.
pub fn page(name: &str, visit: &Visit) -> Page {
    let has_program = visit.services.has_program();
    let sheet = match name {
        "" => front::sheet(visit),
        "program" => Ok(Sheet::new("program", json!({ "has_program": has_program }))),
        _ => topic_sheet(name, visit),
    };
    let (sheet, status) = match sheet {
        Ok(sheet) => (sheet, Status::Shown),
        Err(problem) if is_topic(name) => (lost(name, &problem), Status::BadField),
        Err(problem) => (lost("", &problem), Status::NoSuchPage),
    };
    Page { html: sheet.with_links(visit.services.links()).page(), status }
}

/// Every page of the static site, by its file's name. Each Explore page shows its first position.
pub fn documents(visit: &Visit) -> Result<BTreeMap<String, String>, Problem> {
    let mut sheets = vec![("index", exercises::sheet(visit)?), ("lecture", front::sheet(visit)?)];
    sheets.push(("teach", teach::sheet()?));
    sheets.push(("author", author::sheet()));
    for name in topic_names() {
        sheets.push((name, topic_sheet(name, visit)?));
    }
    let document = |(name, sheet): (&str, Sheet)| {
        (format!("{name}.html"), sheet.with_links(visit.services.links()).page())
    };
    Ok(sheets.into_iter().map(document).collect())
}

/// The part of an Explore page that changes, after what `visit` says was done.
pub fn fragment(name: &str, visit: &Visit) -> Result<String, Problem> {
    Ok(topic_sheet(name, visit)?.with_links(visit.services.links()).fragment())
}

fn topic_sheet(name: &str, visit: &Visit) -> Result<Sheet, Problem> {
    let show = topics::named(name).ok_or_else(|| Problem::new(message!("pages-no-such-page")))?;
    Ok(show(visit)?.into_sheet(name))
}

fn lost(back: &str, problem: &Problem) -> Sheet {
    Sheet::new("lost", json!({ "back": back, "problem": problem.to_string() }))
}
