//! Work that waits for a network, as steps: a terminal blocks for each reply, and a page awaits it.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// A POST. It follows no redirect, and carries no cookie. Its body may hold a token.
pub struct Request {
    /// Never with a token in it.
    pub url: String,
    /// The body's `Content-Type`.
    pub content_type: String,
    /// What to send.
    pub body: Vec<u8>,
    /// The longest reply that is read.
    pub max_bytes: u64,
    /// How long the whole exchange may take.
    pub seconds: u64,
    /// How much of the work is done, and how much there is.
    pub progress: (u64, u64),
}

/// What came of a [`Request`].
pub enum Reply {
    /// The server answered.
    Answered {
        /// HTTP's.
        status: u16,
        /// All of it.
        body: Vec<u8>,
    },
    /// The answer was longer than allowed.
    TooLarge,
    /// It took longer than allowed.
    TooSlow,
    /// The connection failed or broke, in the client's words.
    Lost(String),
}

/// Where a [`Talk`] stands.
pub enum Step<T> {
    /// It waits for the reply to this.
    Ask(Request),
    /// It is over.
    Done(T),
}

#[derive(Default)]
struct Mailbox {
    request: RefCell<Option<Request>>,
    reply: RefCell<Option<Reply>>,
    progress: Cell<(u64, u64)>,
}

/// How the work inside a [`Talk`] reaches its caller.
#[derive(Clone, Default)]
pub struct Line(Rc<Mailbox>);

impl Line {
    pub(crate) async fn send(&self, request: Request) -> Reply {
        self.0.request.replace(Some(Request { progress: self.0.progress.get(), ..request }));
        poll_fn(|_| self.0.reply.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    pub(crate) fn tell_progress(&self, done: usize, total: usize) {
        self.0.progress.set((done as u64, total as u64));
    }
}

/// Some work with Moodle, under way. Dropping it at any step is as safe as a broken connection.
pub struct Talk<'a, T> {
    line: Line,
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
}

impl<'a, T> Talk<'a, T> {
    /// The `work` may wait for nothing but its line.
    pub fn new(work: impl AsyncFnOnce(Line) -> T + 'a) -> Self {
        let line = Line::default();
        let own = line.clone();
        Self { line, work: Box::pin(async move { work(own).await }) }
    }

    /// Goes on, with the `reply` to the last request if there was one.
    pub fn resume(&mut self, reply: Option<Reply>) -> Step<T> {
        self.line.0.reply.replace(reply);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(value) => Step::Done(value),
            Poll::Pending => Step::Ask(self.line.0.request.take().expect("only a request waits")),
        }
    }

    /// Takes it to its end with a client that blocks.
    pub fn finish(mut self, mut send: impl FnMut(Request) -> Reply) -> T {
        let mut reply = None;
        loop {
            match self.resume(reply) {
                Step::Ask(request) => reply = Some(send(request)),
                Step::Done(value) => return value,
            }
        }
    }
}
