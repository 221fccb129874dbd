// Right, but takes a gigabyte without asking the allocator.
#include "robot.h"
int main(void) {
    __builtin_wasm_memory_grow(0, 16384);
    int side = 1;
    for (; canMove('E'); side++) moveRobot('E');
    display(side * side);
    return 0;
}
