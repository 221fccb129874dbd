use std::time::Duration;

use serde::Deserialize;

/// A number from `LOW` to `HIGH` thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Within<const LOW: u32, const HIGH: u32>(pub f64);

impl<const LOW: u32, const HIGH: u32> TryFrom<f64> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        let low = f64::from(LOW) / 1000.0;
        let high = f64::from(HIGH) / 1000.0;
        let out_of_range = || format!("{value} is out of range: it must be from {low} to {high}");
        (low..=high).contains(&value).then_some(Self(value)).ok_or_else(out_of_range)
    }
}

impl<const LOW: u32, const HIGH: u32> Within<LOW, HIGH> {
    pub fn seconds(self) -> Duration {
        Duration::from_secs_f64(self.0)
    }
}
