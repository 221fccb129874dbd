//! Which request goes where. The pages themselves are made by `gridlab_view::pages`.

use std::sync::Arc;
use std::time::Duration;

use gridlab_engine::Watch;
use gridlab_engine::checkers::Endgames;
use gridlab_messages::message;
use gridlab_view::pages::{Form, Links, Problem, Services, Status, Visit};
use hyper::{Method, StatusCode};
use serde_json::json;

use super::http::{Handler, Reply, Request};
use super::jobs::Jobs;
use super::program::Program;
use crate::error::Fault;
use crate::progress::Deadline;

pub struct Routes {
    pub program: Option<Arc<Program>>,
    pub jobs: Jobs,
}

impl Handler for Routes {
    fn answer(&self, request: &Request, watch: &dyn Watch) -> Reply {
        let name = request.uri().path().trim_matches('/');
        let form = Form::read(request.uri().query().unwrap_or_default());
        let job = form.text("job").unwrap_or_default();
        if name == "progress" {
            let [done, total] = self.jobs.progress(job);
            return Reply::json(&json!({ "done": done, "total": total }));
        }
        let visit = Visit {
            form: form.clone(),
            file: request.body(),
            services: &Machine {
                watch: &self.jobs.follow(job, watch),
                program: self.program.as_deref(),
                path: request.uri().path(),
            },
        };
        match (request.method(), name.strip_prefix("program/")) {
            (&Method::GET | &Method::HEAD, _) => get(name, &visit),
            (&Method::POST, Some(question)) => self.ask_program(question, &visit.form, watch),
            (&Method::POST, None) => post(name, &visit),
            _ => Reply::refusal(StatusCode::METHOD_NOT_ALLOWED, message!("server-bad-method")),
        }
    }
}

impl Routes {
    fn ask_program(&self, question: &str, form: &Form, watch: &dyn Watch) -> Reply {
        let token = form.text("token").unwrap_or_default();
        let Some(program) = self.program.as_ref().filter(|program| program.admits(token)) else {
            let why = message!("server-needs-token");
            return Reply::refusal(StatusCode::FORBIDDEN, why);
        };
        match program.answer(question, form, watch) {
            Ok(answer) => Reply::json(&answer),
            Err(error) if error.fault == Fault::Input => mistake(&error.into()),
            Err(error) => Reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, Problem::from(error)),
        }
    }
}

/// A whole page, or a file that pages need. None of them tells anything of the program.
fn get(name: &str, visit: &Visit) -> Reply {
    let asset = name.strip_prefix("assets/").and_then(gridlab_view::sheet::asset);
    if let Some((media_type, contents)) = asset {
        return Reply::new(media_type, contents);
    }
    if name == "alive" {
        return Reply::json(&json!({}));
    }
    let page = gridlab_view::pages::page(name, visit);
    let status = match page.status {
        Status::Shown => StatusCode::OK,
        Status::BadField => StatusCode::BAD_REQUEST,
        Status::NoSuchPage => StatusCode::NOT_FOUND,
    };
    Reply::html(page.html).with_status(status)
}

/// What an Explore page's script asks for.
fn post(name: &str, visit: &Visit) -> Reply {
    if !gridlab_view::pages::is_topic(name) {
        return Reply::refusal(StatusCode::NOT_FOUND, message!("server-no-page"));
    }
    match gridlab_view::pages::fragment(name, visit) {
        Ok(html) => Reply::json(&json!({ "html": html })),
        Err(problem) => mistake(&problem),
    }
}

/// A mistake that the page can show is an answer like any other.
fn mistake(problem: &Problem) -> Reply {
    Reply::json(&problem.to_json())
}

/// This computer, for the time of one request.
struct Machine<'a> {
    watch: &'a dyn Watch,
    program: Option<&'a Program>,
    path: &'a str,
}

impl Services for Machine<'_> {
    fn watch(&self) -> &dyn Watch {
        self.watch
    }

    fn timer(&self, time: Duration) -> Box<dyn Watch> {
        Box::new(Deadline::after(time))
    }

    fn seed(&self) -> u64 {
        gridlab_native::random_seed()
    }

    fn endgames(&self) -> Option<Arc<Endgames>> {
        crate::endgames::load(self.watch).map(Arc::new)
    }

    fn has_program(&self) -> bool {
        self.program.is_some()
    }

    fn withholds_formula(&self) -> bool {
        self.program.is_some_and(Program::withholds_formula)
    }

    fn links(&self) -> Links {
        let depth = self.path.matches('/').count().saturating_sub(1);
        let root = if depth == 0 { "./".into() } else { "../".repeat(depth) };
        Links::Served { root }
    }
}
