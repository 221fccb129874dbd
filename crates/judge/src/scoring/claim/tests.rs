use gridlab_engine::robot::Family;

use super::*;
use crate::{SizeCost, Yardstick};

fn check(header: &str, family: Family, moves: fn(u64, u64) -> u64) -> Option<Claim> {
    claim(header, "", Worlds::Family(family), Some(&cost(family, moves)), &[])
}

fn cost(family: Family, moves: fn(u64, u64) -> u64) -> Cost {
    let worlds = (1..=10).flat_map(|h| (1..20).filter_map(move |w| family.world(h, w, 0)));
    let size = |world: gridlab_engine::robot::World| {
        let (h, w) = (world.size().height(), world.size().width());
        let worst = if h.min(w) < 3 { 77 } else { moves(h.into(), w.into()) };
        SizeCost {
            parameters: [].into(),
            h,
            w,
            rooms: world.room_count() as u64,
            worst,
            best: 0,
            case: String::new(),
        }
    };
    Cost {
        optimal: false,
        formula: None,
        best_formula: None,
        pieces: Vec::new(),
        best_pieces: Vec::new(),
        withheld: false,
        yardstick: Yardstick::LeastPossible,
        efficiency: 1.0,
        sizes: worlds.map(size).collect(),
    }
}

fn pyramid(header: &str) -> Option<Claim> {
    check(header, Family::Pyramid, |h, _| 4 * h - 4)
}

#[test]
fn true_claims_hold_however_they_are_written() {
    for header in [
        "moves: 4(h-1)",
        "Exercise 4. Goes down in 2 steps.\nMoves = 4*n - 4.\nAuthor: A",
        "The robot takes 4x-4 steps",
        "The robot takes a total of 4 (x − 1) steps in the worst case.",
        "The robot takes\n4h - 4 moves",
        "It visits 4n - 3 rooms",
        "Worst case: 4h - 4 (h is the height)",
        "worst-case moves: T(h) = 4h-4, where h = height",
        "Best case: 2h - 2 moves, worst case: 4h - 4 moves",
        "2h moves in the best case\n4 x (h - 1) moves in the worst",
        "The number of moves in the worst case is 4*height - 4",
        "moves (worst case): 2(w - 1)",
        "moves: (2h - 2)² / (h - 1) = 4h - 4",
        "moves: 4h - 4\nh is the number of rows",
        "moves:\n4h - 4",
        "Hace 4n - 4 movimientos",
        "The robot moves 4n-4 times",
        "T(n) = 4n - 4",
        "moves: (h-1) down + (h-1) left + (2h-2) right = 4h-4",
        "moves: 4 * length - 4",
        "Visiting every room would take n^2 - 1 moves, but mine takes 4n-4 moves",
        "Each leg takes n-1 moves, so 4n-4 moves in total",
        "moves <= $4n-4$ // east only",
        "Takes 2n-2 moves to reach the corner, then 2n-2 moves more; total 4n-4",
        "It takes 4n - 4 moves.\nThe total is n^2",
    ] {
        assert_eq!(pyramid(header).and_then(|claim| claim.holds), Some(true), "{header}");
    }
    assert_eq!(pyramid("// moves: 4(h-1) at most").unwrap().text, "4(h-1)");
}

#[test]
fn in_a_rectangle_m_is_the_rows_and_n_the_columns() {
    let holds = |header| check(header, Family::Anywhere, |h, w| 2 * h + w - 3).unwrap().holds;
    for header in [
        "moves: 2m + n - 3",
        "visits 2*rows + cols - 2 rooms",
        "takes 2y + x - 3 steps",
        "moves: 2 * length + width - 3",
        "It takes w-1 moves east and 2h-2 moves south",
        "It takes 2h+w-3 moves. It walks the top row, so w-1 moves, and goes down.",
        "The robot would take 2h+w-3 moves. The top row takes w-1 moves.",
        "It takes 2h+w-3 moves across and 2 loops",
        "Walk of length 2h + w - 3 steps",
        "moves: 2h + w - 3 ((w-1) east, (2h-2) south)",
    ] {
        assert_eq!(holds(header), Some(true), "{header}");
    }
    assert_eq!(holds("moves: m + 2n - 3"), Some(false));
    assert_eq!(holds("moves: 3x - 3"), None);
    let snake = check("visits m x n rooms", Family::Rectangle, |h, w| h * w - 1);
    assert_eq!(snake.unwrap().holds, Some(true));
}

