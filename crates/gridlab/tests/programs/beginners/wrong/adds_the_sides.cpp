// gridlab: robot-rectangle
#include "robot.h"

int main() {
    int width = 1, height = 1;
    while (canMove('E')) {
        moveRobot('E');
        width++;
    }
    while (canMove('S')) {
        moveRobot('S');
        height++;
    }
    int rooms = width + height;
    display(rooms);
    return 0;
}
