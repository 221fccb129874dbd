// gridlab: robot-square
// Its cost depends on rand(), and on a fresh heap and fresh globals in each case.
#include <cstdlib>
#include "robot.h"

int side = 1;

int main() {
    for (; canMove('E'); side++) moveRobot('E');
    for (int round = 0; round < 2; round++) {
        for (int steps = rand() % 7; steps > 0 && canMove('S'); steps--) moveRobot('S');
        srand(side);
    }
    display(side * side);
}
