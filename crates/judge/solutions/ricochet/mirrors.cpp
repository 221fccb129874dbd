// The obvious loop in doubles, over the floors of the box's mirror images.
#include <cmath>
#include <iostream>

int main() {
    double opening, degrees;
    std::cin >> opening >> degrees;
    double slope = std::tan(degrees * std::acos(-1.0) / 180), y = 2;
    while (std::fmod(y / slope, 1) > opening) y += 2;
    std::cout.precision(10);
    std::cout << std::hypot(y / slope, y) << "\n";
}
