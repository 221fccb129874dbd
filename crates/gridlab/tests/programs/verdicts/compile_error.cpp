// gridlab: robot-square
#include "robot.h"

int main() {
    display(rooms);
}
