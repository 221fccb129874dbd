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
    /// The days begun since the deadline: 0 if on time.
    Days(u32),
    /// Late, by a time that cannot be read.
    Late,
    /// Perhaps late.
    Unread,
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

pub(super) fn lateness(status: &str) -> Lateness {
    let is_date = |part: &str| pattern!(r"\d{4}|\d:\d\d").is_match(part);
    let has_number = |part: &&str| part.contains(char::is_numeric);
    let durations: Vec<&str> =
        status.split(" - ").filter(has_number).filter(|part| !is_date(part)).collect();
    // Moodle writes neither of these, but a person who edits the worksheet may.
    let says = |word: &str| words(status).iter().any(|own| own == word);
    match durations[..] {
        [] if says("late") => Lateness::Late,
        [] if !words(status).is_empty() => Lateness::Days(0),
        [_] if says("early") => Lateness::Days(0),
        // A duration after a colon tells how long ago work was due that never came to Moodle.
        [duration] if !duration.contains([':', '：']) => {
            days_in(duration).map_or(Lateness::Unread, Lateness::Days)
        }
        _ => Lateness::Unread,
    }
}

/// The days begun in a duration such as `1 day 2 hours`.
fn days_in(duration: &str) -> Option<u32> {
    let text = words(duration).join(" ");
    let mut seconds = 0;
    let mut last_unit = u64::MAX;
    for part in pattern!(r"(\d+) ?([^\d ]*)").captures_iter(&text) {
        let unit = unit(&part[2]).filter(|&unit| unit < last_unit)?;
        seconds += u64::from(part[1].parse::<u32>().ok()?) * unit;
        last_unit = unit;
    }
    u32::try_from(seconds.div_ceil(DAY)).ok().filter(|&days| days > 0)
}

fn unit(word: &str) -> Option<u64> {
    // Chinese, Japanese and Korean run on to the next word with no space.
    let runs_on = word.starts_with(|first| first >= '\u{4e00}');
    let as_start = || UNITS.iter().find(|(name, _)| runs_on && word.starts_with(*name));
    UNITS.get(word).or_else(|| as_start().map(|unit| unit.1)).copied()
}

#[cfg(test)]
mod tests {
    use super::Lateness::{Days, Late, Unread};

    #[test]
    fn every_day_begun_counts_in_any_language() {
        for (status, lateness) in [
            ("Submitted for grading", Days(0)),
            ("Submitted for grading - 3 days 2 hours late - Graded", Days(4)),
            ("Submitted for grading - 1 day late", Days(1)),
            ("Submitted for grading - 12 secs late", Days(1)),
            ("Submitted for grading - 2 days early", Days(0)),
            (
                "Submitted for grading - Extension granted until: Monday, 4 May 2026, 9:00 AM",
                Days(0),
            ),
            ("Enviado para calificar - 1 día 5 horas después", Days(2)),
            ("Zur Bewertung abgegeben - 23 Stunden 59 Minuten später", Days(1)),
            ("Remis pour évaluation - En retard de 2 jours 3 heures - Noté", Days(3)),
            ("Remis pour évaluation - ", Days(0)),
            ("Ответы для оценки - Срок выполнения закончился 2 дн. 1 час назад", Days(3)),
            ("已提交 - 1 天 2 小时之后", Days(2)),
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
