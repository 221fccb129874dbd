#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define N 4
typedef struct Node { int value; struct Node *next; } Node;
struct Point { double x, y; char name[8]; };
typedef int Row[3];
enum Colour { RED, GREEN };
char board[N][N];
long total = 0;

int sum(int n, int a[], int m[][2]) {
    int s = 0;
    FOR(i, n) s += a[i];
    return s + m[1][1];
}

int main(void) {
    int n;
    register int k = 2;
    char word[20];
    const char *text = "hi\n";
    scanf("%d %s", &n, word);
    int a[n], m[2][2];
    for (int i = 0; i < n; i++)
        a[i] = i * i;
    m[1][1] = 7;
    Node *list = malloc(sizeof *list);
    list->value = 1; list->next = list;
    int *heap = calloc(3, sizeof(int)), *wild = (int *)12345;
    struct Point p = {1.5, 2, "P"};
    Row row = {1, 2, 3};
    enum Colour c = GREEN;
    bool b = true;
    FILE *file = NULL;
    board[1][2] = 'Q';
    switch (n) {
    case 1: k++;
        int late;
    case 3:
        late = 4;
        break;
    default: goto end;
    }
    do k--; while (k > 0);
    if (k) puts("a"); else if (n > 9) puts("b"); else total = sum(n, a, m);
    heap[1] = 5;
end:
    printf("%ld\n", total);
    return 0;
}
