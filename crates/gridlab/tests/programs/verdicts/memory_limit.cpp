// gridlab: robot-square
#include <string>
#include "robot.h"

int main() {
    std::string seen(2000000000, 1);
    display(seen[canMove('E')] + 0);
}
