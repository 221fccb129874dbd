//! Settles where a program gives an answer that one case could have right by chance.

use super::address::Address;
use super::reading::{Choice, Mention, Reading, Sort, Standing};
use super::rivals::Habits;
use super::way::Way;

pub(super) fn settle(readings: &[&Reading]) -> (Vec<Choice>, Option<Address>) {
    let mut habits = Habits::of(readings);
    // A right value outweighs any wrong one. Where none is right, the likeliest is reported.
    let worth = |mention: &Mention| {
        let is_new = !mention.is_known && !habits.is_constant(mention);
        let is_near = is_new && mention.standing != Standing::Far;
        4 * usize::from(mention.is_right()) + usize::from(is_new) + usize::from(is_near)
    };
    let best = |sort: Sort| {
        let alike: Vec<&Reading> =
            readings.iter().copied().filter(|reading| reading.sort == sort).collect();
        Address::best(&alike, worth)
    };
    let of_values = best(Sort::Values);
    // With one answer in all the cases, nothing tells it from the words around it.
    let answers_differ = readings.iter().any(|reading| reading.expected != readings[0].expected);
    let of_words = best(Sort::Words).filter(|_| answers_differ);

    let find = |reading: &&Reading| match reading.sort {
        _ if reading.is_exact => reading.last(Standing::Right),
        Sort::Words => {
            of_words?.find(reading).filter(|&index| reading.mentions[index].way != Way::Number)
        }
        _ => of_values?.find(reading).or_else(|| elsewhere(reading, of_values?.way(), &habits)),
    };
    let found: Vec<Option<usize>> = readings.iter().map(find).collect();
    habits.learn_answers(readings, &found);

    let choose = |(reading, found): (&&Reading, &Option<usize>)| match *found {
        None => Choice::Nothing,
        Some(index) if reading.is_exact || !reading.mentions[index].is_right() => Choice::At(index),
        Some(right) => match habits.rival(reading, &reading.mentions[right]) {
            Some(rival) => Choice::Rival { right, rival },
            None => Choice::At(right),
        },
    };
    (readings.iter().zip(&found).map(choose).collect(), of_values)
}

/// The answer of a case that the program words in a way of its own, as it may a world of one room.
fn elsewhere(reading: &Reading, way: Way, habits: &Habits) -> Option<usize> {
    let may_be = |mention: &Mention| {
        [way, Way::Number].contains(&mention.way) && !habits.is_constant(mention)
    };
    let last_right =
        reading.mentions.iter().rposition(|mention| may_be(mention) && mention.is_right());
    // Any other is right only by chance, as one of a fixed list may be.
    let any_wrong = || reading.last_offer(|mention| !mention.is_right());
    last_right.or_else(|| reading.last_offer(may_be)).or_else(any_wrong)
}
