// The robot: canMove('N'), moveRobot('N') and display(x). Run programs with `gridlab run`.
#ifndef GRIDLAB_ROBOT_H
#define GRIDLAB_ROBOT_H

#ifndef __cplusplus
#include "robot_c.h"
#else

#include <sstream>
#include <string>

#include "gridlab.h"

// Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free.
inline bool canMove(char direction, int line = GRIDLAB_HERE) {
    return gridlab::ask(direction, line);
}

// Goes through a door, which costs one move.
inline void moveRobot(char direction, int line = GRIDLAB_HERE) {
    gridlab::go(direction, line);
}

// Shows a number or a text. Give it the number of rooms.
template <class Message>
void display(const Message &message, int line = GRIDLAB_HERE) {
    std::ostringstream text;
    text.precision(15);
    text << message;
    gridlab::tell("say", line, text.str());
}

#endif
#endif
