//! JSON that shows whether it has been changed since gridlab wrote it.

use gridlab_judge::fingerprint;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// `value`, with the fingerprint of its own text before it.
pub(super) fn seal(value: &impl Serialize) -> String {
    let body = serde_json::to_string(value).expect("plain data can be written");
    format!("{{\"sum\":\"{}\",\"body\":{body}}}", fingerprint([body.as_bytes()]))
}

/// What was sealed, unless `text` is damaged or of another form.
pub(super) fn unseal<T: DeserializeOwned>(text: &str) -> Option<T> {
    let (sum, rest) = text.strip_prefix("{\"sum\":\"")?.split_once("\",\"body\":")?;
    let body = rest.strip_suffix('}').filter(|body| fingerprint([body.as_bytes()]) == sum)?;
    serde_json::from_str(body).ok()
}
