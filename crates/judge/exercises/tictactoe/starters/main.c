#include <stdio.h>

// Squares are numbered from 0 at the top left to 8 at the bottom right.
int choose(const char board[9], char me) {
    // TODO: this takes the first free square.
    int square = 0;
    while (board[square] != '.') square++;
    return square;
}

int main(void) {
    char board[9];
    int empty = 0;
    for (int i = 0; i < 9; i++) {
        scanf(" %c", &board[i]);
        if (board[i] == '.') empty++;
    }
    char me = empty % 2 == 1 ? 'X' : 'O';
    int square = choose(board, me);
    printf("%c%d\n", "abc"[square % 3], 3 - square / 3);
    return 0;
}
