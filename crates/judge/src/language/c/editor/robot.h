// The robot for your editor's Run button and debugger. It walks the one world below.
// You may redraw that world. `gridlab run` brings its own robot. Do not hand this file in.
#ifndef GRIDLAB_ROBOT_H
#define GRIDLAB_ROBOT_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GRIDLAB_WIDEST = 400, GRIDLAB_MAX_MOVES = 2000 };

static char gridlab_map[][GRIDLAB_WIDEST] = {
    "WORLD",
};
static const int GRIDLAB_DOWN[] = {-1, 1, 0, 0}, GRIDLAB_RIGHT[] = {0, 0, 2, -2};
static int gridlab_row = -1, gridlab_column, gridlab_moves;
static char gridlab_path[GRIDLAB_MAX_MOVES + 1];

static inline void gridlab_start(void) {
    if (gridlab_row >= 0) return;
    do gridlab_row++;
    while (!strchr(gridlab_map[gridlab_row], 'S'));
    gridlab_column = (int)strcspn(gridlab_map[gridlab_row], "S");
}

static inline void gridlab_show(void) {
    gridlab_start();
    for (int row = 0; row < (int)(sizeof gridlab_map / GRIDLAB_WIDEST); row++) {
        for (int column = 0; gridlab_map[row][column]; column++)
            putchar(row == gridlab_row && column == gridlab_column ? '@' : gridlab_map[row][column]);
        putchar('\n');
    }
    printf("Path from S to @: %s (moves: %d)\n", gridlab_path, gridlab_moves);
    fflush(stdout);
}

static inline int gridlab_way(char direction) {
    int way = 0;
    while (way < 4 && "NSEW"[way] != direction) way++;
    return way;
}

// Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free.
static inline bool canMove(char direction) {
    gridlab_start();
    int way = gridlab_way(direction);
    if (way == 4) return false;
    char door = gridlab_map[gridlab_row + GRIDLAB_DOWN[way]][gridlab_column + GRIDLAB_RIGHT[way]];
    return door != '-' && door != '|';
}

// Goes through a door, which costs one move.
static inline void moveRobot(char direction) {
    if (!canMove(direction)) {
        gridlab_show();
        fprintf(stderr, "There is no door to the '%c'.\n", direction);
        abort();
    }
    if (gridlab_moves == GRIDLAB_MAX_MOVES) {
        fprintf(stderr, "The robot has made %d moves, and does not stop.\n", gridlab_moves);
        abort();
    }
    int way = gridlab_way(direction);
    gridlab_map[gridlab_row + GRIDLAB_DOWN[way]][gridlab_column + GRIDLAB_RIGHT[way]] = "^v><"[way];
    gridlab_row += 2 * GRIDLAB_DOWN[way];
    gridlab_column += 2 * GRIDLAB_RIGHT[way];
    gridlab_path[gridlab_moves++] = direction;
}

static inline void gridlab_show_text(const char *text) {
    gridlab_show();
    printf("Display: %s\n", text);
}

static inline void gridlab_show_number(double number) {
    gridlab_show();
    printf("Display: %.15g\n", number);
}

// Shows a number or a text. Give it the number of rooms.
#define display(message) \
    _Generic((message), char *: gridlab_show_text, const char *: gridlab_show_text, default: gridlab_show_number)(message)

#endif
