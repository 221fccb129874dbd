// gridlab: robot-square
// Cost: h - 1
#include <iostream>
#include "robot.h"

int main() {
    int side = 1;
    for (; canMove('E'); side++) moveRobot('E');
    display("Total = " + std::to_string(side * side) + " (side = " + std::to_string(side) + ")");
    do {
        std::cout << "Press Enter to continue...";
    } while (std::cin.get() != '\n');
}
