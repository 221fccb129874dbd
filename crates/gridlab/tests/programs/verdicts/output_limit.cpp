// gridlab: robot-square
#include <iostream>
#include <string>
#include "robot.h"

int main() {
    while (canMove('E') || canMove('S') || true) std::cout << std::string(60, '.') << "\n";
}
