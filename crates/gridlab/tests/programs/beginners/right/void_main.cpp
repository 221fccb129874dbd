// gridlab: robot-square
#include "stdafx.h"
#include <iostream>
#include "robot.h"
using namespace std;
void main() {
    int n = 1;
    while (canMove('E')) { moveRobot('E'); n++; }
    display(n * n);
}
