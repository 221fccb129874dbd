use robot::move_robot;

fn main() {
    // move_robot('E') moves the robot one room east.
    // The other directions are 'N', 'S' and 'W'.
    move_robot('E');
    // TODO: add the moves that bring it to the goal.
}
