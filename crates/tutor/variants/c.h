/* Follows a program that holds its variants. The first line of the input chooses among them. */
#include <stdio.h>
#ifdef __cplusplus
#include <cstdlib>
#else
void exit(int);
#endif

static unsigned gridlab_order[5], gridlab_steps;
static char gridlab_seen[4096];

static void gridlab_read_order(void) {
    unsigned field = 0, sign;
    while ((sign = getchar()) != '\n' && field < 5) {
        if (sign == ' ') field++;
        else gridlab_order[field] = 10 * gridlab_order[field] + sign - '0';
    }
    for (field = 2; field < 5; field++) gridlab_chosen[gridlab_order[field] % 4096] = 1;
}

static void gridlab_at(unsigned line) {
    if (gridlab_steps == 0) gridlab_read_order();
    if (++gridlab_steps > gridlab_order[0]) {
        fputs("\036endless\n", stderr);
        exit(0);
    }
    /* A long run counts for its length, even if it then crashes. */
    if (gridlab_steps % 65536 == 0) fprintf(stderr, "\036%u %u\n", 0u, gridlab_steps);
    if (!gridlab_order[1]) return;
    if (gridlab_steps <= 1000 || !gridlab_seen[line % 4096] || !(gridlab_steps & (gridlab_steps - 1)))
        fprintf(stderr, "\036%u %u\n", line, gridlab_steps);
    gridlab_seen[line % 4096] = 1;
}
