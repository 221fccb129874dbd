//! The routes of `gridlab review`. Each request opens the output folder anew, so a spreadsheet and
//! `gridlab grade` may work on it in between.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use gridlab_classroom::Edit;
use gridlab_engine::Watch;
use gridlab_messages::message;
use gridlab_view::classroom;
use gridlab_view::pages::{Form, Problem};
use hyper::{Method, StatusCode};

use super::guard::Token;
use super::http::{Handler, Reply, Request};
use crate::clock;
use crate::disk::reopen_output;
use crate::error::{CommandError, Fault};

pub struct Review {
    /// Locked, since only one request at a time may have the folder open.
    folder: Mutex<PathBuf>,
    /// The only students who are shown and changed.
    section: Option<String>,
    pub(super) token: Token,
}

impl Review {
    /// Fails now if the page could not be shown.
    pub fn of(folder: &Path, section: Option<String>) -> Result<Self, CommandError> {
        page(folder, 0, section.as_deref())?;
        Ok(Self { folder: Mutex::new(folder.into()), section, token: Token::new()? })
    }
}

impl Handler for Review {
    fn answer(&self, request: &Request, _watch: &dyn Watch) -> Reply {
        let path = request.uri().path();
        match path {
            "/review.js" => {
                return Reply::new("text/javascript; charset=utf-8", classroom::review_script());
            }
            "/favicon.ico" => {
                return Reply::new("image/x-icon", "").with_status(StatusCode::NO_CONTENT);
            }
            _ => {}
        }
        let form = Form::read(request.uri().query().unwrap_or_default());
        if !self.token.matches(form.text("token").unwrap_or_default()) {
            return Reply::refusal(StatusCode::FORBIDDEN, message!("review-needs-token"));
        }
        let folder = self.folder.lock().unwrap_or_else(PoisonError::into_inner);
        let index = form.text("student").and_then(|index| index.parse().ok()).unwrap_or(0);
        let section = self.section.as_deref();
        let reply = match (request.method(), path) {
            (&Method::GET | &Method::HEAD, "/") => page(&folder, index, section).map(Reply::html),
            (&Method::POST, "/edit") => edit(&folder, request.body(), section)
                .map(|answer| Reply::json(&serde_json::json!(answer))),
            _ => return Reply::refusal(StatusCode::NOT_FOUND, message!("server-no-page")),
        };
        reply.unwrap_or_else(|error| {
            let status = match error.fault {
                Fault::Input => StatusCode::BAD_REQUEST,
                _ => StatusCode::INTERNAL_SERVER_ERROR,
            };
            Reply::refusal(status, Problem::from(error).message())
        })
    }
}

fn page(path: &Path, index: usize, section: Option<&str>) -> Result<String, CommandError> {
    Ok(classroom::review_page(&reopen_output(path)?, index, section)?)
}

fn edit(
    path: &Path,
    body: &[u8],
    section: Option<&str>,
) -> Result<classroom::Receipt, CommandError> {
    let edit: Edit = serde_json::from_slice(body).map_err(|error| {
        CommandError::input(message!("review-bad-change", error = error.to_string()))
    })?;
    let edit = Edit { section: section.map(String::from), ..edit };
    Ok(classroom::save_edit(&reopen_output(path)?, &edit, clock::now())?)
}
