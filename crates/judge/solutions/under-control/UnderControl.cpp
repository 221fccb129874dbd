// Walks each ray. As on Topcoder, with a main for trying it by hand.
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

class UnderControl {
public:
    int howMany(vector<string> pieces) {
        map<pair<int, int>, bool> isRook;
        for (const string &piece : pieces) {
            int x, y;
            string kind;
            istringstream(piece) >> x >> y >> kind;
            isRook[{x, y}] = kind == "Rook";
        }
        set<pair<int, int>> controlled;
        for (auto [from, rook] : isRook)
            for (int dx = -1; dx <= 1; dx++)
                for (int dy = -1; dy <= 1; dy++) {
                    if (dx * dx + dy * dy != (rook ? 1 : 2)) continue;
                    int x = from.first + dx, y = from.second + dy;
                    for (; x >= 0 && x < 11 && y >= 0 && y < 11 && !isRook.count({x, y}); x += dx, y += dy)
                        controlled.insert({x, y});
                }
        return controlled.size();
    }
};

int main() { cout << UnderControl().howMany({"0 0 Rook"}) << endl; }
