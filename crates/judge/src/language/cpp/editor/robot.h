// Only for your editor: `gridlab run` brings the real robot. Do not hand this file in.
#ifndef GRIDLAB_ROBOT_H
#define GRIDLAB_ROBOT_H

#include <string>

// Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free.
bool canMove(char direction);

// Goes through a door, which costs one move.
void moveRobot(char direction);

// Shows a number or a text. The last one with a number in it is the answer.
template <class Message>
void display(const Message &message);

#endif
