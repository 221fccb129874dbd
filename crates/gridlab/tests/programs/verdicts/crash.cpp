// gridlab: robot-square
#include <vector>
#include "robot.h"

int main() {
    std::vector<int> sides(2);
    display(sides.at(2));
}
