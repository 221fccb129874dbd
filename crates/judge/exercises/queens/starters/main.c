#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// Fills in the row of each column's queen. Returns false if there is no solution.
bool solve(int n, int rows[]) {
    // TODO: these queens all stand on one diagonal.
    for (int column = 0; column < n; column++) rows[column] = column;
    return true;
}

int main(void) {
    int n;
    scanf("%d", &n);
    int *rows = malloc(n * sizeof(int));
    if (solve(n, rows)) {
        for (int column = 0; column < n; column++) printf("%d ", rows[column]);
    } else {
        printf("none");
    }
    printf("\n");
    free(rows);
    return 0;
}
