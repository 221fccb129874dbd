//! A teacher's key to Moodle's web services.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use gridlab_judge::Error;
use gridlab_messages::message;
use percent_encoding::percent_decode_str;

use crate::Address;

const MAX_BYTES: usize = 200;

/// A token. It can be neither printed nor stored.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    /// Reads a token, or the link that Moodle makes for its mobile app, which holds one.
    pub fn parse(text: &str, address: &Address) -> Result<Self, Error> {
        let text = text.trim();
        let token = match text.split_once("://token=") {
            Some((_, packed)) => in_link(packed).unwrap_or_default(),
            None => text.into(),
        };
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        let cause = if text.is_empty() {
            message!("moodle-no-token")
        } else if token.is_empty() || token.len() > MAX_BYTES || !token.chars().all(is_allowed) {
            message!("moodle-not-a-token")
        } else {
            return Ok(Self(token));
        };
        Err(Error::request(cause, message!("moodle-token-help", page = address.token_page())))
    }

    /// For a request to its own Moodle, and for nothing else.
    pub fn secret(&self) -> &str {
        &self.0
    }

    /// `text`, which came from outside, without the token.
    pub(crate) fn struck_from(&self, text: &str) -> String {
        text.replace(&self.0, "…")
    }
}

/// The link holds `SITE:::TOKEN` in base 64, and sometimes a third part.
fn in_link(packed: &str) -> Option<String> {
    let packed = percent_decode_str(packed).decode_utf8().ok()?;
    let parts = STANDARD_NO_PAD.decode(packed.trim_end_matches(['=', '/'])).ok()?;
    Some(String::from_utf8(parts).ok()?.split(":::").nth(1)?.into())
}

#[test]
fn a_token_is_read_alone_or_in_the_apps_link() {
    let address = Address::parse("https://example.edu/mod/assign/view.php?id=7").unwrap();
    let read = |text: &str| Token::parse(text, &address).ok().map(|token| token.0);
    let link = |parts: &str| {
        format!("moodlemobile://token={}", base64::engine::general_purpose::STANDARD.encode(parts))
    };
    for text in [" 0a1b\n".into(), link("site:::0a1b"), link("site:::0a1b:::private")] {
        assert_eq!(read(&text).as_deref(), Some("0a1b"));
    }
    for text in ["".into(), "my password".into(), link("0a1b"), "moodlemobile://token=!".into()] {
        assert_eq!(read(&text), None);
    }
}
