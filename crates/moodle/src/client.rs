//! Calls to one Moodle's web services.

use std::cell::RefCell;

use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::failure::{self, Exception, Failure, Limits, quoted};
use crate::{Address, Line, Reply, Token};

const FORM: &str = "application/x-www-form-urlencoded";
const SERVER: &str = "/webservice/rest/server.php";
const LOGIN: &str = "/login/token.php";
pub(crate) const SITE_INFO: &str = "core_webservice_get_site_info";
/// How often a call that changes nothing is tried, if its connection breaks.
pub(crate) const TRIES: usize = 3;

pub(crate) type Fields<'a> = &'a [(&'a str, String)];

/// An assignment's Moodle, as one teacher reaches it.
pub struct Moodle {
    pub(crate) line: Line,
    pub(crate) address: Address,
    pub(crate) token: Token,
    warnings: RefCell<Vec<Message>>,
}

impl Line {
    pub(crate) async fn post(
        &self,
        url: &str,
        fields: Fields<'_>,
        limits: Limits,
        tries: usize,
    ) -> Reply {
        let body = serde_urlencoded::to_string(fields).expect("pairs of text can be written");
        let send = || self.send(limits.on(url, FORM, body.clone().into_bytes()));
        for _ in 1..tries {
            match send().await {
                Reply::Lost(_) => {}
                reply => return reply,
            }
        }
        send().await
    }

    /// Gets a token with a password, on a site that has no single sign-on.
    pub async fn sign_in(
        &self,
        address: &Address,
        user: &str,
        password: &str,
    ) -> Result<Token, Error> {
        let fields = [
            ("username", user.into()),
            ("password", password.into()),
            ("service", "moodle_mobile_app".into()),
        ];
        let reply = self.ask_login(address, &fields).await?;
        if let Some(exception) = Exception::of(&reply) {
            return Err(exception.failure(address).into());
        }
        let token = reply["token"].as_str().ok_or_else(|| failure::not_understood(address))?;
        Token::parse(token, address)
    }

    async fn ask_login(&self, address: &Address, fields: Fields<'_>) -> Result<Value, Failure> {
        let reply = self.post(&format!("{}{LOGIN}", address.site()), fields, Limits::CALL, 1).await;
        json(&Limits::CALL.body(reply, address)?, address)
    }
}

fn json(body: &[u8], address: &Address) -> Result<Value, Failure> {
    // A stray mark at the start of one of a site's PHP files comes before every reply.
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    serde_json::from_slice(body).map_err(|_| failure::not_understood(address).into())
}

impl Moodle {
    /// The `token` will go to the site of `address` alone.
    pub fn new(line: Line, address: Address, token: Token) -> Self {
        Self { line, address, token, warnings: RefCell::default() }
    }

    /// Calls a `function` that changes nothing.
    pub(crate) async fn ask<T: DeserializeOwned>(
        &self,
        function: &str,
        fields: Fields<'_>,
    ) -> Result<T, Failure> {
        let reply = self.call(function, fields, TRIES).await?;
        for (code, words) in self.warnings_in(&reply) {
            match &*code {
                // These name other assignments of the course, which the teacher may not see.
                _ if function == "mod_assign_get_assignments" => {}
                "1" => return Err(Failure::Refused(message!("moodle-no-right", words))),
                // There are no submissions, grades or extensions yet.
                "3" => {}
                _ => self.warn(message!("moodle-warning", words)),
            }
        }
        serde_json::from_value(reply).map_err(|_| failure::not_understood(&self.address).into())
    }

    /// Calls a `function` that changes something, and so is never tried twice.
    pub(crate) async fn order(&self, function: &str, fields: Fields<'_>) -> Result<(), Failure> {
        let reply = self.call(function, fields, 1).await?;
        match self.warnings_in(&reply).pop() {
            Some((code, words)) => Err(Failure::Refused(message!("moodle-refused", words, code))),
            None => Ok(()),
        }
    }

    pub(crate) fn warn(&self, warning: Message) {
        let mut warnings = self.warnings.borrow_mut();
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    /// What the teacher should know of the calls since this was last asked.
    pub(crate) fn take_warnings(&self) -> Vec<Message> {
        self.warnings.take()
    }

    fn warnings_in(&self, reply: &Value) -> Vec<(String, String)> {
        let list = reply.get("warnings").unwrap_or(reply).as_array().into_iter().flatten();
        let text =
            |value: &Value| quoted(&self.token.struck_from(value.as_str().unwrap_or_default()));
        list.filter_map(|warning| {
            Some((text(warning.get("warningcode")?), text(&warning["message"])))
        })
        .collect()
    }

    async fn call(
        &self,
        function: &str,
        fields: Fields<'_>,
        tries: usize,
    ) -> Result<Value, Failure> {
        let reply = self.post_call(function, fields, tries).await;
        // A Moodle without web services sends a bare 403, which a browser hides from a page.
        match &reply {
            Reply::Answered { status: 403, body } if body.is_empty() => {
                return Err(failure::switched_off(&self.address).into());
            }
            Reply::Lost(_) if function == SITE_INFO && self.is_switched_off().await => {
                return Err(failure::switched_off(&self.address).into());
            }
            _ => {}
        }
        self.result(&Limits::CALL.body(reply, &self.address)?).await
    }

    async fn post_call(&self, function: &str, fields: Fields<'_>, tries: usize) -> Reply {
        // Texts come as they are stored, so that a comment can be sent back unchanged.
        let common = [
            ("wstoken", self.token.secret().into()),
            ("wsfunction", function.into()),
            ("moodlewsrestformat", "json".into()),
            ("moodlewssettingraw", "1".into()),
            ("moodlewssettingfileurl", "0".into()),
        ];
        let url = format!("{}{SERVER}", self.address.site());
        self.line.post(&url, &[&common, fields].concat(), Limits::CALL, tries).await
    }

    /// The JSON in `body`, unless it tells of an error.
    pub(crate) async fn result(&self, body: &[u8]) -> Result<Value, Failure> {
        let reply = json(body, &self.address)?;
        let Some(mut exception) = Exception::of(&reply) else { return Ok(reply) };
        // Moodle says no more than this of an expired token, but deletes it at once.
        if exception.code == "accessexception"
            && let Reply::Answered { body, .. } = self.post_call(SITE_INFO, &[], 1).await
        {
            let Ok(again) = json(&body, &self.address) else {
                return Err(exception.failure(&self.address));
            };
            match Exception::of(&again) {
                Some(other) => exception = other,
                // The token is good, but its service lacks this one function.
                None => return Err(Failure::Refused(message!("moodle-not-in-service"))),
            }
        }
        let Exception { code, words } = &exception;
        let [code, words] = [code, words].map(|text| self.token.struck_from(text));
        Err(Exception { code, words }.failure(&self.address))
    }

    async fn is_switched_off(&self) -> bool {
        let reply = self.line.ask_login(&self.address, &[("appsitecheck", "1".into())]).await;
        let exception = reply.ok().as_ref().and_then(Exception::of);
        exception.is_some_and(|exception| exception.code == "enablewsdescription")
    }
}
