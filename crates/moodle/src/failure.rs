//! What goes wrong between gridlab and Moodle, in words for a teacher.

use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde_json::Value;

use crate::{Address, Reply, Request};

/// The most of a server's or a client's own words that is quoted.
const QUOTED_CHARACTERS: usize = 300;

pub(crate) enum Failure {
    /// Moodle will not do this one thing. Others may still work.
    Refused(Message),
    /// Nothing more can be done now.
    Fatal(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Fatal(error)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(cause) => Self::request(cause, message!("moodle-refused-help")),
            Failure::Fatal(error) => error,
        }
    }
}

/// Sets a refusal apart, for work that can go on without the thing that was refused.
pub(crate) fn unless_fatal<T>(result: Result<T, Failure>) -> Result<Result<T, Message>, Error> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(Failure::Refused(why)) => Ok(Err(why)),
        Err(Failure::Fatal(error)) => Err(error),
    }
}

pub(crate) fn quoted(words: &str) -> String {
    let line = words.split_whitespace().collect::<Vec<_>>().join(" ");
    gridlab_text::printable(&gridlab_text::shorten(line.trim_end_matches('.'), QUOTED_CHARACTERS))
}

fn system(cause: Message, help: Message) -> Error {
    Error::System { cause, help: Some(help) }
}

pub(crate) fn switched_off(address: &Address) -> Error {
    system(message!("moodle-off", site = address.site()), message!("moodle-off-help"))
}

pub(crate) fn not_understood(address: &Address) -> Error {
    let cause = message!("moodle-not-understood", site = address.site());
    system(cause, message!("moodle-not-understood-help"))
}

/// The limits of a request, which its failure may name.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub max_bytes: u64,
    pub seconds: u64,
}

impl Limits {
    pub const CALL: Self = Self { max_bytes: 64 << 20, seconds: 120 };

    /// Allows for a line that carries 100 kB a second.
    pub fn for_file(bytes: u64) -> Self {
        Self { max_bytes: bytes + (1 << 20), seconds: Self::CALL.seconds + bytes / 100_000 }
    }

    pub fn on(self, url: &str, content_type: &str, body: Vec<u8>) -> Request {
        let Self { max_bytes, seconds } = self;
        let content_type = content_type.into();
        Request { url: url.into(), content_type, body, max_bytes, seconds, progress: (0, 0) }
    }

    /// The body of a reply that has the status 200.
    pub fn body(self, reply: Reply, address: &Address) -> Result<Vec<u8>, Failure> {
        let site = address.site();
        let again = message!("moodle-again-help");
        Err(match reply {
            Reply::Answered { status: 200, body } => return Ok(body),
            Reply::Answered { status: 300..400, .. } => {
                Failure::Refused(message!("moodle-redirected", site))
            }
            Reply::Answered { status: status @ (408 | 429 | 500..), .. } => {
                system(message!("moodle-status", site, status), again).into()
            }
            Reply::Answered { status, .. } => {
                Failure::Refused(message!("moodle-status", site, status))
            }
            Reply::TooLarge => Failure::Refused(message!(
                "moodle-too-large",
                site,
                megabytes = self.max_bytes >> 20
            )),
            Reply::TooSlow => {
                system(message!("moodle-too-slow", site, seconds = self.seconds), again).into()
            }
            Reply::Lost(cause) => {
                system(message!("moodle-lost", site, cause = quoted(&cause)), again).into()
            }
        })
    }
}

/// An error that Moodle sent in the place of a result.
pub(crate) struct Exception {
    pub code: String,
    pub words: String,
}

impl Exception {
    pub fn of(reply: &Value) -> Option<Self> {
        // An upload's reply is a list of files, each of which may have failed.
        let reply = reply.get(0).unwrap_or(reply);
        let text = |keys: &[&str]| keys.iter().find_map(|&key| reply.get(key)?.as_str());
        let code = text(&["errorcode", "errortype", "exception"])?.into();
        Some(Self { code, words: text(&["message", "error"]).unwrap_or_default().into() })
    }

    pub fn failure(&self, address: &Address) -> Failure {
        let site = address.site();
        let words = quoted(&self.words);
        let token_help = || message!("moodle-token-help", page = address.token_page());
        Failure::Fatal(match &*self.code {
            "invalidtoken" => Error::request(message!("moodle-bad-token", site), token_help()),
            "invalidlogin" => Error::request(message!("moodle-bad-login", site), token_help()),
            "enablewsdescription" | "servicenotavailable" => switched_off(address),
            "accessexception" => {
                system(message!("moodle-no-access", site), message!("moodle-no-access-help"))
            }
            "sitemaintenance" => {
                system(message!("moodle-maintenance", site), message!("moodle-again-help"))
            }
            "nopermissions" | "nopermission" | "requireloginerror" | "notingroup" => {
                return Failure::Refused(message!("moodle-no-right", words));
            }
            code => {
                return Failure::Refused(message!("moodle-refused", words, code = quoted(code)));
            }
        })
    }
}
