// What the robot's headers need from runner.cpp.
#ifndef GRIDLAB_H
#define GRIDLAB_H

#include <string>

// The caller's line, with the number of its file above these bits.
#define GRIDLAB_LINE_BITS 21
#define GRIDLAB_HERE gridlab::line_in(__builtin_FILE(), __builtin_LINE())

namespace gridlab {
int line_in(const char *file, int line);
bool ask(char direction, int line);
void go(char direction, int line);
void tell(const char *verb, int line, const std::string &text);
}

#endif
