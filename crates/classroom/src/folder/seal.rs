//! JSON that shows whether it has been changed since gridlab wrote it.

use gridlab_judge::fingerprint;
use gridlab_messages::as_data;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::state_file;
use crate::storage::Storage;

/// `value`, with the fingerprint of its own text before it. Its messages are not yet worded.
pub(super) fn seal(value: &impl Serialize) -> String {
    let body = as_data(|| serde_json::to_string(value)).expect("plain data can be written");
    format!("{{\"sum\":\"{}\",\"body\":{body}}}", fingerprint([body.as_bytes()]))
}

/// What was sealed under `name`, unless it is missing, damaged or of another form.
pub(crate) fn read_sealed<T: DeserializeOwned>(storage: &dyn Storage, name: &str) -> Option<T> {
    let text = String::from_utf8(storage.read(&state_file(name)).ok()?).ok()?;
    let (sum, rest) = text.strip_prefix("{\"sum\":\"")?.split_once("\",\"body\":")?;
    let body = rest.strip_suffix('}').filter(|body| fingerprint([body.as_bytes()]) == sum)?;
    serde_json::from_str(body).ok()
}
