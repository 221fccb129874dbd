//! The real Python takes each step that a page shows, and its answers are the engine's.

#![expect(clippy::disallowed_types, reason = "these tests start Python")]

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Stdio};

use gridlab_engine::board::{Direction, Side, Size, Square};
use gridlab_engine::control::{Board, Kind, Piece, Scope};
use gridlab_engine::queens::{Representation, Trials};
use gridlab_engine::ricochet::{Aim, Gun, fire};
use gridlab_engine::robot::{Family, Robot};
use gridlab_engine::tictactoe::{Fifteen, Game, Position, Status};
use oorandom::Rand32;
use serde_json::{Value, json};

use super::run::{Run, boolean, list, pair, set};
use super::{checkers, control, queens, ricochet, robot, search, tictactoe};

/// Python must give the run's own result, and the engine's `answer`.
fn claim<Look>(run: &Run<Look>, answer: impl ToString) -> Value {
    assert!(!run.steps.is_empty(), "{}", run.call);
    let steps: Vec<_> = run.steps.iter().map(|step| (step.line, &step.values)).collect();
    let answers = [&run.result, &answer.to_string()];
    json!({ "listing": run.listing, "call": run.call, "steps": steps, "answers": answers, "world": null })
}

fn prove(claims: &[Value]) {
    let script = include_str!("../../../../tests/follow_listings.py");
    let mut python =
        Command::new("python3").args(["-c", script]).stdin(Stdio::piped()).spawn().unwrap();
    python.stdin.take().unwrap().write_all(json!(claims).to_string().as_bytes()).unwrap();
    assert!(python.wait().unwrap().success());
}

fn choose<T: Copy>(items: &[T], random: &mut Rand32) -> T {
    items[random.rand_range(0..items.len() as u32) as usize]
}

#[test]
fn both_bullets_fly_as_far_as_the_engines() {
    let shot = |opening: &str, angle: &str| {
        fire(&opening.parse().unwrap(), &Aim::angle(angle).unwrap(), &Gun::default())
    };
    let mut claims = Vec::new();
    for angle in ["30", "45", "52", "60", "77.5", "90", "120", "135", "pi/5 rad"] {
        for opening in ["0.2", "0.5", "1"] {
            let flight = shot(opening, angle);
            claims.extend(
                [true, false].map(|is_plain| {
                    claim(&ricochet::run(Some(&flight), is_plain), flight.distance)
                }),
            );
        }
    }
    prove(&claims);
    assert!(ricochet::run(Some(&shot("1e-15", "30")), false).steps.is_empty());
}

#[test]
fn queens_are_at_peace_when_the_engine_finds_no_conflict() {
    let mut random = Rand32::new(1);
    let mut claims = Vec::new();
    for round in 0..200 {
        let n = 1 + round % 9;
        let mut board = gridlab_engine::queens::Board::empty(n).unwrap();
        for _ in 0..round % 5 {
            board.place(Square::new(random.rand_range(0..n), random.rand_range(0..n)));
        }
        let placed: Vec<Square> = board.queens().collect();
        let answer = boolean(board.conflict().is_none());
        claims.extend(
            [true, false].map(|is_plain| claim(&queens::run(&placed, n, is_plain), answer)),
        );
    }
    prove(&claims);
}

#[test]
fn the_searches_try_the_engines_candidates_in_its_order() {
    let mut claims = Vec::new();
    for n in 4..=6 {
        for (kind, step) in [
            (Representation::Permutations, search::permutations as fn(&Trials) -> Run<()>),
            (Representation::Backtracking, search::backtracking),
        ] {
            let mut trials = Trials::new(kind, n).unwrap();
            let mut run = step(&trials);
            while !trials.solved() && trials.advance() {
                run.steps.extend(step(&trials).steps);
            }
            run.result = list(trials.queens().iter().map(|queen| queen.y));
            claims.push(claim(&run, &run.result));
        }
    }
    prove(&claims);
}

