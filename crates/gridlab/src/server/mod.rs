//! The local server. `docs/page.md` lists its routes and limits.

mod guard;
mod http;
mod program;
mod routes;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

pub use self::program::{Assignment, Program};
use self::routes::Routes;
use crate::error::CommandError;

/// How many ports after a busy one are tried, before the system is left to choose.
const NEXT_PORTS: u16 = 20;

pub struct Server {
    listener: TcpListener,
    port: u16,
    routes: Routes,
}

impl Server {
    /// Listens on the loopback `port`, or on another if that is busy.
    pub fn bind(port: u16, program: Option<Arc<Program>>) -> Result<Self, CommandError> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let near = (port..=port.saturating_add(NEXT_PORTS)).find_map(|port| bind(port).ok());
        let listener = near.map_or_else(|| bind(0), Ok).map_err(cannot_listen)?;
        let port = listener.local_addr().map_err(cannot_listen)?.port();
        Ok(Self { listener, port, routes: Routes { program } })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The address to open: with a program, its page and its token.
    pub fn address(&self) -> String {
        let page = self
            .routes
            .program
            .as_ref()
            .map(|program| format!("program?token={}", program.token()));
        format!("http://127.0.0.1:{}/{}", self.port, page.unwrap_or_default())
    }

    /// Serves until the process ends, or returns why it cannot.
    pub fn run(self) -> CommandError {
        let Err(error) = http::serve(self.listener, Arc::new(self.routes));
        cannot_listen(error)
    }
}

fn cannot_listen(error: std::io::Error) -> CommandError {
    CommandError::system(format!("cannot listen on 127.0.0.1: {error}"))
}
