// gridlab: ricochet
#include <cmath>
#include <cstdio>
#include <cstdlib>

int main() {
    double gap, angle;
    scanf("%lf %lf", &gap, &angle);
    angle *= M_PI / 180;
    double height = 2;
    while (fmod(height / tan(angle), 1.0) > gap) height += 2;
    printf("Distance = %.7f\n", height / sin(angle));
    system("pause");
    return 0;
}
