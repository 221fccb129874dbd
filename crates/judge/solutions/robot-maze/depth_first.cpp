// Searches depth first, and stops once it has entered every room that it has seen a door to.
#include <set>
#include <utility>

#include "robot.h"

const char WAYS[] = "NESW";
const int DX[] = {0, 1, 0, -1}, DY[] = {1, 0, -1, 0};
std::set<std::pair<int, int>> known = {{0, 0}}, visited;

void explore(int x, int y) {
    visited.insert({x, y});
    for (int way = 0; way < 4; way++)
        if (canMove(WAYS[way])) known.insert({x + DX[way], y + DY[way]});
    for (int way = 0; way < 4; way++) {
        if (!canMove(WAYS[way]) || visited.count({x + DX[way], y + DY[way]})) continue;
        moveRobot(WAYS[way]);
        explore(x + DX[way], y + DY[way]);
        if (visited.size() == known.size()) return;
        moveRobot(WAYS[(way + 2) % 4]);
    }
}

int main() {
    explore(0, 0);
    display(visited.size());
}
