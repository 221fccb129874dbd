//! Inputs that differ from a teacher's in a few characters of one word.

use std::ops::Range;

use oorandom::Rand32;

/// Up to `most` inputs like the `given` ones. A word keeps its length, and each new character is of
/// the old one's kind and from the given inputs.
pub(super) fn inputs(given: &[&String], most: usize, random: &mut Rand32) -> Vec<String> {
    let words: Vec<Vec<Range<usize>>> =
        given.iter().map(|input| free_words(input, given)).collect();
    // Where most inputs have none, those that do are likelier to hold a rare command.
    if 2 * words.iter().filter(|own| !own.is_empty()).count() <= given.len() {
        return Vec::new();
    }
    let all: String = given.iter().map(|input| input.as_str()).collect();
    let mut pick = |range: &Range<usize>| range.start + random.rand_u32() as usize % range.len();
    let mut varied = Vec::new();
    let usable = given.iter().zip(&words).filter(|(_, own)| !own.is_empty());
    for (input, own) in usable.cycle().take(4 * most) {
        let word = &own[pick(&(0..own.len()))];
        let mut text = (*input).clone();
        for _ in 0..=word.len() / 4 {
            let at = pick(word);
            // One of its own makes a repeat likelier.
            let source = if pick(&(0..2)) == 0 { &input[word.clone()] } else { &all };
            let alike = alike_in(source, input.as_bytes()[at]);
            text.replace_range(at..=at, &alike[pick(&(0..alike.len()))].to_string());
        }
        if varied.len() < most && !given.contains(&&text) && !varied.contains(&text) {
            varied.push(text);
        }
    }
    varied
}

/// The different digits, capitals or small letters of `text`, as `own` is one.
fn alike_in(text: &str, own: u8) -> Vec<char> {
    let kinds = ['0'..='9', 'A'..='Z', 'a'..='z'];
    let kind = kinds.into_iter().filter(|kind| kind.contains(&own.into())).flatten();
    kind.filter(|&sign| text.contains(sign)).collect()
}

/// The words that may be any: a name that two inputs share may be one of a fixed few.
fn free_words(input: &str, given: &[&String]) -> Vec<Range<usize>> {
    let is_free = |word: &str| match word.parse::<f64>() {
        // Other numbers are varied by their value.
        Ok(_) => word.parse::<i64>().is_err() && !word.starts_with('0'),
        Err(_) => given.iter().filter(|other| other.contains(word)).count() == 1,
    };
    let words = pattern!(r"[A-Za-z]{3,}|[0-9]{3,}").find_iter(input);
    words.filter(|word| is_free(word.as_str())).map(|word| word.range()).collect()
}

#[test]
fn only_words_that_the_inputs_do_not_share_are_varied() {
    let given = ["say level\n", "say banana\n"].map(String::from);
    let varied = inputs(&given.each_ref(), 10, &mut Rand32::new(1));
    assert!(varied.len() >= 5 && varied.iter().all(|input| input.starts_with("say ")));
    let given = ["Rook 3\n", "Rook 4\n", "Bishop 1\n"].map(String::from);
    assert!(inputs(&given.each_ref(), 10, &mut Rand32::new(1)).is_empty());
}
