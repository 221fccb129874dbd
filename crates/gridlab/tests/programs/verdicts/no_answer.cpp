// gridlab: robot-square
#include "robot.h"

int main() {
    while (canMove('E')) moveRobot('E');
}
