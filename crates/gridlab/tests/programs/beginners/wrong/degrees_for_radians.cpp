// gridlab: ricochet
#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    double gap, angle;
    cin >> gap >> angle;
    double height = 2;
    while (fmod(fabs(height / tan(angle)), 1.0) > gap) height += 2;
    cout << setprecision(10) << height / sin(angle) << endl;
}
