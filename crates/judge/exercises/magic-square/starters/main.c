#include <stdio.h>

void build(int n, int square[n][n]) {
    // TODO: these are the right numbers, in the wrong places.
    for (int i = 0; i < n * n; i++) square[i / n][i % n] = i + 1;
}

int main(void) {
    int n;
    scanf("%d", &n);
    int square[n][n];
    build(n, square);
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) printf("%d ", square[row][column]);
        printf("\n");
    }
    return 0;
}
