//! The robot for your editor's Run button and debugger. It walks the one world below.
//! You may redraw that world. `gridlab run` brings its own robot. Do not hand this file in.

use std::sync::Mutex;

const WORLD: &[&str] = &[
    "WORLD",
];
const MAX_MOVES: usize = 2000;

static PATH: Mutex<String> = Mutex::new(String::new());

/// A line and a column of `WORLD`.
type Room = (usize, usize);

/// From a room to its door, or from a door to the next room.
fn step((row, column): Room, direction: char) -> Option<Room> {
    match direction {
        'N' => Some((row - 1, column)),
        'S' => Some((row + 1, column)),
        'E' => Some((row, column + 2)),
        'W' => Some((row, column - 2)),
        _ => None,
    }
}

/// The world with an arrow in each door that the robot went through, and where it is now.
fn walked() -> (Vec<Vec<char>>, Room) {
    let mut map: Vec<Vec<char>> = WORLD.iter().map(|line| line.chars().collect()).collect();
    let row = WORLD.iter().position(|line| line.contains('S')).expect("S is the start");
    let mut place = (row, WORLD[row].find('S').unwrap());
    for direction in PATH.lock().unwrap().chars() {
        let door = step(place, direction).unwrap();
        map[door.0][door.1] = ['^', 'v', '>', '<']["NSEW".find(direction).unwrap()];
        place = step(door, direction).unwrap();
    }
    (map, place)
}

fn show() {
    let (mut map, (row, column)) = walked();
    map[row][column] = '@';
    for line in map {
        println!("{}", line.iter().collect::<String>());
    }
    let path = PATH.lock().unwrap();
    println!("Path from S to @: {path} (moves: {})", path.len());
}

/// Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free.
pub fn can_move(direction: char) -> bool {
    step(walked().1, direction).is_some_and(|(row, column)| WORLD[row].as_bytes()[column] == b' ')
}

/// Goes through a door, which costs one move.
#[track_caller]
pub fn move_robot(direction: char) {
    if !can_move(direction) {
        show();
        panic!("There is no door to the '{}'.", direction);
    }
    let mut path = PATH.lock().unwrap();
    assert!(path.len() < MAX_MOVES, "The robot has made {} moves, and does not stop.", MAX_MOVES);
    path.push(direction);
}

/// Shows a number or a text. Give it the number of rooms.
pub fn display(message: impl std::fmt::Display) {
    show();
    println!("Display: {message}");
}
