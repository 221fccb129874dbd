//! A date and a time of day, as a teacher writes them.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

/// A time on a clock, whose offset from UTC may be known. Its text is RFC 3339's.
///
/// ```
/// use gridlab_course::Time;
///
/// let due: Time = "2027-02-12 23:59-04:00".parse().unwrap();
/// let handed_in: Time = "2027-02-13T04:00:00Z".parse().unwrap();
/// assert_eq!(handed_in.seconds_after(due), 60);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Time {
    clock: NaiveDateTime,
    offset: Option<FixedOffset>,
}

impl Time {
    /// What the class's own clocks show.
    pub fn on_clock(clock: NaiveDateTime) -> Self {
        Self { clock, offset: None }
    }

    /// The time in UTC at so many seconds after 1970 began.
    pub fn from_unix(seconds: i64) -> Option<Self> {
        let clock = DateTime::from_timestamp(seconds, 0)?.naive_utc();
        Some(Self { clock, offset: FixedOffset::east_opt(0) })
    }

    /// Whether it says how far it is from UTC, and so names one instant.
    pub fn has_offset(self) -> bool {
        self.offset.is_some()
    }

    /// So many seconds later, on the same clock.
    pub fn later_by(self, seconds: i64) -> Option<Self> {
        Some(Self {
            clock: self.clock.checked_add_signed(TimeDelta::try_seconds(seconds)?)?,
            ..self
        })
    }

    /// The later of the two.
    #[must_use]
    pub fn max(self, other: Self) -> Self {
        if other.seconds_after(self) > 0 { other } else { self }
    }

    /// The earlier of the two.
    #[must_use]
    pub fn min(self, other: Self) -> Self {
        if other.seconds_after(self) < 0 { other } else { self }
    }

    /// What puts any times in one order. One that has no offset counts as UTC.
    pub fn sort_key(self) -> i64 {
        let offset = self.offset.map_or(0, |offset| offset.local_minus_utc());
        self.clock.and_utc().timestamp() - i64::from(offset)
    }

    /// How long after `other` it is. If either has no offset, both are read off the same clock.
    pub fn seconds_after(self, other: Self) -> i64 {
        let shift = self
            .offset
            .zip(other.offset)
            .map_or(0, |(own, others)| i64::from(own.local_minus_utc() - others.local_minus_utc()));
        (self.clock - other.clock).num_seconds() - shift
    }
}

impl FromStr for Time {
    type Err = Message;

    /// The seconds and the offset may be left out. A day alone means its last second.
    fn from_str(text: &str) -> Result<Self, Message> {
        let form = pattern!(
            r"(?i)^(\d{4})-(\d\d?)-(\d\d?)(?:(?:T|\s+)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:(Z)|([-+])(\d\d)(?::?([0-5]\d))?)?)?$"
        );
        let found = form.captures(text.trim()).ok_or_else(|| message!("course-time-form"))?;
        let number = |index| found.get(index).and_then(|part| part.as_str().parse::<u32>().ok());
        let or_zero = |index| number(index).unwrap_or(0);
        let impossible = || message!("course-time-impossible");

        let day = NaiveDate::from_ymd_opt(or_zero(1) as i32, or_zero(2), or_zero(3));
        let time = match number(4) {
            Some(hour) => NaiveTime::from_hms_opt(hour, or_zero(5), or_zero(6)),
            None => NaiveTime::from_hms_opt(23, 59, 59),
        };
        let clock = day.zip(time).map(|(day, time)| day.and_time(time)).ok_or_else(impossible)?;
        let Some(sign) = found.get(7).or(found.get(8)) else { return Ok(Self::on_clock(clock)) };
        let seconds = (or_zero(9) * 3600 + or_zero(10) * 60) as i32;
        let east = if sign.as_str() == "-" { -seconds } else { seconds };
        Ok(Self { clock, offset: Some(FixedOffset::east_opt(east).ok_or_else(impossible)?) })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}T{}", self.clock.date(), self.clock.time())?;
        self.offset.map_or(Ok(()), |offset| write!(f, "{offset}"))
    }
}

impl TryFrom<String> for Time {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        text.parse()
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::Time;

    #[test]
    fn times_are_read_as_people_write_them() {
        for (text, read) in [
            ("2027-02-12T23:59:00-04:00", "2027-02-12T23:59:00-04:00"),
            ("2027-02-12 23:59 -0400", "2027-02-12T23:59:00-04:00"),
            ("2027-02-12t08:00:30.250z", "2027-02-12T08:00:30+00:00"),
            ("2027-2-3 9:05", "2027-02-03T09:05:00"),
            ("2027-02-12", "2027-02-12T23:59:59"),
        ] {
            assert_eq!(text.parse::<Time>().unwrap().to_string(), read);
        }
        for text in ["", "23:59", "12/02/2027", "2027-02-30", "2027-02-12 25:00", "2027-02-12Z"] {
            assert!(text.parse::<Time>().is_err(), "{text}");
        }
    }
}
