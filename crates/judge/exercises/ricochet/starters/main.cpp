#include <cmath>
#include <iomanip>
#include <iostream>

double distance(double opening, double radians) {
    // TODO: this is only the way to the ceiling.
    return 1 / std::sin(radians);
}

int main() {
    double opening, degrees;
    std::cin >> opening >> degrees;
    double radians = degrees * std::acos(-1.0) / 180;
    std::cout << std::setprecision(10) << distance(opening, radians) << "\n";
    return 0;
}
