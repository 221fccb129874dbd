//! Driving the robot by hand, seeing only what it has seen.

use std::collections::HashSet;

use gridlab_engine::board::{Direction, Figure, Ground, Mark, Path, Picture, Size, Square, Stroke};
use gridlab_engine::robot::{Family, Robot, World};
use gridlab_messages::{Message, message};
use serde_json::json;

use super::code::{self, Stepper};
use super::sight::Sight;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

const MAX_MOVES: usize = 2000;
const FAMILIES: [(&str, Family); 6] = [
    ("pyramid", Family::Pyramid),
    ("square", Family::Square),
    ("rectangle", Family::Rectangle),
    ("anywhere", Family::Anywhere),
    ("diamond", Family::Diamond),
    ("maze", Family::Maze),
];

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let form = &visit.form;
    let (_, family_before) = form.choice("family", &FAMILIES)?;
    let field = if form.has("kind") { "kind" } else { "family" };
    let (name, family) = form.choice(field, &FAMILIES)?;
    let number = form.number("world", 1..=999_999)?.unwrap_or(1);
    let number = if form.asks("next") { number % 999_999 + 1 } else { number };
    let is_fresh = form.asks("next") || form.asks("again") || family != family_before;
    let kept = if is_fresh { &Form::default() } else { form };

    let (world, start) = hidden_world(family, number);
    let mut robot = Robot::new(&world, start);
    let moves = kept.text("moves").unwrap_or_default();
    let go = |letter| Direction::from_letter(letter).is_some_and(|way| robot.go(way));
    if moves.len() > MAX_MOVES || !moves.chars().all(go) {
        return Err(Problem::new(message!("robot-page-bad-moves"))
            .help(message!("robot-page-bad-moves-help", max = MAX_MOVES)));
    }
    let guess = kept.number("guess", 0..=9999_usize)?;
    let steered = Direction::ALL.into_iter().find(|way| form.asks(&way.to_string()));
    let steered = steered.filter(|_| guess.is_none() && robot.moves().len() < MAX_MOVES);
    let hit = steered.filter(|&way| !robot.go(way));

    let mut reference = Robot::new(&world, start);
    family.count_rooms(&mut reference);
    let doors = Direction::ALL.into_iter().filter(|&way| robot.can_move(way));
    let doors = Message::joined(doors.map(Message::from), ", ");
    let taken = message!("count-moves", count = robot.moves().len());
    let rooms = world.room_count();
    let status = match (guess, hit) {
        (Some(guess), _) if guess == rooms => message!("robot-page-right", rooms, taken),
        (Some(guess), _) => message!("robot-page-wrong", guess, rooms, taken),
        (_, Some(way)) => message!("robot-page-wall", way, doors),
        _ => message!("robot-page-so-far", taken, doors),
    };
    let samples = samples(family);
    let is_withheld = visit.services.withholds_formula();
    let mut sight = Sight {
        address: Form::default()
            .with("family", name)
            .with("world", number)
            .with("moves", robot.moves().iter().map(|way| way.letter()).collect::<String>())
            .with_some("guess", guess),
        status: vec![status],
        data: json!({
            "family": name, "is_withheld": is_withheld, "guessed": guess.is_some(), "size": world.size(),
            "reference": reference.moves().len(),
            "least": family.least_moves(world.size()),
            "samples": samples.each_ref().map(|sample| (sample.size(), sample.room_count())),
        }),
        ..Sight::default()
    };
    if guess.is_some() {
        let reference = if is_withheld { world.picture() } else { reference.picture(None) };
        sight = sight.with("whole", robot.picture(None)).with("reference", reference);
    }
    if !is_withheld {
        // Before the guess, the code must not give the hidden world away.
        let starts = family.starts(&samples[2]);
        let (world, start) =
            if guess.is_some() { (&world, start) } else { (&samples[2], starts[starts.len() / 3]) };
        sight = with_code(sight, form, family, world, start)?;
    }
    for (index, sample) in samples.iter().enumerate() {
        sight = sight.with(&format!("sample{index}"), sample.picture());
    }
    Ok(sight.with("seen", seen(&world, &robot)))
}

