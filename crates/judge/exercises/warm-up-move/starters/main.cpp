#include "robot.h"

int main() {
    // moveRobot('E') moves the robot one room east.
    // The other directions are 'N', 'S' and 'W'.
    moveRobot('E');
    // TODO: add the moves that bring it to the goal.
    return 0;
}
