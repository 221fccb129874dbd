// What the robot's headers need from runner.cpp.
#ifndef GRIDLAB_H
#define GRIDLAB_H

#include <string>

namespace gridlab {
bool ask(char direction, int line);
void go(char direction, int line);
void tell(const char *verb, int line, const std::string &text);
}

#endif
