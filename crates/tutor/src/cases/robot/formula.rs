//! Finds a plain formula that gives a program's answer in every case.

use gridlab_messages::message;

use super::sample::Sample;
use crate::cases::pattern::Pattern;

/// With fewer answers than this, some formula fits by chance.
const MIN_ANSWERS: usize = 6;
/// How far from a size a formula's numbers may be.
const OFFSETS: [i64; 5] = [0, -1, 1, -2, 2];

/// Stand for the number of rooms and of moves in a formula, until it is put into words.
const ROOMS: &str = "R";
const MOVES: &str = "M";
const TWICE_ROOMS: &str = "2R";

/// How it is written, and its value.
type Formula = (String, Box<dyn Fn(&Sample) -> i64>);
/// The same, before a constant is added.
type Term = (&'static str, fn(&Sample) -> i64);

pub(super) fn of_answers(samples: &[Sample]) -> Option<Pattern> {
    let answered: Vec<&Sample> = samples.iter().filter(|sample| sample.answer.is_some()).collect();
    let first = answered.iter().find(|sample| !sample.passed)?;
    if answered.len() < MIN_ANSWERS {
        return None;
    }
    let fits =
        |formula: &Formula| answered.iter().all(|sample| Some(formula.1(sample)) == sample.answer);
    let (words, _) = formulas(first).into_iter().find(fits)?;
    let formula = match words.split_once(' ').map_or(&words[..], |(first, _)| first) {
        ROOMS => message!("tutor-formula-rooms", rest = &words[1..]),
        MOVES => message!("tutor-formula-moves", rest = &words[1..]),
        TWICE_ROOMS => message!("tutor-formula-twice"),
        _ => {
            message!("tutor-formula-sides", h = words.contains('h'), w = words.contains('w'), words)
        }
    };
    Some(Pattern::Seen(message!(
        "tutor-formula",
        formula,
        always = answered.len() == samples.len()
    )))
}

/// The simplest first. `first` has a wrong answer, which gives each sum its constant.
fn formulas(first: &Sample) -> Vec<Formula> {
    let answer = first.answer.unwrap_or_default();
    let rooms = |sample: &Sample| sample.walk.world.room_count() as i64;
    let shifted = |(words, value): Term| -> Formula {
        let rest = answer.saturating_sub(value(first));
        (plus(words, rest), Box::new(move |sample| value(sample).saturating_add(rest)))
    };
    let sums: [Term; 8] = [
        (ROOMS, rooms),
        ("h", |sample| sample.h),
        ("w", |sample| sample.w),
        ("2h", |sample| 2 * sample.h),
        ("2w", |sample| 2 * sample.w),
        ("h + w", |sample| sample.h + sample.w),
        ("2h + 2w", |sample| 2 * (sample.h + sample.w)),
        (MOVES, |sample| sample.walk.moves as i64),
    ];
    let mut formulas: Vec<Formula> = vec![(answer.to_string(), Box::new(move |_| answer))];
    formulas.extend(sums.map(shifted));
    formulas.push((TWICE_ROOMS.into(), Box::new(move |sample| 2 * rooms(sample))));
    for a in OFFSETS {
        formulas.push((factor("h", a) + "²", Box::new(move |sample| (sample.h + a).pow(2))));
        formulas.push((factor("w", a) + "²", Box::new(move |sample| (sample.w + a).pow(2))));
    }
    for (a, b) in OFFSETS.into_iter().flat_map(|a| OFFSETS.map(|b| (a, b))) {
        let words = format!("{} × {}", factor("h", a), factor("w", b));
        formulas.push((words, Box::new(move |sample| (sample.h + a) * (sample.w + b))));
    }
    formulas
        .push(("(h + w - 1) × w".into(), Box::new(|sample| (sample.h + sample.w - 1) * sample.w)));
    formulas
        .push(("(h + w - 1) × h".into(), Box::new(|sample| (sample.h + sample.w - 1) * sample.h)));
    formulas.push(("h × (h + 1) / 2".into(), Box::new(|sample| sample.h * (sample.h + 1) / 2)));
    formulas
}

fn plus(words: &str, number: i64) -> String {
    match number {
        0 => words.into(),
        1.. => format!("{words} + {number}"),
        _ => format!("{words} - {}", number.unsigned_abs()),
    }
}

fn factor(letter: &str, number: i64) -> String {
    if number == 0 { letter.into() } else { format!("({})", plus(letter, number)) }
}
