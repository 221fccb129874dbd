/* gridlab: magic-square
   No headers but one, no type for main, gets, a function before its declaration, and one named read. */
#include <stdio.h>

int read() {
    char line[80];
    gets(line);
    return atoi(line);
}

void fill(int n, long square[n][n]) {
    int row = 0, column = n / 2;
    for (int number = 1; number <= n * n; number++) {
        square[row][column] = number;
        if (number % n == 0) row = (row + 1) % n;
        else row = (row + n - 1) % n, column = (column + 1) % n;
    }
}

main() {
    int n = read();
    long (*new)[n] = malloc(sizeof(long) * pow(n, 2));
    srand(time(0));
    fill(n, new);
    show(n, new);
}

void show(int n, long square[n][n]) {
    for (int i = 0; i < n * n; i++) printf("%ld%c", square[i / n][i % n], i % n == n - 1 ? '\n' : ' ');
}