#[test]
fn a_winning_move_is_found_just_when_there_is_one() {
    let mut random = Rand32::new(1);
    let mut claims = Vec::new();
    for _ in 0..30 {
        let mut position = Position::start(Game::CLASSIC);
        while position.status() == Status::Playing {
            let free: Vec<Square> =
                (0..9).map(tictactoe::square).filter(|&at| position.at(at).is_none()).collect();
            let wins = |at: Square| matches!(position.play(at).unwrap().status(), Status::Won(_));
            for is_plain in [true, false] {
                let run = tictactoe::run(position, is_plain);
                let square = |number: u8| {
                    if is_plain {
                        tictactoe::square(number.into())
                    } else {
                        Fifteen::square(number).unwrap()
                    }
                };
                let found = run.result.parse().ok().map(square);
                assert!(found.map_or(!free.iter().copied().any(wins), wins), "{}", run.call);
                claims.push(claim(&run, &run.result));
            }
            position = position.play(choose(&free, &mut random)).unwrap();
        }
    }
    prove(&claims);
}

#[test]
fn pieces_arrive_where_the_engines_do() {
    let mut random = Rand32::new(1);
    let mut claims = Vec::new();
    let mut game = gridlab_engine::checkers::Game::new(gridlab_engine::checkers::Position::START);
    while game.ending().is_none() && game.moves().len() < 150 {
        let position = game.position();
        let sets = position.explain();
        for shift in &sets.shifts {
            // While a capture is due, the engine does not tell the steps.
            let (steps, jumps) = match shift.jumped {
                Some(_) => (shift.shifted & sets.empty, shift.arrivals),
                None => (shift.arrivals, 0),
            };
            let places = |bits| set(checkers::places(bits).map(pair));
            claims.push(claim(&checkers::run(&sets, Some(shift), false), pair((steps, jumps))));
            claims.push(claim(
                &checkers::run(&sets, Some(shift), true),
                pair((places(steps), places(jumps))),
            ));
        }
        game.play(choose(&position.moves(), &mut random)).unwrap();
    }
    prove(&claims);
}

#[test]
fn sliders_control_as_many_squares_as_the_engine_counts() {
    let mut random = Rand32::new(1);
    let mut claims = Vec::new();
    for (width, height) in [(1, 1), (1, 6), (6, 1), (2, 5), (8, 8), (11, 11), (16, 9)] {
        let mut board = Board::new(Size::new(width, height).unwrap());
        for _ in 0..6 {
            let at = Square::new(random.rand_range(0..width), random.rand_range(0..height));
            let kind = choose(&[Kind::Rook, Kind::Bishop, Kind::Queen], &mut random);
            board.remove(at);
            board.place(at, Piece::new(kind, choose(&Side::ALL, &mut random))).unwrap();
        }
        for side in [None, Some(Side::White), Some(Side::Black)] {
            let answer = board.controlled(Scope { side, defended: false }).len();
            claims.extend(
                [true, false].map(|is_plain| claim(&control::run(&board, side, is_plain), answer)),
            );
        }
    }
    prove(&claims);
}

#[test]
fn robots_count_the_rooms_in_as_few_moves_as_the_engines() {
    use Family::{Anywhere, Diamond, Maze, Pyramid, Rectangle, Square};
    let mut claims = Vec::new();
    for family in [Square, Rectangle, Anywhere, Pyramid, Diamond, Maze] {
        for world in
            (1..=5).filter_map(|rows| family.world(rows, family.columns(rows).unwrap_or(4), 1))
        {
            let doors = world.rooms().map(|room| {
                let open =
                    Direction::ALL.into_iter().filter(|&way| world.through(room, way).is_some());
                (format!("{},{}", room.x, room.y), open.map(Direction::letter).collect())
            });
            let doors: BTreeMap<String, String> = doors.collect();
            for start in family.starts(&world) {
                let mut reference = Robot::new(&world, start);
                family.count_rooms(&mut reference);
                let mut driven = Robot::new(&world, start);
                let mut claim = claim(&robot::run(family, &mut driven, false), world.room_count());
                assert_eq!(driven.moves().len(), reference.moves().len(), "{family:?}");
                let moves: String = driven.moves().iter().map(|way| way.letter()).collect();
                claim["world"] =
                    json!({ "start": [start.x, start.y], "doors": doors, "moves": moves });
                claims.push(claim);
            }
        }
    }
    prove(&claims);
}
