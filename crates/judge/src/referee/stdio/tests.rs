use std::collections::HashSet;

use super::plain::Plain;
use super::*;
use crate::exercise::spec::Compare;
use crate::referee::{Setup, answer, cases};
use crate::{Exercise, Verdict};

fn case(kind: &str, input: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    (topic(kind.to_owned().try_into().unwrap()).unwrap().read)(input)
}

fn topics() -> impl Iterator<Item = (&'static str, &'static Topic)> {
    Kind::ALL.iter().filter_map(|&kind| Some((kind.name(), topic(kind)?)))
}

fn built_in(kind: &str, seed: u64) -> Vec<Arc<dyn Puzzle>> {
    let cases = cases(&Exercise::built_in(kind).unwrap(), seed).unwrap();
    let puzzle = |setup| if let Setup::Stdio(puzzle) = setup { Some(puzzle) } else { None };
    cases.into_iter().filter_map(|case| puzzle(case.setup)).collect()
}

#[test]
fn any_right_answer_is_accepted_however_it_is_spaced() {
    for (kind, input, outputs) in [
        ("queens", "4", &["1 3 0 2", "2\r\n0\r\n3\r\n1\r\n", "[1, 3, 0, 2]"][..]),
        ("queens", "3", &["none", " None\n"]),
        ("magic-square", "3", &["8 1 6\n3 5 7\n4 9 2\n", "2\t7\t6 9 5 1\n\n4 3 8"]),
        ("tictactoe", "X.O\n.XO\n...", &["c1", " C1\r\n", "c 1"]),
        ("tictactoe", ".../.../...", &["a1", "b2", "b3"]),
        ("checkers-moves", "B:W14,15,23:B10", &["10x17\n10x19x26", "10 X 19 x 26  10x17\r\n"]),
        ("checkers-moves", "B:W8,11:B4", &["", "\n", "none"]),
        (
            "under-control",
            "2\n2 5 Bishop\n2 8 Rook\n",
            &["27", "\n 27 \n", "1 2\nhowMany returned 27\n3"],
        ),
        ("under-control", r#"{"0 0 Bishop", "1 1 Rook"}"#, &["20"]),
        ("ricochet", "0.5 60", &["2.309401", "2.30942e0\n"]),
    ] {
        for output in outputs {
            assert_eq!(case(kind, input).unwrap().rule(output), None, "{input}: {output}");
        }
    }
}

#[test]
fn a_wrong_answer_is_told_why() {
    for (kind, input, output, phrase) in [
        ("queens", "4", "1 3 2 0", "row + column = 4"),
        ("queens", "4", "2 4 1 3", "count from 0"),
        ("queens", "4", "1 3 0 2 1", "5 numbers"),
        ("queens", "4", "none", "has a solution"),
        ("queens", "2", "0 1", "has no solution"),
        ("magic-square", "3", "5 5 5 5 5 5 5 5 5", "again"),
        ("magic-square", "3", "1 2 3 4 5 6 7 8 9", "row 1 sums to 6"),
        ("magic-square", "3", "1", "has 9"),
        ("tictactoe", "X../.../...", "b3", "X has won. O holds the draw with b2"),
        ("tictactoe", "X../.../...", "a3", "cannot play a3"),
        ("tictactoe", "XX./OO./...", "c2", "only draws: O c3 saves"),
        ("checkers-moves", "B:W15:B10", "10-14", "Missing: 10x19. Illegal: 10-14."),
        ("checkers-moves", "B:W15,23:B10", "10x26", "is written 10x19x26"),
        ("checkers-moves", "B:W15:B10", "10x19 10x19", "again: 10x19"),
        ("checkers-moves", "B:W26,27:B22", "22x31x24", "crowned on 31"),
        ("under-control", "0 0 Bishop, 1 1 Rook", "29", "control 20 squares"),
        ("ricochet", "0.5 60", "2.3093", "close"),
    ] {
        let failure = case(kind, input).unwrap().rule(output).unwrap();
        let told = format!(
            "{} {}",
            failure.message,
            failure.help.map(|help| help.to_string()).unwrap_or_default()
        );
        assert!(failure.verdict == Verdict::WrongAnswer && told.contains(phrase), "{told}");
    }
}

#[test]
fn every_case_is_read_back_from_its_input_and_from_its_id() {
    for (kind, topic) in topics() {
        for puzzle in built_in(kind, 3) {
            for text in [puzzle.input(), puzzle.id()] {
                assert_eq!((topic.read)(&text).unwrap().input(), puzzle.input());
            }
            assert!(puzzle.smaller().iter().take(3).all(|smaller| smaller.size() < puzzle.size()));
        }
    }
}

#[test]
fn tictactoe_has_every_unfinished_position() {
    let ids: HashSet<_> = built_in("tictactoe", 1).iter().map(|puzzle| puzzle.id()).collect();
    assert_eq!(ids.len(), 4520);
}

#[test]
fn the_obvious_loop_in_doubles_passes_the_ricochet_at_any_seed() {
    for puzzle in (0..3).flat_map(|seed| built_in("ricochet", seed)) {
        let numbers: Vec<f64> = puzzle.input().split_whitespace().flat_map(str::parse).collect();
        let slope = numbers[1].to_radians().tan();
        let mut floors = (1..).map(|visit| f64::from(2 * visit));
        let y = floors.find(|y| (y / slope).fract() <= numbers[0]).unwrap();
        assert_eq!(puzzle.rule(&format!("{:.5e}", y.hypot(y / slope))), None);
    }
    assert!(case("ricochet", "0.2 45").unwrap_err().cause.to_string().contains("edge"));
}

#[test]
fn no_text_makes_a_reader_a_referee_or_a_picture_panic() {
    let words = "0|1|2|3|10|33|-|x|.| | |\n|b|z|9999999999999999999|1e999|nan|é|none|R|B:W|@|Rook";
    let (words, mut random) = (Vec::from_iter(words.split('|')), Rand32::new(1));
    let mut rejected = 0;
    for (kind, topic) in topics() {
        let puzzles = built_in(kind, 1);
        for puzzle in puzzles.iter().take(8).cycle().take(1000) {
            let length = random.rand_range(0..9);
            let text: String = (0..length)
                .map(|_| words[random.rand_range(0..words.len() as u32) as usize])
                .collect();
            drop((puzzle.pictures(&text), (topic.read)(&text)));
            if let Some(reading) = puzzle.read(&text) {
                answer::found("", &reading, answer::settle(&[&reading]).0[0], false, false);
            }
            rejected += usize::from(puzzle.rule(&text).is_some());
        }
    }
    assert!(rejected > 5000);
}

#[test]
fn a_decimal_answer_may_be_printed_as_any_language_prints_it() {
    let accepts = |compare, expected: &str, output| {
        let (id, input, expected) = ("1".into(), String::new(), expected.into());
        let plain = Plain { id, input, expected, compare, tolerance: None, lacks_checker: false };
        plain.rule(output).is_none()
    };
    let third = "8.333333333333334";
    for (expected, output) in
        [("2.0", "2"), ("2.0", "2.00"), (third, "8.33333"), (third, "8.333333")]
    {
        assert!(accepts(Compare::Answer, expected, output), "{output}");
        assert!(!accepts(Compare::Words, expected, output), "{output}");
    }
    let wrong = [
        (third, "8.33"),
        ("8.33", "8.333333"),
        ("1234567.50", "1234567.51"),
        ("1234567890123.5", "1234567890124.5"),
        ("10000000000001", "10000000000002"),
    ];
    for (expected, output) in wrong {
        assert!(!accepts(Compare::Answer, expected, output), "{output}");
    }
}

#[test]
fn plain_output_is_compared_word_by_word() {
    let expected = "a 1.0\nb 200\n".to_owned();
    let mut plain = Plain {
        id: "1".into(),
        input: String::new(),
        expected,
        compare: Compare::Words,
        tolerance: None,
        lacks_checker: false,
    };
    assert_eq!(plain.rule(" a\t1.0 b\r\n200"), None);
    let failure = plain.rule("a 1.0\nb 200.1").unwrap();
    assert!(failure.message.to_string().starts_with("Line 2 of the output has \"200.1\""));
    assert!(failure.detail.unwrap().ends_with(" printed: b 200.1\n            ^^^^^"));
    assert!(plain.rule("a 1.0").unwrap().message.to_string().contains("too soon"));
    assert!(plain.rule("a 1.0 b 200 c").unwrap().message.to_string().contains("should end"));
    let lines = Plain {
        compare: Compare::Lines,
        expected: "a b\nc\n".into(),
        id: "1".into(),
        input: String::new(),
        ..plain
    };
    assert_eq!(lines.rule("a b\r\nc\r\n"), None);
    let detail = |output| lines.rule(output).unwrap().detail.unwrap().to_string();
    assert!(detail("a b \nc\n").ends_with(" printed: a·b·↵\n             ^"));
    assert!(detail("a b\nc").starts_with("expected: c↵\n           ^"));
    plain.tolerance = Some(1e-3);
    assert_eq!(plain.rule("a 1 b 200.1"), None);
    assert!(plain.rule("a nan b 200").is_some());
}
