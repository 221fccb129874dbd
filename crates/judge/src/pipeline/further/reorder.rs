//! Inputs that hold a teacher's few numbers in another order.

/// More numbers than this have too many orders, and are mostly a list that `vary` serves.
const MAX_NUMBERS: usize = 4;

/// For each other order, all the `given` inputs in it. None unless each is equally many numbers.
pub(super) fn inputs(given: &[String]) -> Vec<Vec<String>> {
    let count = given.first().map_or(0, |input| input.split_whitespace().count());
    let is_numbers = |input: &String| {
        let mut words = input.split_whitespace();
        words.clone().count() == count && words.all(|word| word.parse::<f64>().is_ok())
    };
    if count > MAX_NUMBERS || !given.iter().all(is_numbers) {
        return Vec::new();
    }
    let in_order = |order: &Vec<usize>| given.iter().map(|input| reordered(input, order)).collect();
    orders(count).iter().filter(|order| !order.is_sorted()).map(in_order).collect()
}

fn orders(count: usize) -> Vec<Vec<usize>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let with_last = |order: Vec<usize>| {
        (0..count).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(last).into_iter().flat_map(with_last).collect()
}

/// The spaces and line ends stay where they are.
fn reordered(input: &str, order: &[usize]) -> String {
    let words: Vec<&str> = input.split_whitespace().collect();
    let mut next = order.iter().map(|&at| words[at]);
    let next = |_: &regex_lite::Captures| next.next().unwrap_or_default();
    pattern!(r"\S+").replace_all(input, next).into_owned()
}

#[test]
fn three_numbers_have_five_other_orders() {
    let others = inputs(&["1 2\n3\n".into(), "7 8\n9\n".into()]);
    assert_eq!(others.len(), 5);
    assert!(others.contains(&vec!["3 1\n2\n".into(), "9 7\n8\n".into()]));
    assert!(inputs(&["1 2\n".into(), "7 8 9\n".into()]).is_empty());
    assert!(inputs(&["add 2\n".into()]).is_empty());
}
