#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// board[1] to board[32] hold 'b' or 'w' for a man, 'B' or 'W' for a king, or '.'.
void printLegalMoves(char board[33], bool blackToMove) {
    // TODO: print each move on a line, such as "11-15" or "10x19x26".
}

int main(void) {
    char fen[200] = "", board[33];
    memset(board, '.', sizeof board);
    scanf("%199s", fen);
    char side = 'W';
    for (int i = 2; fen[i] != '\0'; i++) {
        if (fen[i] == 'W' || fen[i] == 'B') side = fen[i];
        if (!isdigit(fen[i]) || isdigit(fen[i - 1])) continue;
        board[atoi(fen + i)] = fen[i - 1] == 'K' ? side : tolower(side);
    }
    printLegalMoves(board, fen[0] == 'B');
    return 0;
}
