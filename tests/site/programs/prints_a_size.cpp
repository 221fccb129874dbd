// gridlab: robot-square
// A size_t has 32 bits in a browser, and a long must have 64 in the same format.
#include <cstdio>
#include <vector>

#include "robot.h"

int main() {
    std::vector<int> side(1);
    for (; canMove('E'); side.push_back(0)) moveRobot('E');
    long large = 1L << 40;
    char text[60];
    std::snprintf(text, sizeof text, "%lu %ld", side.size() * side.size(), large);
    size_t rooms;
    std::sscanf(text, "%lu %ld", &rooms, &large);
    display(rooms * (large >> 40));
}
