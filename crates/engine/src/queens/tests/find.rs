use std::collections::HashSet;

use proptest::prelude::*;

use super::{UNIQUE, attack, plain_completions};
use crate::queens::{
    Board, Ending, Line, Placement, Representation, Solutions, Trials, compare, find, find_seeded,
};

#[test]
fn every_size_but_two_and_three_is_solved() {
    for n in (1..400).chain(100_000..100_006) {
        for found in [find(n).unwrap(), find_seeded(n, n.into(), &()).unwrap()] {
            let checked = found.map(|found| Placement::try_from(found.0).unwrap());
            let expected = (!matches!(n, 2 | 3)).then_some((n, None));
            assert_eq!(checked.map(|solution| (solution.n(), solution.conflict())), expected);
        }
    }
}

#[test]
fn seeds_reach_every_solution_and_repeat() {
    let found: HashSet<_> = (0..3000).map(|seed| find_seeded(8, seed, &()).unwrap()).collect();
    assert_eq!(found.len(), 92);
    assert_eq!(find_seeded(500, 9, &()), find_seeded(500, 9, &()));
}

#[test]
fn listing_agrees_with_plain_search() {
    for n in 1..=9 {
        let listed: Vec<Vec<u32>> = Solutions::all(n).unwrap().map(|solution| solution.0).collect();
        assert_eq!(listed, plain_completions(&Board::empty(n).unwrap()));
    }
}

#[test]
fn unique_solutions_lead_their_classes() {
    let least_image = |solution: Placement| {
        let (mut rows, mut images) = (solution.0, Vec::new());
        for _ in 0..4 {
            rows.reverse();
            images.push(rows.clone());
            let column_of = |y| rows.iter().position(|&row| row == y).unwrap() as u32;
            rows = (0..rows.len() as u32).map(column_of).collect();
            images.push(rows.clone());
        }
        Placement(images.into_iter().min().unwrap())
    };
    for n in 1..=12 {
        let listed: Vec<_> = Solutions::unique(n).unwrap().collect();
        assert_eq!(listed.len() as u128, UNIQUE[n as usize - 1]);
        assert!(listed.into_iter().all(|solution| least_image(solution.clone()) == solution));
    }
}

#[test]
fn large_boards_are_listed_in_order_from_their_first_solution() {
    for n in [26, 33] {
        let listed: Vec<_> = Solutions::all(n).unwrap().take(5).collect();
        assert!(listed.is_sorted_by(|a, b| a.rows() < b.rows()));
        assert!(listed.iter().all(|solution| solution.conflict().is_none()));
        assert_eq!(crate::queens::find_first(n, &()).unwrap().as_ref(), listed.first());
    }
}

#[test]
fn representations_hold_as_many_candidates_as_they_claim() {
    for n in 1..=4 {
        for effort in compare(n, 1, &()).unwrap() {
            let mut trials = Trials::new(effort.representation, n).unwrap();
            let mut seen = vec![trials.queens().to_vec()];
            let mut solutions = u128::from(trials.solved());
            while trials.advance() {
                seen.push(trials.queens().to_vec());
                solutions += u128::from(trials.solved());
            }
            assert!(seen.is_sorted_by(|a, b| a < b));
            assert_eq!(solutions, super::ALL[n as usize - 1]);
            let skips = effort.representation == Representation::Backtracking && n > 2;
            assert_eq!(seen.len() as u128 == effort.space, !skips, "{effort:?}");
        }
    }
}

#[test]
fn eight_queens_cost_what_the_textbook_says() {
    let efforts = compare(8, 2_000_000, &()).unwrap();
    let rows: Vec<_> =
        efforts.iter().map(|effort| (effort.space, effort.tried, effort.ending)).collect();
    let expected = [
        (4_426_165_368, 2_000_000, Ending::CutOff),
        (16_777_216, 0o04752613 + 1, Ending::Found),
        (40_320, 2_843, Ending::Found),
    ];
    assert_eq!(rows[..3], expected);
    assert_eq!(compare(20, 1, &()).unwrap()[0].space, 2788360983670896737872851072994080);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_conflict_is_a_real_attack(rows in prop::collection::vec(0..5u32, 5)) {
        let placement = Placement::try_from(rows).unwrap();
        let queens: Vec<_> = placement.queens().collect();
        let attacked = (0..5).any(|i| queens[..i].iter().any(|&other| attack(queens[i], other)));
        prop_assert_eq!(placement.conflict().is_some(), attacked);
        if let Some(conflict) = placement.conflict() {
            prop_assert_ne!(conflict.queens[0], conflict.queens[1]);
            for queen in conflict.queens {
                prop_assert!(queens.contains(&queen) && Line::through(queen, 5).contains(&conflict.line));
            }
        }
    }
}
