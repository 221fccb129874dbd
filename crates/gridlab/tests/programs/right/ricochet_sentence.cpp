// gridlab: ricochet
#include <cmath>
#include <cstdio>

int main() {
    double opening, angle;
    printf("Opening and angle: ");
    scanf("%lf %lf", &opening, &angle);
    double slope = tan(angle * M_PI / 180), rise = 2;
    while (fmod(rise / slope, 1) > opening) rise += 2;
    printf("At %g degrees, the bullet travels %.7f units.\n", angle, hypot(rise, rise / slope));
    printf("It meets the floor %g times.\n", rise / 2);
}
