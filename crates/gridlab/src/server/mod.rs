//! The local server. `docs/page.md` lists its routes and limits.

mod form;
mod front;
mod guard;
mod http;
mod program;
mod topics;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use gridlab_engine::Watch;
use gridlab_view::site::{self, Sheet};
use hyper::{Method, StatusCode};
use serde_json::{Value, json};

use self::form::Form;
use self::http::{Handler, Reply, Request};
pub use self::program::{Assignment, Program};
use self::topics::Ask;
use crate::error::{CommandError, Fault};

/// How many ports after a busy one are tried, before the system is left to choose.
const NEXT_PORTS: u16 = 20;

pub struct Server {
    listener: TcpListener,
    port: u16,
    site: Site,
}

struct Site {
    program: Option<Arc<Program>>,
}

impl Server {
    /// Listens on the loopback `port`, or on another if that is busy.
    pub fn bind(port: u16, program: Option<Arc<Program>>) -> Result<Self, CommandError> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let near = (port..=port.saturating_add(NEXT_PORTS)).find_map(|port| bind(port).ok());
        let listener = near.map_or_else(|| bind(0), Ok).map_err(cannot_listen)?;
        let port = listener.local_addr().map_err(cannot_listen)?.port();
        Ok(Self { listener, port, site: Site { program } })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The address to open: with a program, its page and its token.
    pub fn address(&self) -> String {
        let page = self.site.program.as_ref().map(|it| format!("program?token={}", it.token()));
        format!("http://127.0.0.1:{}/{}", self.port, page.unwrap_or_default())
    }

    /// Serves until the process ends, or returns why it cannot.
    pub fn run(self) -> CommandError {
        let Err(error) = http::serve(self.listener, Arc::new(self.site));
        cannot_listen(error)
    }
}

fn cannot_listen(error: std::io::Error) -> CommandError {
    CommandError::system(format!("cannot listen on 127.0.0.1: {error}"))
}

impl Handler for Site {
    fn answer(&self, request: &Request, watch: &dyn Watch) -> Reply {
        let name = request.uri().path().trim_matches('/');
        let form = Form::read(request.uri().query().unwrap_or_default());
        let ask = Ask { form, file: request.body(), watch, has_program: self.program.is_some() };
        match *request.method() {
            Method::GET | Method::HEAD => get(name, &ask),
            Method::POST => self.post(name, &ask),
            _ => Reply::refusal(StatusCode::METHOD_NOT_ALLOWED, "gridlab takes GET and POST."),
        }
    }
}

/// A whole page, or a file that pages need. None of them tells anything of the program.
fn get(name: &str, ask: &Ask) -> Reply {
    if let Some((media_type, contents)) = name.strip_prefix("page/").and_then(site::asset) {
        return Reply::new(media_type, contents);
    }
    let sheet = match (name, topics::named(name)) {
        ("alive", _) => return Reply::json(&json!({})),
        ("", _) => front::sheet(ask),
        ("program", _) => Ok(Sheet::new("program", json!({ "has_program": ask.has_program }))),
        (_, Some(topic)) => topic(ask).map(|sight| sight.into_sheet(name)),
        (_, None) => {
            let error = CommandError::input("there is no such page");
            return lost("", &error).with_status(StatusCode::NOT_FOUND);
        }
    };
    match sheet {
        Ok(sheet) => Reply::html(sheet.page()),
        Err(error) => lost(name, &error).with_status(StatusCode::BAD_REQUEST),
    }
}

fn lost(page: &str, error: &CommandError) -> Reply {
    Reply::html(Sheet::new("lost", json!({ "back": page, "problem": sentence(error) })).page())
}

impl Site {
    /// What a page's script asks for. A mistake that the page can show is an answer like any other.
    fn post(&self, name: &str, ask: &Ask) -> Reply {
        let answer = match (name.strip_prefix("program/"), topics::named(name)) {
            (Some(question), _) => {
                let token = ask.form.text("token").unwrap_or_default();
                let Some(program) = self.program.as_ref().filter(|it| it.admits(token)) else {
                    let why = "Open the address that gridlab serve printed: it holds the token.";
                    return Reply::refusal(StatusCode::FORBIDDEN, why);
                };
                program.answer(question, ask)
            }
            (_, Some(topic)) => {
                topic(ask).map(|sight| json!({ "html": sight.into_sheet(name).fragment() }))
            }
            _ => return Reply::refusal(StatusCode::NOT_FOUND, "There is no such page."),
        };
        match answer {
            Ok(answer) => Reply::json(&answer),
            Err(error) if error.fault == Fault::Input => {
                Reply::json(&json!({ "problem": sentence(&error) }))
            }
            Err(error) => Reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, &sentence(&error)),
        }
    }
}

/// A failure as a page says it: the place, the cause, and what would work.
fn sentence(error: &CommandError) -> String {
    let error = &error.to_json()["error"];
    let place = error["file"].as_str().map(|file| format!("{file}, line {}: ", error["line"]));
    let cause = place.unwrap_or_default() + error["message"].as_str().unwrap_or_default();
    match &error["help"] {
        Value::String(help) => format!("{} {}", stated(&cause), stated(help)),
        _ => stated(&cause),
    }
}

/// With a capital and a full stop. A name such as `c3` or `main.py` keeps its case.
fn stated(text: &str) -> String {
    let word = text.split([' ', ':', ',']).next().unwrap_or_default();
    let is_word = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let (first, rest) = text.split_at(usize::from(is_word));
    let stop = if text.ends_with(['.', '?']) { "" } else { "." };
    format!("{}{rest}{stop}", first.to_uppercase())
}
