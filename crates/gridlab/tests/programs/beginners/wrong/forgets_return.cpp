// gridlab: robot-pyramid
#include "robot.h"

int walk(char way) {
    int steps = 0;
    while (canMove(way)) {
        moveRobot(way);
        steps++;
    }
}

int main() {
    walk('S');
    walk('W');
    int height = walk('E') / 2 + 1;
    display(height * height);
}
