#include <stdio.h>
#include <stdlib.h>

struct Piece {
    int x, y;
    char kind[8];  // "Rook" or "Bishop"
};

int controlled(const struct Piece pieces[], int count) {
    // TODO: count the empty squares that some piece attacks.
    return 0;
}

int main(void) {
    int count;
    scanf("%d", &count);
    struct Piece *pieces = malloc(count * sizeof(struct Piece));
    for (int i = 0; i < count; i++) scanf("%d %d %7s", &pieces[i].x, &pieces[i].y, pieces[i].kind);
    printf("%d\n", controlled(pieces, count));
    free(pieces);
    return 0;
}
