// gridlab: robot-square
// g++ takes all of this, with no more headers than these.
#include <iostream>
#include "robot.h"
using namespace std;

int count = 1, index = 0, y1 = 0;

main() {
    register int step = 1;
    for (; canMove('E'); count += step) moveRobot('E');
    int rows[count][count] = {{0}};
    char narrowed[] = {count};
    if (0 < count < 2) printf("%d\n", abs(rand() % max(1, count)));
    display(count * narrowed[0] + rows[0][0] + index + y1);
}
