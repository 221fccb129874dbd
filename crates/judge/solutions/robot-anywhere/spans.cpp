// Measures each side from wall to wall, and crosses only once from a start beside a wall.
// moves: 2h + 2w - 6
#include "robot.h"

int walk(char direction) {
    int moves = 0;
    for (; canMove(direction); moves++) moveRobot(direction);
    return moves;
}

int span(char there, char back) {
    if (!canMove(back)) return walk(there) + 1;
    walk(there);
    return walk(back) + 1;
}

int main() {
    int rows = span('N', 'S');
    display(rows * span('W', 'E'));
}
