// gridlab: robot-square
// moves: h - 1
#include <chrono>
#include <thread>
#include <unistd.h>
#include "robot.h"

int main() {
    int side = 1;
    for (; canMove('E'); side++) {
        moveRobot('E');
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        usleep(200000);
    }
    display(side * side);
    sleep(5);
}
