//! Talks with Moodle, a request at a time. `site/teach/moodle-talk.js` carries each one.
//!
//! The token lives here only as long as a talk, and goes into no file.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use gridlab_classroom::{Adjustments, Class, Folder, Storage, writing};
use gridlab_judge::Error;
use gridlab_messages::message;
use gridlab_moodle::{
    Address, Graded, Line, Moodle, Plan, Reading, Reply, Section, Status, Step, Talk, Token, fetch,
};
use gridlab_view::classroom;
use serde::Deserialize;
use serde_json::{Value, json};

use super::shelf::Shelf;
use crate::problem::Problem;

/// The file in which a request's body is handed over. The page discards it before anything is kept.
const BODY: &str = "request";

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "kebab-case")]
pub(crate) enum Task {
    /// Checks an address, and says where its token is got.
    Locate {
        address: String,
    },
    /// Gives a token for a password.
    SignIn {
        address: String,
        user: String,
        password: String,
    },
    /// Reads an assignment into the inbox.
    Fetch {
        address: String,
        token: String,
    },
    /// Says what publishing would change.
    Plan {
        token: String,
        anyway: Vec<String>,
        now: u64,
    },
    /// Sends the last plan.
    Send {
        token: String,
        now: u64,
    },
    /// Goes on with the reply that comes with the request.
    Answered {
        status: u16,
    },
    TooLarge,
    TooSlow,
    Lost {
        cause: String,
    },
    /// Drops the talk, and its token with it.
    Stop,
}

#[derive(Default)]
pub(crate) struct Desk {
    talk: Option<Talk<'static, Result<Value, Error>>>,
    /// What the teacher was last shown.
    plan: Rc<RefCell<Option<Plan>>>,
}

impl Desk {
    /// Gives `{"ask": request}`, `{"done": value}` or `{"failed": problem}`. A failure is a value,
    /// since the page keeps nothing of a step that is an error.
    pub(super) fn take(&mut self, task: Task, bytes: &[u8], files: &Shelf) -> Value {
        let step = match task {
            Task::Answered { status } => {
                self.resume(Reply::Answered { status, body: bytes.into() })
            }
            Task::TooLarge => self.resume(Reply::TooLarge),
            Task::TooSlow => self.resume(Reply::TooSlow),
            Task::Lost { cause } => self.resume(Reply::Lost(cause)),
            task => {
                let plan = self.plan.clone();
                let files = *files;
                let work = async move |line| perform(task, line, files, &plan).await;
                self.talk.insert(Talk::new(work)).resume(None)
            }
        };
        let outcome = match step {
            Step::Done(done) => {
                self.talk = None;
                done.map(|value| json!({ "done": value }))
            }
            Step::Ask(request) => {
                let saved = files.replace(BODY, &mut |file| file.write_all(&request.body));
                saved.map_err(writing(BODY.as_ref())).map(|()| {
                    json!({ "ask": {
                        "url": request.url,
                        "type": request.content_type,
                        "maxBytes": request.max_bytes,
                        "seconds": request.seconds,
                        "progress": request.progress,
                    }})
                })
            }
        };
        outcome.unwrap_or_else(|error| {
            let is_refusal = matches!(error, Error::Request { .. });
            json!({ "isRefusal": is_refusal, "failed": Problem::from(error) })
        })
    }

    fn resume(&mut self, reply: Reply) -> Step<Result<Value, Error>> {
        self.talk.as_mut().expect("the page begins a talk first").resume(Some(reply))
    }
}

async fn perform(
    task: Task,
    line: Line,
    files: Shelf,
    shown: &RefCell<Option<Plan>>,
) -> Result<Value, Error> {
    let folder = Folder::new(files.within(super::OUTPUT));
    let connect = |address: &Address, token: &str| {
        Ok::<_, Error>(Moodle::new(line.clone(), address.clone(), Token::parse(token, address)?))
    };
    Ok(match task {
        Task::Locate { address } => describe(&Address::parse(&address)?),
        Task::SignIn { address, user, password } => {
            json!(line.sign_in(&Address::parse(&address)?, &user, &password).await?.secret())
        }
        Task::Fetch { address, token } => {
            let inbox = inbox(&files);
            let reading = fetch(&connect(&Address::parse(&address)?, &token)?, &inbox).await?;
            json!(reading.download(&inbox)?.count())
        }
        Task::Plan { token, anyway, now } => {
            let class = graded(&folder, now)?;
            let plan = Plan::make(&connect(class.address(), &token)?, &class, &anyway).await?;
            let page = page_of(&plan, None);
            shown.replace(Some(plan));
            page
        }
        Task::Send { token, now } => {
            let class = graded(&folder, now)?;
            let mut plan = shown.take().expect("the page shows a plan first");
            let sent = plan.send(&connect(class.address(), &token)?, &class).await;
            page_of(&plan, sent.err())
        }
        _ => Value::Null,
    })
}

/// Where an assignment's files wait to be graded.
pub(super) fn inbox(files: &Shelf) -> Arc<Folder> {
    Arc::new(Folder::new(files.within("moodle")))
}

/// What was last fetched, unless another tab has since fetched another assignment.
pub(super) fn fetched(inbox: &Folder, address: &str) -> Result<Reading, Error> {
    let address = Address::parse(address)?;
    let reading = Reading::fetched_into(inbox).filter(|reading| reading.address == address);
    reading.ok_or_else(|| {
        Error::request(message!("moodle-not-fetched"), message!("moodle-not-fetched-help"))
    })
}

fn describe(address: &Address) -> Value {
    json!({ "address": address, "site": address.site(), "tokenPage": address.token_page() })
}

/// The assignment that the `class` in `folder` is from, if it is from Moodle.
pub(super) fn source_of(class: &Class, folder: &Folder) -> Option<Value> {
    Reading::of_class(class, folder).ok().map(|reading| describe(&reading.address))
}

fn graded(folder: &Folder, now: u64) -> Result<Graded<'_>, Error> {
    let class = Class::kept_in(folder.storage())?;
    let reading = Reading::of_class(&class, folder)?;
    let (grades, _) = classroom::publish(&class, &Adjustments::read(folder)?, folder, now)?;
    Ok(Graded::new(&class, reading, grades, folder, classroom::feedback))
}

fn page_of(plan: &Plan, error: Option<Error>) -> Value {
    json!({
        "title": message!("moodle-plan-title", title = &plan.title, site = plan.address.site()),
        "sections": Section::of(&plan.students),
        "notes": plan.notes,
        "due": plan.count(Status::Send),
        "problem": error.map(Problem::from),
    })
}
