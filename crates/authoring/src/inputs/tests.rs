use super::variations;

/// The usual variations of `known`, and the others, each as its lines' words.
fn varied(known: &[&str]) -> [Vec<Vec<Vec<String>>>; 2] {
    let known: Vec<String> = known.iter().map(|input| input.to_string()).collect();
    let all = variations(&known, &[50.0], [60, 60], 1);
    [true, false].map(|wanted| {
        let inputs = all.iter().filter(|(_, is_usual)| *is_usual == wanted);
        let words = |line: &str| line.split(' ').map(String::from).collect();
        inputs.map(|(input, _)| input.lines().map(words).collect()).collect()
    })
}

fn value(word: &str) -> i64 {
    word.parse().unwrap()
}

#[test]
fn numbers_stay_in_range_or_are_marked() {
    let [usual, others] = varied(&["4", "100"]);
    assert!(usual.iter().all(|input| (5..100).contains(&value(&input[0][0]))));
    assert!(others.iter().all(|input| !(4..=100).contains(&value(&input[0][0]))));
    let has =
        |inputs: &[Vec<Vec<String>>], word: &str| inputs.iter().any(|input| input[0][0] == word);
    assert!(has(&usual, "50") && has(&others, "0") && has(&others, "-4"));
}

#[test]
fn counts_and_order_stay_true() {
    for input in varied(&["3 7\n1 5 9", "5 2\n2 3 4 8 20", "1 9\n6"]).concat() {
        assert_eq!(value(&input[0][0]), input[1].len() as i64, "{input:?}");
        assert!(
            input.len() == 2
                && input[0].len() == 2
                && input[1].iter().map(|word| value(word)).is_sorted()
        );
    }
    for input in varied(&["2\nAda 7\nBo 9", "3\nCy 1\nDi 5\nEd 3"]).concat() {
        assert_eq!(value(&input[0][0]) + 1, input.len() as i64, "{input:?}");
        assert!(input[1..].iter().all(|line| line.len() == 2 && line[1].parse::<i64>().is_ok()));
    }
}

#[test]
fn grids_keep_their_sides() {
    for input in varied(&["2 3\n1 0 0\n0 1 1", "3 2\n1 1\n0 0\n1 0"]).concat() {
        assert_eq!(value(&input[0][0]) + 1, input.len() as i64, "{input:?}");
        assert!(input[1..].iter().all(|row| row.len() as i64 == value(&input[0][1])), "{input:?}");
    }
    for input in varied(&["2\n#.\n.#", "3\n...\n##.\n.##"]).concat() {
        assert!(input[1..].iter().all(|row| row[0].len() + 1 == input.len()), "{input:?}");
    }
}

#[test]
fn an_end_mark_stays_last() {
    let [usual, _] = varied(&["3\n8\n0", "5\n2\n9\n4\n0"]);
    assert!(usual.len() > 20);
    for input in usual {
        assert_eq!(
            input.iter().position(|line| line[0] == "0"),
            Some(input.len() - 1),
            "{input:?}"
        );
    }
}

#[test]
fn odd_examples_do_no_harm() {
    for known in [
        &[][..],
        &[""],
        &["[]", ",\n\n;"],
        &["é 1\n\n2", "007"],
        &["2\na\nb", "0"],
        &["1 2; 3 4", "[5]"],
    ] {
        varied(known);
    }
    assert_eq!(
        variations(&["[1, 2]".into(), "[3, 1, 2]".into()], &[], [1, 0], 1)[0]
            .0
            .trim()
            .chars()
            .last(),
        Some(']')
    );
}
