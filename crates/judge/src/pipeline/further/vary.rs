//! Inputs that differ from a teacher's in a few whole numbers.
//!
//! gridlab does not know which inputs are valid. So a varied one keeps all that the given ones
//! have in common: their counts, the range of each kind of number, and any order among them.

use std::ops::Range;

use oorandom::Rand32;

/// A longer input is more likely to have a structure that a change would break.
const MAX_BYTES: usize = 400;
const TRIES_AN_INPUT: usize = 20;
const CHANGES: usize = 3;
const MAX_FAR_CHANGES: usize = 12;

#[derive(Clone)]
struct Number {
    bytes: Range<usize>,
    line: usize,
    value: i64,
    /// Numbers with the same role are taken to follow the same rules.
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// It has a place of its own: every input has equally many numbers outside brackets, or it is
    /// on the first line of several.
    Place(usize),
    /// It is one of a list, inside so many brackets.
    Item(usize),
}

/// How much of an input changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Distance {
    /// A few numbers or letters, so that it is likely to stay valid.
    Near,
    /// Up to all of them, and their order.
    Far,
}

/// Up to `most` inputs like the `given` ones.
pub(super) fn inputs(given: &[String], most: usize, distance: Distance) -> Vec<String> {
    let given: Vec<&String> = given.iter().filter(|input| input.len() <= MAX_BYTES).collect();
    let all = numbers_of(&given);
    let mut random = Rand32::new(1 + distance as u64);
    let mut varied = Vec::new();
    for (input, numbers) in given.iter().zip(&all).cycle().take(most * TRIES_AN_INPUT) {
        let mut numbers = numbers.clone();
        for _ in 0..CHANGES {
            numbers = changed(&numbers, &all, &mut random).unwrap_or(numbers);
        }
        if distance == Distance::Far {
            for _ in 0..random.rand_range(0..numbers.len().min(MAX_FAR_CHANGES) as u32 + 1) {
                numbers = changed(&numbers, &all, &mut random).unwrap_or(numbers);
                numbers = exchanged(&numbers, &all, &mut random).unwrap_or(numbers);
            }
        }
        let mut text = (*input).clone();
        for number in numbers.iter().rev() {
            text.replace_range(number.bytes.clone(), &number.value.to_string());
        }
        if varied.len() < most && !given.contains(&&text) && !varied.contains(&text) {
            varied.push(text);
        }
    }
    varied.extend(super::words::inputs(&given, most - varied.len(), &mut random));
    varied
}

/// The plain whole numbers of each input, without those that may count what follows them.
fn numbers_of(given: &[&String]) -> Vec<Vec<Number>> {
    let found = |input: &'_ String| -> Vec<Range<usize>> {
        let words = pattern!(r"-?[\w.]+").find_iter(input);
        let is_number = |word: &str| {
            word.trim_start_matches('-').starts_with(|sign: char| sign.is_ascii_digit())
        };
        words.filter(|word| is_number(word.as_str())).map(|word| word.range()).collect()
    };
    let depth = |input: &str, at: usize| {
        let before = &input[..at];
        before.matches(['(', '[']).count().saturating_sub(before.matches([')', ']']).count())
    };
    let shape = |input: &&String| (input.split_whitespace().count(), input.contains(['(', '[']));
    let is_fixed = given.iter().all(|input| shape(input) == (shape(&given[0]).0, false));
    let of_input = |input: &&String| {
        let mut numbers = Vec::new();
        for (index, bytes) in found(input).into_iter().enumerate() {
            let word = &input[bytes.clone()];
            let Some(value) = word.parse().ok().filter(|value: &i64| value.to_string() == word)
            else {
                continue;
            };
            let depth = depth(input, bytes.start);
            if !is_fixed && depth == 0 && may_count(input, &bytes, value) {
                continue;
            }
            let line = input[..bytes.start].matches('\n').count();
            let is_head = input.trim_end().contains('\n') && line == 0;
            let role = if is_fixed || is_head && depth == 0 {
                Role::Place(index)
            } else {
                Role::Item(depth)
            };
            numbers.push(Number { bytes, line, value, role });
        }
        numbers
    };
    let mut all: Vec<Vec<Number>> = given.iter().map(of_input).collect();
    // A last number that never varies may mark the end.
    let last = |numbers: &Vec<Number>| numbers.last().map(|number| number.value);
    if all.iter().all(|numbers| last(numbers) == last(&all[0])) {
        for numbers in &mut all {
            numbers.pop();
        }
    }
    all
}

/// Whether a number may tell how many words or lines follow it.
fn may_count(input: &str, bytes: &Range<usize>, value: i64) -> bool {
    let rest = &input[bytes.end..];
    let mut lines = rest.lines();
    let on_line = lines.next().unwrap_or_default();
    let next_line = lines.clone().next().unwrap_or_default();
    let words = [rest, on_line, next_line].map(|text| text.split_whitespace().count());
    let is_alone = on_line.trim().is_empty() && input[..bytes.start].ends_with('\n');
    let counts = words.into_iter().chain([lines.count(), next_line.len()]);
    let is_equal = counts.filter(|&count| count > 0).any(|count| count as i64 == value);
    bytes.start == 0 || is_equal || is_alone && words[2] > 1
}

