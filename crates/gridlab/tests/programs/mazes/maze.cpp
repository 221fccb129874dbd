// gridlab: robot-maze
#include <bits/stdc++.h>

#include "robot.h"

std::set<int> seen;

void explore(int room) {
    const int steps[] = {-1000, 1000, 1, -1};
    seen.insert(room);
    for (int way = 0; way < 4; way++) {
        if (canMove("NSEW"[way]) && !seen.count(room + steps[way])) {
            moveRobot("NSEW"[way]);
            explore(room + steps[way]);
            moveRobot("SNWE"[way]);
        }
    }
}

int main() {
    explore(0);
    display(seen.size());
}
