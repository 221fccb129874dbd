//! What Moodle's column Status says, in English, Spanish and German.

use crate::text::words;

/// Whether the work was saved but never submitted.
pub(super) fn is_draft(status: &str) -> bool {
    words(status).first().is_some_and(|first| ["draft", "borrador", "entwurf"].contains(&&**first))
}

/// The days begun since the deadline: 0 if on time, and none if only "late" is said.
pub(super) fn days_late(status: &str) -> Option<u32> {
    const DAY: u64 = 86_400;
    let status = words(status).join(" ");
    let late = pattern!(
        r"((?:\d+ ?[a-z]+ (?:and |y |und )?)*)\b(?:late|tarde|despues|(?:de|con) retraso|zu spat|verspatet)\b"
    );
    let Some(found) = late.captures(&status) else { return Some(0) };
    let mut seconds = 0_u64;
    for part in pattern!(r"(\d+) ?([a-z]+)").captures_iter(&found[1]) {
        let is = |starts: &[&str]| starts.iter().any(|start| part[2].starts_with(start));
        let units = [
            (is(&["year", "ano", "jahr"]), 365 * DAY),
            (is(&["week", "semana", "woche"]), 7 * DAY),
            (is(&["day", "dia", "tag"]), DAY),
            (is(&["hour", "hora", "stunde"]), 3600),
            (is(&["min"]), 60),
            (is(&["sec", "seg", "sek"]), 1),
        ];
        let (_, unit) = units.into_iter().find(|(fits, _)| *fits)?;
        seconds = seconds.saturating_add(u64::from(part[1].parse::<u32>().ok()?) * unit);
    }
    u32::try_from(seconds.div_ceil(DAY)).ok().filter(|&days| days > 0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_day_begun_counts() {
        for (status, days) in [
            ("Submitted for grading", Some(0)),
            ("Submitted for grading - 3 days 2 hours late - Graded", Some(4)),
            ("Submitted for grading - 1 day late", Some(1)),
            ("Submitted for grading - 12 secs late", Some(1)),
            ("Submitted for grading - 2 days early", Some(0)),
            ("No submission - Assignment is overdue by: 2 days", Some(0)),
            ("Enviado para calificar - 1 día 5 horas después", Some(2)),
            ("Zur Bewertung abgegeben - 23 Stunden 59 Minuten zu spät", Some(1)),
            ("Submitted late", None),
        ] {
            assert_eq!(super::days_late(status), days, "{status}");
        }
    }
}
