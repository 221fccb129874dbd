// gridlab: robot-square
#include <iostream>
#include "robot.h"

int main() {
    std::vector<int> rooms(4);
    display(rooms.size());
}
