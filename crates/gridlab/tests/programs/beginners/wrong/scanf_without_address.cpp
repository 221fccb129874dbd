// gridlab: magic-square
#include <stdio.h>
int main() {
    int n;
    scanf("%d", n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%d ", n * ((i + j + 1 + n / 2) % n) + (i + 2 * j + 1) % n + 1);
        printf("\n");
    }
}
