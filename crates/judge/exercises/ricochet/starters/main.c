#include <math.h>
#include <stdio.h>

double distance(double opening, double radians) {
    // TODO: this is only the way to the ceiling.
    return 1 / sin(radians);
}

int main(void) {
    double opening, degrees;
    scanf("%lf %lf", &opening, &degrees);
    double radians = degrees * acos(-1.0) / 180;
    printf("%.10g\n", distance(opening, radians));
    return 0;
}
