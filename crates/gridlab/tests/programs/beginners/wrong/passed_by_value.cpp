// gridlab: robot-rectangle
#include "robot.h"

void walk(char way, int count) {
    while (canMove(way)) {
        moveRobot(way);
        count++;
    }
}

int main() {
    int columns = 1;
    int rows = 1;
    walk('E', columns);
    walk('S', rows);
    display(rows * columns);
}
