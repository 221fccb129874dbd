use oorandom::Rand32;

use super::{Budget, Description, Least, Outcome, Part, Shape, ShapeError, Survey};
use crate::robot::{Family, Robot};
use crate::{Cancelled, Watch};

const PLUS: &str = "n <= x < 2*n or n <= y < 2*n";

fn in_n(width: &str, height: &str, room: &str) -> Description {
    Description::new(&["n"], width, height, room)
}

fn survey(description: &Description, up_to: u32) -> Result<Survey, ShapeError> {
    let limit = if description.parameters.len() == 2 { up_to } else { 1 };
    let pairs = (1..=up_to).flat_map(|first| (1..=limit).map(move |second| [first, second]));
    let sizes: Vec<_> = pairs.map(|pair| pair[..description.parameters.len()].to_vec()).collect();
    Survey::new(&Shape::new(description)?, &sizes)
}

fn least(description: &Description, up_to: u32) -> Least {
    survey(description, up_to).unwrap().least(Budget::FULL, &()).unwrap()
}

fn bounds(least: &Least) -> Vec<u32> {
    least.sizes.iter().map(|size| size.bound).collect()
}

#[test]
fn expressions_have_their_usual_values() {
    for (text, value) in [
        ("1 + 2*n - 3", 4),
        ("10 - n - 2", 5),
        ("2^n^2", 512),
        ("-n^2", -9),
        ("(0 - 7) / 2", -4),
        ("-7 % n", 2),
        ("abs(1 - n) + min(n, 5, 2) + max(n, 1)", 7),
        ("0 + (1 < n <= 3) + (1 < n < 3)", 1),
        ("0 + (not n == 3 or n > 2 and true)", 1),
        ("0 + (n == 3 or 1 / 0 == 1)", 1),
        ("rooms * 2", 2),
    ] {
        let description = Description { answer: Some(text.into()), ..in_n("1", "1", "1") };
        assert_eq!(Shape::new(&description).unwrap().member(&[3]).unwrap().answer, value, "{text}");
    }
}