/// `numbers` with one changed, unless that breaks what holds of `all`.
fn changed(numbers: &[Number], all: &[Vec<Number>], random: &mut Rand32) -> Option<Vec<Number>> {
    let mut pick = |count: usize| random.rand_range(0..count.max(1) as u32) as usize;
    // Of two picks, the rarer role: a long list must not crowd out the one number beside it.
    let share = |&index: &usize| numbers.get(index).map(|own| values(numbers, own.role).len());
    let index = [pick(numbers.len()), pick(numbers.len())].into_iter().min_by_key(share)?;
    let Number { value, role, .. } = *numbers.get(index)?;
    let peers: Vec<i64> = all.iter().flat_map(|numbers| values(numbers, role)).collect();
    let near = [numbers[pick(numbers.len())].value, peers[pick(peers.len())], value][pick(3)];
    let new = near.checked_add([0, 0, 1, -1][pick(4)])?;
    let mut changed = numbers.to_vec();
    changed[index].value = new;
    let is_in_range = (*peers.iter().min()?..=*peers.iter().max()?).contains(&new);
    (is_in_range && keeps_order(&changed, all, role)).then_some(changed)
}

/// `numbers` with two items of a list in each other's place, unless that breaks an order.
fn exchanged(numbers: &[Number], all: &[Vec<Number>], random: &mut Rand32) -> Option<Vec<Number>> {
    let [one, other] = [(); 2].map(|()| random.rand_range(0..numbers.len() as u32) as usize);
    let role = Some(numbers[one].role).filter(|&role| role == numbers[other].role)?;
    let mut changed = numbers.to_vec();
    (changed[one].value, changed[other].value) = (numbers[other].value, numbers[one].value);
    keeps_order(&changed, all, role).then_some(changed)
}

fn values(numbers: &[Number], role: Role) -> Vec<i64> {
    numbers.iter().filter(|number| number.role == role).map(|number| number.value).collect()
}

/// Whether `numbers` rise, fall or differ from each other wherever all the given ones do: over the
/// whole input, or within each line.
fn keeps_order(numbers: &[Number], all: &[Vec<Number>], role: Role) -> bool {
    let rules: [fn(&[i64]) -> bool; 3] = [
        |values| values.is_sorted(),
        |values| values.iter().rev().is_sorted(),
        |values| values.iter().enumerate().all(|(at, value)| !values[..at].contains(value)),
    ];
    let related = |numbers: &[Number]| match role {
        Role::Item(_) => values(numbers, role),
        Role::Place(_) => {
            let placed = numbers.iter().filter(|number| matches!(number.role, Role::Place(_)));
            placed.map(|number| number.value).collect()
        }
    };
    let is_kept =
        |holds: &dyn Fn(&[Number]) -> bool| holds(numbers) || !all.iter().all(|given| holds(given));
    rules.iter().all(|rule| {
        let in_lines = |numbers: &[Number]| {
            numbers.chunk_by(|one, next| one.line == next.line).all(|line| rule(&related(line)))
        };
        is_kept(&|numbers| rule(&related(numbers))) && is_kept(&in_lines)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn varied(given: &[&str]) -> Vec<Vec<i64>> {
        let given: Vec<String> = given.iter().map(|&input| input.into()).collect();
        let numbers = |input: &String| {
            let found = pattern!(r"-?\d+").find_iter(input);
            found.map(|number| number.as_str().parse().unwrap()).collect()
        };
        let at = |distance| {
            let varied: Vec<Vec<i64>> = inputs(&given, 20, distance).iter().map(numbers).collect();
            assert!(varied.len() >= 10, "{varied:?}");
            varied
        };
        [Distance::Near, Distance::Far].map(at).concat()
    }

    #[test]
    fn a_count_still_counts() {
        for numbers in varied(&["3\n5 9 7\n", "4\n8 6 20 11\n", "1\n14\n"]) {
            assert_eq!(numbers[0] as usize, numbers.len() - 1);
        }
    }

    #[test]
    fn a_sorted_list_stays_sorted() {
        for numbers in varied(&["find(4, [1, 5, 10])\n", "find(30, [-2, 3, 8, 20])\n"]) {
            assert!(numbers[1..].is_sorted_by(|one, next| one < next), "{numbers:?}");
        }
    }

    #[test]
    fn lists_that_are_each_sorted_stay_so() {
        for numbers in varied(&["3\n11 15 19\n3\n12 14 20\n", "3\n13 17 30\n3\n10 16 18\n"]) {
            assert!(numbers[1..4].is_sorted() && numbers[5..].is_sorted(), "{numbers:?}");
        }
    }

    #[test]
    fn a_number_stays_in_its_range_and_an_end_mark_stays() {
        assert!(
            varied(&["2 50\n", "9 10\n", "4 30\n"]).iter().all(|pair| (2..=9).contains(&pair[0]))
        );
        for numbers in varied(&["7 12 30 0\n", "9 25 0\n"]) {
            assert_eq!(numbers.iter().position(|&number| number == 0), Some(numbers.len() - 1));
        }
    }

    #[test]
    fn fractions_and_padded_numbers_are_not_varied() {
        assert!(
            inputs(&["x1 1.5 007\n".into(), "x2 2.5 010\n".into()], 20, Distance::Near).is_empty()
        );
    }
}
