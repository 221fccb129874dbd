// gridlab: robot-square
#include <vector>
#include "robot.h"

int main() {
    std::vector<char> seen(2000000000, 1);
    display(seen[canMove('E')] + 0);
}
