// Describe your method here.
#include "robot.h"

// canMove('N')     whether this room has a door to the 'N', 'S', 'E' or 'W'
// moveRobot('N')   goes through that door
// display(number)  gives the answer
int main(void) {
    int rooms = 1;
    // TODO: this finds two rooms at most.
    if (canMove('E')) {
        moveRobot('E');
        rooms++;
    }
    display(rooms);
    return 0;
}
