// gridlab: under-control
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// Its lines go on through other pieces.
class UnderControl {
public:
    int howMany(vector<string> pieces) {
        set<int> attacked, taken;
        for (const string &piece : pieces) {
            int x, y;
            string kind;
            istringstream(piece) >> x >> y >> kind;
            taken.insert(11 * y + x);
            for (int square = 0; square < 121; square++) {
                int dx = square % 11 - x, dy = square / 11 - y;
                if (kind == "Rook" ? dx * dy == 0 : dx * dx == dy * dy) attacked.insert(square);
            }
        }
        return attacked.size() - taken.size();
    }
};
