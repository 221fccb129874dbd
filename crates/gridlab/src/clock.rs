//! Times as the grading of a class counts them: in seconds since 1970.

use std::time::{SystemTime, UNIX_EPOCH};

pub fn now() -> u64 {
    seconds_since_1970(SystemTime::now())
}

pub fn seconds_since_1970(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}
