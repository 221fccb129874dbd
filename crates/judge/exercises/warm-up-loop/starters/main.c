#include "robot.h"

int main(void) {
    // canMove('E') asks whether this room has a door to the east.
    // TODO: this moves only once. Make it go on to the end.
    if (canMove('E')) {
        moveRobot('E');
    }
    return 0;
}
