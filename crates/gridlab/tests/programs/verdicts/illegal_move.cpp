// gridlab: robot-square
#include "robot.h"

int main() {
    moveRobot('N');
    display(1);
}
