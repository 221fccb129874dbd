use std::time::Duration;

use gridlab_messages::{Message, message};
use serde::Deserialize;

/// A number from `LOW` to `HIGH` thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Within<const LOW: u32, const HIGH: u32>(pub f64);

impl<const LOW: u32, const HIGH: u32> TryFrom<f64> for Within<LOW, HIGH> {
    type Error = Message;

    fn try_from(value: f64) -> Result<Self, Message> {
        let low = f64::from(LOW) / 1000.0;
        let high = f64::from(HIGH) / 1000.0;
        if (low..=high).contains(&value) {
            return Ok(Self(value));
        }
        let [value, low, high] = [value, low, high].map(|number| number.to_string());
        Err(message!("exercise-out-of-range", value, low, high))
    }
}

impl<const LOW: u32, const HIGH: u32> Within<LOW, HIGH> {
    pub fn seconds(self) -> Duration {
        Duration::from_secs_f64(self.0)
    }
}
