// robot.h for C, whose functions cannot know their caller's line. calls.h defines these.
#include <stdbool.h>

bool gridlab_ask(char direction, const char *file, int line);
void gridlab_go(char direction, const char *file, int line);
void gridlab_say_text(const char *text, const char *file, int line);
void gridlab_say_number(double number, const char *file, int line);

// Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free.
#define canMove(direction) gridlab_ask(direction, __FILE__, __LINE__)

// Goes through a door, which costs one move.
#define moveRobot(direction) gridlab_go(direction, __FILE__, __LINE__)

// Shows a number or a text. Give it the number of rooms.
#define display(message)                                                          \
    _Generic((message), char *: gridlab_say_text, const char *: gridlab_say_text, \
             default: gridlab_say_number)(message, __FILE__, __LINE__)
