// gridlab: robot-square
#include "robot.h"

int main() {
    int side = 1;
    while (canMove('E')) {
        moverobot('E');
        side++;
    }
    display(side * side);
}
