//! The dates in Moodle's worksheet, which are on the clock of the teacher who downloaded it.

use chrono::NaiveDate;
use gridlab_course::Time;

use crate::text::words;

/// In English, Spanish and German, without accents.
const MONTHS: [&[&str]; 12] = [
    &["january", "enero", "januar"],
    &["february", "febrero", "februar"],
    &["march", "marzo", "marz"],
    &["april", "abril"],
    &["may", "mayo", "mai"],
    &["june", "junio", "juni"],
    &["july", "julio", "juli"],
    &["august", "agosto"],
    &["september", "septiembre", "setiembre"],
    &["october", "octubre", "oktober"],
    &["november", "noviembre"],
    &["december", "diciembre", "dezember"],
];

/// The time in a text such as `Monday, 7 September 2026, 9:15 AM`. A month must have its name,
/// since `7/9/2026` is one of two days.
pub(super) fn read(text: &str) -> Option<Time> {
    if let Ok(time) = text.parse() {
        return Some(time);
    }
    let clock =
        pattern!(r"(?i)(\d\d?):(\d\d)(?::(\d\d))?(?:[^\w,]*([ap])[^\w,]*m\b)?").captures(text)?;
    let number = |index| clock.get(index).and_then(|part| part.as_str().parse::<u32>().ok());
    let hour = match clock.get(4) {
        Some(half) if half.as_str().eq_ignore_ascii_case("p") => number(1)? % 12 + 12,
        Some(_) => number(1)? % 12,
        None => number(1)?,
    };
    let words = words(&text.replace(&clock[0], " "));
    let has = |names: &&[&str]| words.iter().any(|word| names.contains(&word.as_str()));
    let month = MONTHS.iter().position(has)? as u32 + 1;
    let numbers: Vec<u32> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let [day, year @ 1970..=9999] = numbers[..] else { return None };
    let date = NaiveDate::from_ymd_opt(year as i32, month, day)?;
    date.and_hms_opt(hour, number(2)?, number(3).unwrap_or(0)).map(Time::on_clock)
}

#[test]
fn a_date_is_read_only_where_it_is_certain() {
    for (text, time) in [
        ("Monday, 7 September 2026, 9:15 AM", Some("2026-09-07T09:15:00")),
        ("Friday, February 12, 2027, 11:59\u{202f}PM", Some("2027-02-12T23:59:00")),
        ("Saturday, 13 February 2027, 12:05 AM", Some("2027-02-13T00:05:00")),
        ("martes, 2 de marzo de 2027, 12:30 p. m.", Some("2027-03-02T12:30:00")),
        ("Dienstag, 2. März 2027, 18:00", Some("2027-03-02T18:00:00")),
        ("Extension granted until: Monday, 4 May 2026, 9:00 AM", Some("2026-05-04T09:00:00")),
        ("2027-02-12 08:00", Some("2027-02-12T08:00:00")),
        ("2/3/2027 18:00", None),
        ("mardi 2 mars 2027, 18:00", None),
        ("-", None),
    ] {
        assert_eq!(read(text).map(|time| time.to_string()).as_deref(), time, "{text}");
    }
}
