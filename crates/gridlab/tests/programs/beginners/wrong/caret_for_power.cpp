// gridlab: robot-square
#include "robot.h"

int main() {
    int side = 1;
    while (canMove('E')) {
        moveRobot('E');
        side = side + 1;
    }
    int total = side ^ 2;
    display(total);
    return 0;
}
