// gridlab: robot-rectangle
#include "robot.h"

int count = 0;

int walk(char way) {
    int count = 1;
    int unused;
    while (canMove(way) == true) {
        moveRobot(way);
        count++;
    }
    return count;
}

int main() {
    int width = walk('E');
    display(width * walk('S'));
}