#[test]
fn a_bad_expression_gets_its_place_and_cause() {
    let deep = format!("{}x{} < 1", "(".repeat(500), ")".repeat(500));
    for (room, marked, words) in [
        ("x + y < m", "m", "unknown"),
        ("x = 0", "=", "write `==`"),
        ("x < 2n", "n", "to multiply"),
        ("x < 1 && y < 1", "&&", "write `and`"),
        ("(x < n", "(", "never closed"),
        ("x < n)", ")", "closes nothing"),
        ("x ≤ n", "≤", "write `<=`"),
        ("x <", "", "it ends"),
        ("min(x) < 1", "min", "cannot take 1 value"),
        ("x < 99999999999999999999", "99999999999999999999", "overflows"),
        ("x % y == 0", "%", "divides by zero when n = 1, x = 0, y = 0"),
        ("x < 9^9^9", "^", "overflows"),
        (&deep, "(", "nested"),
    ] {
        let error = survey(&in_n("n", "n", room), 2).unwrap_err();
        assert_eq!((error.part, &room[error.span.clone().unwrap()]), (Part::Room, marked));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn unsound_shapes_are_refused() {
    let with_start = Description { start: Some("x > n".into()), ..in_n("n", "n", "true") };
    let capped = Description { answer: Some("n".into()), ..in_n("min(n, 3)", "1", "true") };
    for (description, words, pictures) in [
        (in_n("n", "n", "x + y < n - 1"), "n = 1 the world is empty", 1),
        (in_n("n", "n", "x == y"), "n = 2 the world is not connected", 1),
        (with_start, "no room", 1),
        (capped.clone(), "no walk tells n = 3 from n = 4", 2),
        (in_n("n*10^9", "n", "true"), "at most 250000 squares", 0),
        (in_n("n", "n", "x + y"), "a condition is needed", 0),
    ] {
        let error = survey(&description, 3).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.pictures.len(), pictures, "{error}");
    }
    assert!(survey(&Description { largest: Some(3), ..capped }, 3).is_ok());
}

#[test]
fn the_built_in_formulas_are_found_from_descriptions() {
    let rectangles = Description::new(&["w", "h"], "w", "h", "true");
    let top_left = |start: &str, rest| Description { start: Some(start.into()), ..rest };
    for (family, description, up_to) in [
        (Family::Square, top_left("x == 0 and y == n - 1", in_n("n", "n", "true")), 8),
        (Family::Rectangle, top_left("x == 0 and y == h - 1", rectangles.clone()), 5),
        (Family::Anywhere, rectangles, 5),
        (Family::Pyramid, in_n("2*n - 1", "n", "y <= x and x <= 2*n - 2 - y"), 7),
        (Family::Diamond, in_n("2*n - 1", "2*n - 1", "abs(x - n + 1) + abs(y - n + 1) < n"), 5),
    ] {
        let survey = survey(&description, up_to).unwrap();
        let least = survey.least(Budget::FULL, &()).unwrap();
        assert_eq!(least.outcome, Outcome::Attained);
        for (member, size) in survey.sizes().iter().zip(&least.sizes) {
            assert!(family.includes(&member.world));
            assert_eq!(Some(size.bound.into()), family.least_moves(member.world.size()));
        }
    }
}

#[test]
fn known_bounds_are_found() {
    assert_eq!(bounds(&least(&in_n("n", "n", "x + y < n"), 7)), [0, 1, 2, 4, 6, 8, 10]);
    assert_eq!(bounds(&least(&in_n("2*n", "2*n", "x < n or y < n"), 5)), [1, 3, 5, 8, 11]);
    let plus = least(&in_n("3*n", "3*n", PLUS), 4);
    assert_eq!((bounds(&plus), plus.outcome), (vec![1, 3, 7, 10], Outcome::Unattainable));
}

#[test]
fn a_small_budget_still_gives_true_bounds_and_a_strategy() {
    let survey = survey(&in_n("3*n", "3*n", PLUS), 4).unwrap();
    for steps in [0, 100_000, 3_000_000] {
        let least = survey.least(Budget(steps), &()).unwrap();
        assert_eq!(least.outcome, Outcome::OutOfBudget);
        for (size, exact) in least.sizes.iter().zip([1, 3, 7, 10]) {
            assert!(size.bound <= exact && exact <= size.moves);
        }
    }
}

#[test]
fn a_search_can_be_cancelled() {
    struct Impatient;
    impl Watch for Impatient {
        fn cancelled(&self) -> bool {
            true
        }
    }
    let survey = survey(&in_n("3*n", "3*n", PLUS), 5).unwrap();
    assert_eq!(survey.least(Budget::FULL, &Impatient), Err(Cancelled));
}

/// Small worlds with notches and holes, and sometimes with few starts or another answer.
fn random_description(random: &mut Rand32) -> Description {
    let mut pick =
        |choices: &[&'static str]| choices[random.rand_range(0..choices.len() as u32) as usize];
    let sides = ["n", "n + 1", "2", "3", "n/2 + 2", "5 - n"];
    let cuts = [
        "x != 1 or y != 1",
        "x + y <= n",
        "x*y != 2",
        "y == 0 or x % 2 == 0",
        "(x + 2*y + n) % 5 > 0",
        "true",
    ];
    let room = format!("({}) and ({})", pick(&cuts), pick(&cuts));
    Description {
        start: Some(pick(&["true", "true", "y == 0", "x <= y"]).into()),
        answer: Some(pick(&["rooms", "rooms", "n", "n % 2"]).into()),
        largest: Some(4),
        ..in_n(pick(&sides), pick(&sides), &room)
    }
}

/// Whatever the robot has seen decides what it does next, and its answer.
fn assert_is_one_strategy(survey: &Survey, least: &Least) {
    let mut decisions = std::collections::HashMap::new();
    for (member, size) in survey.sizes().iter().zip(&least.sizes) {
        assert_eq!(member.starts.len(), size.walks.len());
        for (&start, walk) in member.starts.iter().zip(&size.walks) {
            let mut robot = Robot::new(&member.world, start);
            let mut seen = Vec::new();
            for decision in walk.iter().map(Ok).chain([Err(member.answer)]) {
                seen.push(member.world.doors(robot.room()));
                assert_eq!(*decisions.entry(seen.clone()).or_insert(decision), decision);
                assert!(decision.ok().is_none_or(|&way| robot.go(way)));
            }
        }
    }
}

#[test]
fn the_search_agrees_with_plain_minimax() {
    let mut random = Rand32::new(18);
    let mut outcomes = Vec::new();
    while outcomes.len() < 150 {
        let description = random_description(&mut random);
        let Ok(survey) = survey(&description, 3) else { continue };
        let least = survey.least(Budget::FULL, &()).unwrap();
        let plain: Vec<u32> = (0..3).map(|size| survey.plain_bound(size)).collect();
        assert_eq!(bounds(&least), plain, "{description:?}");

        let limits: Vec<_> = plain.into_iter().map(Some).collect();
        let is_attained = least.outcome == Outcome::Attained;
        assert_eq!(is_attained, survey.plain_keeps_within(&limits), "{description:?}");
        assert_is_one_strategy(&survey, &least);
        outcomes.push(least.outcome);
    }
    assert!(outcomes.contains(&Outcome::Attained) && outcomes.contains(&Outcome::Unattainable));
}
