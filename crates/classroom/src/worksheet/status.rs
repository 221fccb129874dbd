//! What Moodle's column Status says.
//!
//! In every language it is a few parts with ` - ` between them. Only two kinds of part hold a
//! number: a duration, and the date of an extension. So work with no duration is on time.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::text::words;

const DAY: u64 = 86_400;

/// The seconds in each unit, by its name.
static UNITS: LazyLock<BTreeMap<String, u64>> = LazyLock::new(|| {
    let mut units = BTreeMap::new();
    for line in include_str!("time_units.txt").lines().filter(|line| !line.starts_with('#')) {
        for (names, seconds) in line.split('|').skip(1).zip([365 * DAY, DAY, 3600, 60, 1]) {
            for name in words(names) {
                let other = units.insert(name, seconds);
                debug_assert!(other.is_none_or(|other| other == seconds), "{line}");
            }
        }
    }
    units
});

#[derive(Debug, PartialEq)]
pub(super) enum Lateness {
    /// The time since the deadline: 0 if on time.
    Seconds(u64),
    /// Late, by a time that cannot be read.
    Late,
    /// Perhaps late.
    Unread,
}

impl Lateness {
    pub fn seconds(&self) -> Option<i64> {
        match self {
            Self::Seconds(seconds) => i64::try_from(*seconds).ok(),
            Self::Late | Self::Unread => None,
        }
    }
}

/// Whether `cell` is put together as a status is.
pub(super) fn has_parts(cell: &str) -> bool {
    cell.contains(" - ") || cell.ends_with(" -")
}

/// Whether the work was saved but never submitted, in English, Spanish, German or French.
pub(super) fn is_draft(status: &str) -> bool {
    let drafts = ["draft", "borrador", "entwurf", "brouillon"];
    words(status).first().is_some_and(|first| drafts.contains(&&**first))
}

fn is_date(part: &str) -> bool {
    pattern!(r"\d{4}|\d:\d\d").is_match(part)
}

/// The part that tells of an extension, if there is one.
pub(super) fn extension(status: &str) -> Option<&str> {
    status.split(" - ").find(|part| is_date(part))
}

pub(super) fn lateness(status: &str) -> Lateness {
    let has_number = |part: &&str| part.contains(char::is_numeric);
    let durations: Vec<&str> =
        status.split(" - ").filter(has_number).filter(|part| !is_date(part)).collect();
    // Moodle writes neither of these, but a person who edits the worksheet may.
    let says = |word: &str| words(status).iter().any(|own| own == word);
    match durations[..] {
        [] if says("late") => Lateness::Late,
        [] if !words(status).is_empty() => Lateness::Seconds(0),
        [_] if says("early") => Lateness::Seconds(0),
        // A duration after a colon tells how long ago work was due that never came to Moodle.
        [duration] if !duration.contains([':', '：']) => {
            seconds_in(duration).map_or(Lateness::Unread, Lateness::Seconds)
        }
        _ => Lateness::Unread,
    }
}

/// The seconds in a duration such as `1 day 2 hours`.
fn seconds_in(duration: &str) -> Option<u64> {
    let text = words(duration).join(" ");
    let mut seconds = 0;
    let mut last_unit = u64::MAX;
    for part in pattern!(r"(\d+) ?([^\d ]*)").captures_iter(&text) {
        let unit = unit(&part[2]).filter(|&unit| unit < last_unit)?;
        seconds += u64::from(part[1].parse::<u32>().ok()?) * unit;
        last_unit = unit;
    }
    (seconds > 0).then_some(seconds)
}

fn unit(word: &str) -> Option<u64> {
    // Chinese, Japanese and Korean run on to the next word with no space.
    let runs_on = word.starts_with(|first| first >= '\u{4e00}');
    let as_start = || UNITS.iter().find(|(name, _)| runs_on && word.starts_with(*name));
    UNITS.get(word).or_else(|| as_start().map(|unit| unit.1)).copied()
}

#[cfg(test)]
mod tests {
    use super::DAY;
    use super::Lateness::{Late, Seconds, Unread};

    const HOUR: u64 = 3600;

    #[test]
    fn a_duration_is_read_in_any_language() {
        for (status, lateness) in [
            ("Submitted for grading", Seconds(0)),
            ("Submitted for grading - 3 days 2 hours late - Graded", Seconds(3 * DAY + 2 * HOUR)),
            ("Submitted for grading - 1 day late", Seconds(DAY)),
            ("Submitted for grading - 12 secs late", Seconds(12)),
            ("Submitted for grading - 2 days early", Seconds(0)),
            (
                "Submitted for grading - Extension granted until: Monday, 4 May 2026, 9:00 AM",
                Seconds(0),
            ),
            ("Enviado para calificar - 1 día 5 horas después", Seconds(DAY + 5 * HOUR)),
            ("Zur Bewertung abgegeben - 23 Stunden 59 Minuten später", Seconds(DAY - 60)),
            (
                "Remis pour évaluation - En retard de 2 jours 3 heures - Noté",
                Seconds(2 * DAY + 3 * HOUR),
            ),
            ("Remis pour évaluation - ", Seconds(0)),
            (
                "Ответы для оценки - Срок выполнения закончился 2 дн. 1 час назад",
                Seconds(2 * DAY + HOUR),
            ),
            ("已提交 - 1 天 2 小时之后", Seconds(DAY + 2 * HOUR)),
        ] {
            assert_eq!(super::lateness(status), lateness, "{status}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_never_on_time() {
        for (status, lateness) in [
            ("Submitted late", Late),
            ("", Unread),
            ("Đã nộp - Muộn 2 ngày 3 giờ", Unread),
            ("Submitted for grading - 3 hours 2 days late", Unread),
            ("No submission - Assignment is overdue by: 2 days", Unread),
        ] {
            assert_eq!(super::lateness(status), lateness, "{status}");
        }
    }
}
