// gridlab: robot-square
#include "robot.h"

int main() {
    int side = 1;
    while (canMove('E'))
        moveRobot('E');
        side++;
    display(side * side);
    return 0;
}
