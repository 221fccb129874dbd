// gridlab: ricochet
#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    double gap, angle;
    cin >> gap >> angle;
    angle = angle * M_PI / 180;
    double height = 2;
    while (fmod(height / tan(angle), 1.0) > gap) height += 2;
    int distance = height / sin(angle);
    cout << setprecision(10) << distance << endl;
}
