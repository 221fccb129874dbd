// gridlab: robot-square
// moves: h - 1
#include “robot.h”

int main() {
    int moves = 0;
    for (; canMove(‘E’); moves++) moveRobot(‘E’);
    display((moves + 2 – 1) * (moves + 1));
}