#[test]
fn a_false_claim_is_shown_a_size() {
    let fails_at = pyramid("moves: 3h - 1").unwrap().fails_at.unwrap();
    assert_eq!((fails_at.h, fails_at.claimed, fails_at.worst), (4, Some(11.0), 12));
    assert_eq!(pyramid("moves: h/0").unwrap().fails_at.unwrap().claimed, None);
}

#[test]
fn what_cannot_be_read_is_not_guessed_at() {
    let deep = format!("moves: {}h{}", "(".repeat(5000), ")".repeat(5000));
    for header in [
        "moves: O(n)",
        "moves: about twice the height",
        "moves: 4h - 4 + something",
        "moves: 4 times h",
        "moves: 4(h - 1",
        "moves: a lot",
        "It takes twice the height steps",
        "The robot takes O(n) steps",
        "moves: a + b + c",
        &deep,
    ] {
        let claim = pyramid(header).unwrap_or_else(|| panic!("{header}"));
        assert_eq!((claim.readable, claim.holds), (false, None), "{header}");
    }
}

#[test]
fn prose_is_no_claim() {
    for header in [
        "",
        "moves: ?",
        "The robot moves a lot, 1 room at a time.",
        "Works in 3 steps",
        "The robot moves east several times",
        "A pyramid has h^2 rooms",
        "Questions are free and moves are not",
    ] {
        assert_eq!(pyramid(header), None, "{header}");
    }
}

#[test]
fn no_header_makes_the_reader_panic() {
    let words = [
        "moves", ":", " ", "takes ", "(", ")", "h", "2", "²", "-", "\n", "é", "rooms", "visits ",
        "min", ",",
    ];
    let mut random = oorandom::Rand32::new(1);
    let claims = (0..300).filter_map(|_| {
        let header: String = (0..10).map(|_| words[random.rand_range(0..16) as usize]).collect();
        pyramid(&header)
    });
    assert!(claims.inspect(|claim| assert!(!claim.text.is_empty())).count() > 0);
}

#[test]
fn a_formula_is_read_up_to_its_limit() {
    let long = |zeros| format!("moves: 4h-4{}", "+0".repeat(zeros));
    assert_eq!(pyramid(&long(98)).unwrap().holds, Some(true));
    assert_eq!(pyramid(&long(99)).unwrap().message.unwrap().id(), Some("claim-too-long"));
}

/// The claim of a program that takes 2h - 2 moves in a square.
fn square(header: &str, body: &str) -> Option<Claim> {
    let cost = cost(Family::Square, |h, _| 2 * h - 2);
    let large = SizeCost { h: 40, w: 40, rooms: 1600, worst: 78, ..cost.sizes[0].clone() };
    claim(header, body, Worlds::Family(Family::Square), Some(&cost), &[large])
}

#[track_caller]
fn assert_all(headers: &[&str], holds: Option<bool>) {
    let read = headers.iter().map(|header| (header, square(header, "")));
    let read = read.map(|(header, claim)| (header, claim.map(|claim| claim.holds)));
    let misread: Vec<_> = read.filter(|(_, found)| *found != Some(holds)).collect();
    assert!(misread.is_empty(), "{misread:?}");
}

#[test]
fn the_words_tell_the_whole_from_its_legs_and_from_what_it_is_not() {
    let headers = [
        "The robot takes 2(n-1) steps in the worst case: n-1 to go east, n-1 to go south",
        "It takes n-1 steps east, then n-1 south, so 2n-2 in total",
        "It takes n-1 steps east, then n-1 south",
        "Cost: 2h - 2",
        "Worst case, 2h - 2",
        "East moves: n - 1\nSouth moves: n - 1",
        "It needs n-1 moves to reach the wall.\nThen n-1 moves to go down.\nTotal: 2n-2",
        "Going east and then south takes 2h-2 moves: h-1 east and h-1 south",
        "n-1 moves each way, which is 2n-2 moves",
        "It does not take h^2 moves, but 2h-2 moves",
        "Instead of n*n moves, it makes 2n-2 moves",
        "It takes at least h-1 moves and at most 2h-2 moves",
        "There are n*n rooms, and I need 2n-2 steps",
        "Da n-1 pasos al este y n-1 pasos al sur",
        "Hace n-1 pasos hacia la derecha, luego n-1 hacia abajo, en total 2n-2",
        "En el peor caso son 2(n-1) movimientos",
        "El robot se mueve 2n-2 veces",
        "Costo: 2n - 2",
    ];
    assert_all(&headers, Some(true));
    let headers = [
        "It takes n-1 moves",
        "It takes n steps east, then n south, so 2n in total",
        "It takes n steps east and n-1 steps south",
        "The best case is 2h-2 moves. The worst case is 3h moves",
        "It does not take 2h-2 moves, but h moves",
    ];
    assert_all(&headers, Some(false));
    assert_all(&["It never takes 2h - 2 moves", "Nunca hace 2h - 2 movimientos"], None);
}

