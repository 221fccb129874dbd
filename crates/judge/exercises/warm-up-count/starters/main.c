#include "robot.h"

int main(void) {
    // display(number) gives the answer.
    int rooms = 0;
    while (canMove('E')) {
        moveRobot('E');
        // TODO: count the rooms.
    }
    display(rooms);
    return 0;
}
