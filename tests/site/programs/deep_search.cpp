// gridlab: robot-anywhere
// Goes as deep as the largest world has rooms.
#include <set>
#include "robot.h"

std::set<std::pair<int, int>> seen;

void explore(int x, int y) {
    seen.insert({x, y});
    const int across[] = {0, 0, 1, -1}, up[] = {1, -1, 0, 0};
    for (int side = 0; side < 4; side++) {
        if (!canMove("NSEW"[side]) || seen.count({x + across[side], y + up[side]})) continue;
        moveRobot("NSEW"[side]);
        explore(x + across[side], y + up[side]);
        moveRobot("SNWE"[side]);
    }
}

int main() {
    explore(0, 0);
    display(seen.size());
}