#[test]
fn a_bound_holds_if_its_leading_term_is_right() {
    let headers = [
        "At most 2h",
        "It never takes more than 2h moves",
        "moves <= 2h + 100",
        "Fewer than 2h moves",
        "It takes 2h moves at most",
        "It takes 2h moves or fewer",
        "Como máximo 2n pasos",
    ];
    assert_all(&headers, Some(true));
    assert!(square("At most 2h moves", "").unwrap().message.is_some());
    let headers = [
        "At most h moves",
        "At most 15",
        "at most 1000000",
        "moves: at most 1000h",
        "moves <= 3h",
        "At most 2.01h moves",
        "At most h^2",
        "Fewer than 2h-2 moves",
        "moves: 2h",
    ];
    assert_all(&headers, Some(false));
    let holds = |header| check(header, Family::Rectangle, |h, w| h + w - 2).unwrap().holds;
    assert_eq!(holds("at most m + n"), Some(true));
    assert_eq!(holds("at most 2 max(h, w)"), Some(false));
}

#[test]
fn a_formula_must_fit_the_large_worlds_too() {
    for header in ["moves: 2h - 2 + floor(h/11)", "moves: min(2h - 2, 18)"] {
        assert_eq!(square(header, "").unwrap().fails_at.unwrap().h, 40, "{header}");
    }
}

#[test]
fn the_runs_choose_among_the_formulas_in_any_language() {
    let headers = [
        "It could be done in n - 1 moves, but mine takes 2n - 2",
        "Instead of visiting every room, it takes 2n - 2",
        "Instead of visiting every room it takes 2n - 2 moves",
        "It never turns back: 2n - 2 moves",
        "With no turns back it takes 2n - 2 moves",
        "It doesn't visit all n^2 rooms, so it only needs 2n-2 moves",
        "It takes 2n-2 moves instead of n*n",
        "moves: 2n - 2 (n - 1 + n - 1)",
        "moves: 2n - 2. For n = 5, it takes 8 moves.",
        "The optimum is n-1; this one does 2(n-1) moves",
        "Der Roboter braucht 2n - 2 Schritte",
        "n-1 Schritte nach Osten, n-1 nach Süden, also 2n-2",
        "Il y a n² salles. Le robot fait 2(n − 1) déplacements.",
        "O robô dá 2n-2 passos no pior caso",
        "Робот делает 2n-2 шагов",
    ];
    assert_all(&headers, Some(true));
}

#[test]
fn alternatives_and_denials_go_to_the_teacher() {
    let headers = [
        "h - 1 or h or 2h - 2",
        "moves: 2h - 2 or h or 2h",
        "moves: h - 1, 2h - 2, 3h",
        "moves: 2h - 2, h",
        "moves: 2h - 2 or 7",
        "moves: h - 1\nmoves: 2h - 2",
        "h - 1\n2h - 2\n3h",
        "It takes 2h - 2 moves. Or maybe h - 1.",
        "First guess: h - 1. Second guess: 2h - 2",
        "It might take h - 1 moves. It might take 2h - 2 moves.",
        "h - 1 oder 2h - 2",
        "Son h - 1 o 2h - 2 pasos",
        "It doesn't take 2h - 2 moves",
        "2h - 2 is not the number of moves",
        "Wrong: 2h - 2 moves",
        "No hace 2h - 2 movimientos",
        "moves (best case): 2h - 2",
        "In the best case, it takes 2h - 2 moves",
        "It takes at least 2h - 2 moves",
        "Der Roboter braucht nicht 2n - 2 Schritte",
        "Höchstens 2n Schritte",
    ];
    assert_all(&headers, None);
}

#[test]
fn a_claim_may_stand_in_any_comment() {
    let holds = |header, body| square(header, body).and_then(|claim| claim.holds);
    assert_eq!(holds("", "Count.\n\nmoves: 2h - 2"), Some(true));
    assert_eq!(holds("", "h - 1 moves east\n\nh - 1 moves south"), Some(true));
    assert_eq!(holds("It takes 2h - 2 moves", "h - 1 moves east"), Some(true));
    assert_eq!(square("", "moves = 0\n\ntotal = n * n"), None);
}

#[test]
fn formulas_that_disagree_are_shown_and_not_chosen_among() {
    let claim = square("It takes h moves. It takes 2h - 2 moves.", "").unwrap();
    assert_eq!((claim.holds, claim.readable), (None, false));
    assert_eq!(claim.readings, ["h", "2h - 2"]);
}
