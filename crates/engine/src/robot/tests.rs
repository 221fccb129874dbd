use super::*;
use crate::board::{Direction, Square};

fn worlds(family: Family, most: u32) -> impl Iterator<Item = World> {
    (1..=most).flat_map(move |h| (1..2 * most).filter_map(move |w| family.world(h, w, 7)))
}

fn worst_moves(family: Family, world: &World) -> u64 {
    let moves = family.starts(world).into_iter().map(|start| {
        let mut robot = Robot::new(world, start);
        assert_eq!(family.count_rooms(&mut robot), world.room_count() as u64, "{family:?}");
        robot.moves().len() as u64
    });
    moves.max().unwrap()
}

#[test]
fn the_reference_strategies_meet_the_least_possible_on_every_size() {
    for family in Family::ALL.into_iter().filter(|&family| family != Family::Maze) {
        for world in worlds(family, 15) {
            assert_eq!(Some(worst_moves(family, &world)), family.least_moves(world.size()));
        }
    }
}

#[test]
fn mazes_are_connected_and_depth_first_search_walks_each_door_of_its_tree_twice() {
    for world in worlds(Family::Maze, 6) {
        assert_eq!(worst_moves(Family::Maze, &world), 2 * (world.room_count() as u64 - 1));
    }
}

#[test]
fn mazes_have_holes_loops_and_missing_doors() {
    for seed in 0..20 {
        let world = Family::Maze.world(10, 10, seed).unwrap();
        let doors = |world: &World| {
            let sides = world.rooms().flat_map(|room| Direction::ALL.map(|side| (room, side)));
            sides.filter(|&(room, side)| world.through(room, side).is_some()).count() / 2
        };
        assert!(world.room_count() < 100);
        assert!(doors(&world) >= world.room_count());
        assert!(doors(&world) < doors(&World::open(world.size(), |at| world.is_room(at))));
    }
}

#[test]
fn the_qt_version_has_3092_worlds_and_starts() {
    let pairs = |family: Family, sides: std::ops::RangeInclusive<u32>| -> usize {
        let in_range = |world: &World| {
            let (h, w) = (world.size().height(), world.size().width());
            sides.contains(&h) && (family == Family::Pyramid || sides.contains(&w))
        };
        worlds(family, 10).filter(in_range).map(|world| family.starts(&world).len()).sum()
    };
    let rectangles =
        [Family::Square, Family::Rectangle, Family::Anywhere].map(|f| pairs(f, 2..=10));
    assert_eq!(rectangles.iter().sum::<usize>() + pairs(Family::Pyramid, 3..=6), 3092);
}

#[test]
fn maze_text_reads_with_margins_titles_and_either_case() {
    let pyramid = Family::Pyramid.world(2, 3, 0).unwrap();
    for text in [" x\nxxx", "\n\n   X  \n  XXX\n\n", "My world\n.x.\nxxx\t\n"] {
        assert_eq!(World::read(text), Ok((pyramid.clone(), Square::new(1, 1))), "{text:?}");
    }
}

#[test]
fn a_picture_keeps_its_walls_and_start() {
    let text = "a title\n  +---+---+\n  | * > @ |\n  + ^ +-X-+\n  | S |###\n  +---+   +\nwords";
    let (world, start) = World::read(text).unwrap();
    assert_eq!((world.room_count(), start), (3, Square::new(0, 0)));
    assert_eq!(world.through(start, Direction::North), Some(Square::new(0, 1)));
}

#[test]
fn an_outline_reads_like_its_rooms() {
    let pyramid = "    +---+\n    |   |\n+---+   +---+\n| S         |\n+---+---+---+";
    let notch = "+---+   +---+\n| . |   | . |\n+   +---+   +\n| @   .   . |\n+---+---+---+";
    let hook = "+---+---+\n| .   . |\n+   +---+\n| @ |\n+---+";
    for (outline, rooms) in [(pyramid, " x\nxxx"), (notch, "x x\nxxx"), (hook, "xx\nx")] {
        let expected = Ok((World::read(rooms).unwrap().0, Square::new(0, 0)));
        let indented = format!("  {}", outline.replace('\n', "\n  "));
        for text in [outline, outline.trim_start(), &indented, indented.trim_start()] {
            assert_eq!(World::read(text), expected, "{text}");
        }
    }
}

#[test]
fn bad_worlds_are_refused_at_their_place() {
    for (text, cause, place) in [
        ("xx\nxo", "`o` is neither", Some((2, 2))),
        ("x x", "cannot reach", Some((1, 3))),
        ("x\n\nx", "cannot reach", Some((3, 1))),
        ("", "no rooms", None),
        (&"x".repeat(2001), "too large", None),
        ("+---+---+\n|   |   |\n+---+---+", "cannot reach", Some((2, 6))),
        ("+---+---+\n| S   S |\n+---+---+", "second start", Some((2, 6))),
        ("+---+---+\n|  |    |\n+---+---+", "should have a room", Some((2, 4))),
        ("+---+---+\n| .   . |\n+---+---\n", "a corner", Some((3, 9))),
        ("+---+---+\n|       |\n+       +\n| S     |\n+---+---+", "a corner", Some((3, 5))),
        ("+---+---+\n| . | . |\n+---+---+", "cannot reach", Some((2, 6))),
        ("+---+\n+---+", "should have a wall", Some((2, 1))),
    ] {
        let error = World::read(text).unwrap_err();
        assert!(error.cause.to_string().contains(cause), "{text:?}: {error}");
        assert_eq!(error.place.map(|place| (place.line, place.column)), place, "{text:?}");
    }
}

#[test]
fn no_text_makes_the_reader_panic() {
    let mut random = oorandom::Rand32::new(1);
    let pieces = ["+---", "+", "|   ", "| S ", "\n", " ", "x", "###", "é", "+   "];
    for _ in 0..20_000 {
        let length = random.rand_range(0..14);
        let text: String = (0..length).map(|_| pieces[random.rand_range(0..10) as usize]).collect();
        if let Ok((world, start)) = World::read(&text) {
            assert!(world.is_room(start), "{text:?}");
        }
    }
}

#[test]
fn a_picture_that_lacks_an_outer_wall_loses_no_row() {
    let middle = "+---+\n|   |\n+   +";
    for (text, line) in [(format!("{middle}\n|   |"), 4), (format!("|   |\n{middle}"), 1)] {
        assert_eq!(World::read(&text).unwrap_err().place.map(|place| place.line), Some(line));
    }
}
