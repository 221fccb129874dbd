//! The local server. `docs/page.md` lists its routes and limits.

mod guard;
mod http;
mod jobs;
mod program;
mod review;
mod routes;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use gridlab_messages::message;

use self::http::Handler;
use self::jobs::Jobs;
pub use self::program::{Assignment, Program};
pub use self::review::Review;
use self::routes::Routes;
use crate::error::CommandError;

/// How many ports after a busy one are tried, before the system is left to choose.
const NEXT_PORTS: u16 = 20;

pub struct Server {
    listener: TcpListener,
    port: u16,
    handler: Arc<dyn Handler>,
    /// The page to open, with any token.
    page: String,
}

impl Server {
    /// Listens on the loopback `port`, or on another if that is busy.
    pub fn bind(port: u16, program: Option<Arc<Program>>) -> Result<Self, CommandError> {
        let page = program.as_ref().map(|program| format!("program?token={}", program.token()));
        Self::listen(
            port,
            Arc::new(Routes { program, jobs: Jobs::default() }),
            page.unwrap_or_default(),
        )
    }

    /// The same for a teacher's `review`.
    pub fn for_review(port: u16, review: Review) -> Result<Self, CommandError> {
        let page = format!("?token={}", review.token.as_str());
        Self::listen(port, Arc::new(review), page)
    }

    fn listen(port: u16, handler: Arc<dyn Handler>, page: String) -> Result<Self, CommandError> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let near = (port..=port.saturating_add(NEXT_PORTS)).find_map(|port| bind(port).ok());
        let listener = near.map_or_else(|| bind(0), Ok).map_err(cannot_listen)?;
        let port = listener.local_addr().map_err(cannot_listen)?.port();
        Ok(Self { listener, port, handler, page })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The address to open.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}", self.port, self.page)
    }

    /// Serves until the process ends, or returns why it cannot.
    pub fn run(self) -> CommandError {
        let Err(error) = http::serve(self.listener, self.handler);
        cannot_listen(error)
    }
}

fn cannot_listen(error: std::io::Error) -> CommandError {
    CommandError::system(message!("server-cannot-listen", error = error.to_string()))
}
