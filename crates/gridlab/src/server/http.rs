//! HTTP, within limits of size and time. Nothing here knows what the pages are.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gridlab_engine::Watch;
use gridlab_messages::{Locale, message};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::{Response, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::sync::Semaphore;

use super::guard;
use crate::progress::Deadline;

const MAX_HEAD_BYTES: usize = 128 << 10;
const MAX_BODY_BYTES: usize = 16 << 20;
const MAX_CONNECTIONS: usize = 128;
const MAX_WORKERS: usize = 16;
/// For a request's head, and again for its body.
const READ_TIME: Duration = Duration::from_secs(10);
const WORK_TIME: Duration = Duration::from_secs(30);

const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
                      frame-src blob:; object-src blob:; base-uri 'none'; form-action 'self'; \
                      frame-ancestors 'none'";

pub type Request = hyper::Request<Bytes>;

pub struct Reply {
    status: StatusCode,
    media_type: &'static str,
    body: Bytes,
}

impl Reply {
    pub fn new(media_type: &'static str, body: impl Into<Bytes>) -> Self {
        Self { status: StatusCode::OK, media_type, body: body.into() }
    }

    pub fn html(page: String) -> Self {
        Self::new("text/html; charset=utf-8", page)
    }

    pub fn json(value: &serde_json::Value) -> Self {
        Self::new("application/json", value.to_string())
    }

    pub fn refusal(status: StatusCode, why: impl std::fmt::Display) -> Self {
        Self::new("text/plain; charset=utf-8", format!("{why}\n")).with_status(status)
    }

    pub fn with_status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    fn into_response(self) -> Response<Full<Bytes>> {
        Response::builder()
            .status(self.status)
            .header(header::CONTENT_TYPE, self.media_type)
            .header(header::CACHE_CONTROL, "no-store")
            .header(header::CONTENT_SECURITY_POLICY, POLICY)
            .header(header::REFERRER_POLICY, "same-origin")
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
            .body(Full::new(self.body))
            .expect("the headers are valid")
    }
}

/// Answers requests on threads that may block. The watch cancels once nobody waits for the answer.
pub trait Handler: Send + Sync + 'static {
    fn answer(&self, request: &Request, watch: &dyn Watch) -> Reply;
}

/// Serves until the process ends, unless it cannot begin.
pub fn serve(listener: std::net::TcpListener, handler: Arc<dyn Handler>) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().max_blocking_threads(MAX_WORKERS).build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        loop {
            let place = places.clone().acquire_owned().await;
            let Ok((stream, _)) = listener.accept().await else {
                // Out of file handles, most likely, which passes.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let handler = handler.clone();
            tokio::spawn(async move {
                converse(stream, handler).await;
                drop(place);
            });
        }
    })
}

async fn converse(stream: tokio::net::TcpStream, handler: Arc<dyn Handler>) {
    let service = hyper::service::service_fn(|request| async {
        let reply = respond(request, handler.clone()).await.unwrap_or_else(|refusal| refusal);
        Ok::<_, Infallible>(reply.into_response())
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(READ_TIME).max_buf_size(MAX_HEAD_BYTES);
    // A connection that breaks is its client's affair.
    let _ = stream.set_nodelay(true);
    let _ = http.serve_connection(TokioIo::new(stream), service).await;
}

async fn respond(
    request: hyper::Request<Incoming>,
    handler: Arc<dyn Handler>,
) -> Result<Reply, Reply> {
    guard::check(request.headers()).map_err(|why| Reply::refusal(StatusCode::FORBIDDEN, why))?;
    let (head, body) = request.into_parts();
    let request = Request::from_parts(head, read(body).await?);

    // When the client hangs up, this future is dropped, and `waiting` with it.
    let waiting = Waiting(Arc::default());
    let patience = Patience { left: waiting.0.clone(), deadline: Deadline::after(WORK_TIME) };
    let work = tokio::task::spawn_blocking(move || {
        locale_of(&request).scope(|| handler.answer(&request, &patience))
    });
    let fault = message!("server-failed");
    work.await.map_err(|_| Reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, fault))
}

/// The locale that the page's switch asks for, or else the command's.
fn locale_of(request: &Request) -> Locale {
    let cookies = request.headers().get(header::COOKIE).and_then(|cookies| cookies.to_str().ok());
    let mut cookies = cookies.unwrap_or_default().split(';');
    let asked = cookies.find_map(|cookie| cookie.trim().strip_prefix("gridlab-locale="));
    asked.and_then(Locale::closest).unwrap_or_else(Locale::current)
}

async fn read(body: Incoming) -> Result<Bytes, Reply> {
    let too_large = || {
        let why = message!("server-body-too-large", mebibytes = MAX_BODY_BYTES >> 20);
        Reply::refusal(StatusCode::PAYLOAD_TOO_LARGE, why)
    };
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(READ_TIME, Limited::new(body, MAX_BODY_BYTES).collect()).await {
        Ok(whole) => Ok(whole.map_err(|_| too_large())?.to_bytes()),
        Err(_) => Err(Reply::refusal(StatusCode::REQUEST_TIMEOUT, message!("server-too-slow"))),
    }
}

struct Waiting(Arc<AtomicBool>);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

struct Patience {
    left: Arc<AtomicBool>,
    deadline: Deadline,
}

impl Watch for Patience {
    fn cancelled(&self) -> bool {
        self.left.load(Ordering::Relaxed) || self.deadline.cancelled()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::{TcpListener, TcpStream};
    use std::sync::mpsc::{Sender, channel};

    use super::*;

    struct Endless(Sender<&'static str>);

    impl Handler for Endless {
        fn answer(&self, _: &Request, watch: &dyn Watch) -> Reply {
            self.0.send("started").unwrap();
            while !watch.cancelled() {
                std::thread::sleep(Duration::from_millis(5));
            }
            self.0.send("cancelled").unwrap();
            Reply::html(String::new())
        }
    }

    #[test]
    fn work_is_cancelled_when_its_client_leaves() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let (sender, news) = channel();
        std::thread::spawn(move || serve(listener, Arc::new(Endless(sender))));

        client.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        assert_eq!(news.recv(), Ok("started"));
        assert!(news.try_recv().is_err());
        drop(client);
        assert_eq!(news.recv_timeout(WORK_TIME / 2), Ok("cancelled"));
    }
}
