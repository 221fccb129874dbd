// gridlab: robot-square
#include "robot.h"

int main() {
    for (int side = 1; canMove('E'); side++) {
        moveRobot('E');
    }
    display(side * side);
}
