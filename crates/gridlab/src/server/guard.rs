//! Keeps other web sites, and the machine's other users, away from the server and the program.

use gridlab_messages::{Message, message};
use hyper::HeaderMap;

use crate::error::CommandError;

/// Refuses a request that names another host, or that another site's page has made.
pub fn check(headers: &HeaderMap) -> Result<(), Message> {
    let header = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or("?"));
    let host = header("host").unwrap_or_default();
    // Any port will do, as a tunnel may change it. It is the name that another site could own.
    let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
    let is_ours = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    if !is_ours || port.parse::<u16>().is_err() {
        return Err(message!("server-foreign-host"));
    }
    let foreign_origin =
        header("origin").is_some_and(|origin| origin.strip_prefix("http://") != Some(host));
    // A link in a course's notes may lead here; an image or a script there may not load from here.
    let embedded = matches!(header("sec-fetch-site"), Some("cross-site" | "same-site"))
        && header("sec-fetch-dest") != Some("document");
    if foreign_origin || embedded { Err(message!("server-foreign-page")) } else { Ok(()) }
}

/// The secret in the printed address. A new one is made at every start.
pub struct Token(String);

impl Token {
    pub fn new() -> Result<Self, CommandError> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| {
            CommandError::system(message!("server-no-token", error = error.to_string()))
        })?;
        Ok(Self(format!("{:032x}", u128::from_le_bytes(bytes))))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Takes as long for a near miss as for a far one.
    pub fn matches(&self, given: &str) -> bool {
        let differences = self.0.bytes().zip(given.bytes()).fold(0, |sum, (a, b)| sum | (a ^ b));
        given.len() == self.0.len() && differences == 0
    }
}
