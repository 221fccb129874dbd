// gridlab: robot-maze
use std::collections::HashSet;

fn explore(room: i32, seen: &mut HashSet<i32>) {
    seen.insert(room);
    for (way, back, step) in [('N', 'S', -1000), ('S', 'N', 1000), ('E', 'W', 1), ('W', 'E', -1)] {
        if robot::can_move(way) && !seen.contains(&(room + step)) {
            robot::move_robot(way);
            explore(room + step, seen);
            robot::move_robot(back);
        }
    }
}

fn main() {
    let mut seen = HashSet::new();
    explore(0, &mut seen);
    robot::display(seen.len());
}
