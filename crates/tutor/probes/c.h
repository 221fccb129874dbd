// Put before a program that has failed, to report its variables and its first bad index.
// src/probe/read.rs describes what is reported.
#ifndef GRIDLAB_INDEX
#include <stdio.h>

void _Exit(int);

static int gridlab_steps;

#define GRIDLAB_TELL(...) (gridlab_steps <= 300 ? fprintf(stderr, __VA_ARGS__) : 0)
#define gridlab_step(line) (gridlab_steps++, GRIDLAB_TELL("\n\036step\037%d", line))
#define gridlab_step_end() GRIDLAB_TELL("\n")
#define GRIDLAB_FIELD(name) \
    (_Generic((name), char: 1, default: 0) ? GRIDLAB_TELL("\037" #name "='%c'", (int)(name)) \
                                           : GRIDLAB_TELL("\037" #name "=%.15g", (double)(name)))

static inline long gridlab_index(long at, long size, int node) {
    if (size < 0 || (at >= 0 && at < size)) return at;
    fprintf(stderr, "\n\036index\037%d\037%ld\037%ld\n", node, at, size);
    _Exit(0);
}

// Only an array, not a pointer, starts at its own address.
#define GRIDLAB_INDEX(node, list, at) \
    gridlab_index(at, (void *)list == (void *)&list ? (long)(sizeof list / sizeof list[0]) : -1, node)
#endif
