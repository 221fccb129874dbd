// gridlab: robot-square
#include "robot.h"

int main() {
    for (volatile bool waiting = true; waiting;) {}
    display(1);
}