/// Adds the code, and while it is stepped, the picture of its robot in `world`.
fn with_code(
    sight: Sight,
    form: &Form,
    family: Family,
    world: &World,
    start: Square,
) -> Result<Sight, Problem> {
    let mut whole = Robot::new(world, start);
    let stepper = Stepper::new(form, |is_plain| code::robot::run(family, &mut whole, is_plain))?;
    let sight = stepper.add_to(sight);
    let Some(&moves) = stepper.look() else { return Ok(sight) };
    let mut robot = Robot::new(world, start);
    for &way in &whole.moves()[..moves] {
        robot.go(way);
    }
    Ok(sight.with("stepped", robot.picture(None)))
}

/// The world and the start that `number` stands for. Saved addresses rely on this never changing.
fn hidden_world(family: Family, number: u64) -> (World, Square) {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let pick = |shift: u32, count: u32| (mixed >> shift) as u32 % count;
    let rows = match family {
        Family::Diamond => 5 + 2 * pick(40, 3),
        Family::Pyramid | Family::Maze => 3 + pick(40, 3),
        _ => 3 + pick(40, 5),
    };
    let world = sized(family, rows, 4 + pick(30, 4), number);
    let starts = family.starts(&world);
    let start = starts[pick(20, starts.len() as u32) as usize];
    (world, start)
}

fn sized(family: Family, rows: u32, columns: u32, seed: u64) -> World {
    let columns = family.columns(rows).unwrap_or(columns);
    family.world(rows, columns, seed).expect("the family has a world of this size")
}

fn samples(family: Family) -> [World; 3] {
    let rows = if family == Family::Diamond { [3, 5, 7] } else { [2, 3, 4] };
    rows.map(|rows| sized(family, rows, rows + 1, 0))
}

/// The rooms that the robot has been in, and a `?` behind each door that it has not taken.
/// The frame is laid round the start, so that it tells nothing of the world's size.
fn seen(world: &World, robot: &Robot) -> Picture {
    let trail = robot.trail();
    let span = |part: fn(&Square) -> u32, margin: i64| {
        let start = i64::from(part(&trail[0]));
        let parts = trail.iter().map(part).map(i64::from);
        let low = parts.clone().map(|at| at - 1).fold(start - margin, i64::min);
        let high = parts.map(|at| at + 1).fold(start + margin, i64::max);
        (low, high - low + 1)
    };
    let (left, width) = span(|room| room.x, 4);
    let (bottom, height) = span(|room| room.y, 3);
    let framed = |at: Square| {
        Square::new((i64::from(at.x) - left) as u32, (i64::from(at.y) - bottom) as u32)
    };
    let size = Size::new(width as u32, height as u32).expect("the worlds are small");
    let visited: HashSet<Square> = trail.iter().map(|&room| framed(room)).collect();
    let title = message!("robot-page-visited", rooms = visited.len());

    let mut picture = Picture::new(size, Ground::Rooms, title);
    picture.holes = size.squares().filter(|square| !visited.contains(square)).collect();
    for room in world.rooms().filter(|room| trail.contains(room)) {
        for way in Direction::ALL {
            match world.through(room, way).map(framed) {
                None => picture.walls.push((framed(room), way)),
                Some(next) if !visited.contains(&next) => picture.labels.push((next, "?".into())),
                Some(_) => {}
            }
        }
    }
    picture.labels.sort();
    picture.labels.dedup();
    picture.marks.push((framed(trail[0]), Mark::Focus));
    picture.paths.push(Path::new(Stroke::Trail, trail.iter().map(|&room| framed(room))));
    picture.pieces.push((framed(robot.room()), Figure::Robot));
    picture
}
