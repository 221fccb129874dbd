// What a program of C or C++ calls once gridlab has changed it to record its steps. recorder.h
// defines these. No header is included here, since its names could clash with the program's own.
#ifndef GRIDLAB_TRACE_H
#define GRIDLAB_TRACE_H

// Programs redefine `int`, and the macros are expanded after that.
typedef int gridlab_int;
typedef unsigned long long gridlab_count;
typedef void (*gridlab_writer)(const void *);

// A variable is one of these.
enum { GRIDLAB_SET, GRIDLAB_UNSET, GRIDLAB_STATIC };

#ifdef __cplusplus
extern "C" {
#endif

// `settings` are a window's head, resume, stop and work, and the byte that fills unset memory.
// While a call `is_fragile`, objects outside it may be half made or half destroyed.
int gridlab_enter(const gridlab_count *settings, int file, const char *name, int is_fragile);
void gridlab_leave(const int *depth);

// A site is a byte of the file. It tells which variables are in scope, and whether a loop has turned.
void gridlab_step(int site, int line);
void gridlab_return(int site, int line, const void *result, const char *layers, int kind,
                    gridlab_writer write, ...);

// A type is told in three parts, and then sizes.
// - `layers`: 'a' for each array and 'p' for each pointer, from the outside in.
// - The `kind` of what is left: 'i' signed, 'u' unsigned, 'f' floating, 'c' char, 'b' bool,
//   'p' pointer, 'x' function; or else 't' if it is trivial and 'o' if not, which `write` writes.
// - The size of the whole, and of an element of each layer.
void gridlab_variable(const char *name, int state, int first_site, int last_site, const void *at,
                      const char *layers, int kind, gridlab_writer write, ...);
void gridlab_put_value(const void *at, const char *layers, int kind, gridlab_writer write, ...);

// For writers. After `gridlab_open` has said yes, `gridlab_next` says whether another item fits.
void gridlab_put(const char *literal);
void gridlab_put_scalar(const void *at, int kind, int size);
void gridlab_put_string(const char *text, gridlab_count length);
int gridlab_open(const char *opening, const void *record);
int gridlab_next(void);
void gridlab_close(const char *closing, gridlab_count length);

// Only a pointer into a variable, or into one of these blocks, is followed.
void gridlab_made(const void *block, gridlab_count size, int is_unset);
void gridlab_gone(const void *block);
void gridlab_push_length(gridlab_count length);
gridlab_count gridlab_pop_length(void);
void *gridlab_malloc(gridlab_count size);
void *gridlab_calloc(gridlab_count count, gridlab_count size);
void *gridlab_realloc(void *block, gridlab_count size);
void gridlab_free(void *block);

#ifdef __cplusplus
}
#endif

#ifdef GRIDLAB_SETTINGS
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wsizeof-array-argument"
#endif

static const gridlab_count gridlab_settings[] = {GRIDLAB_SETTINGS};

#ifdef __cplusplus
struct GridlabCall {
    int depth;
    ~GridlabCall() { gridlab_leave(&depth); }
};

#define GRIDLAB_ENTER(...) GridlabCall gridlab_call = {gridlab_enter(gridlab_settings, __VA_ARGS__)};
#define GRIDLAB_AT_START(name, ...) static const gridlab_int name = (__VA_ARGS__, 0);
#define GRIDLAB_ADDRESS(value) ((const void *)__builtin_addressof(value))
#define GRIDLAB_LEAF(value) \
    gridlab_trace::kind_of<decltype((value))>(), &gridlab_trace::write<decltype((value))>
#if __cplusplus >= 201703L || _MSVC_LANG >= 201703L
#include "gridlab_trace_types.h"
#endif

#else
#define GRIDLAB_ENTER(...) \
    gridlab_int gridlab_call __attribute__((cleanup(gridlab_leave))) = gridlab_enter(gridlab_settings, __VA_ARGS__);
#define GRIDLAB_AT_START(name, ...) __attribute__((constructor)) static void name(void) { __VA_ARGS__; }
#define GRIDLAB_ADDRESS(value) ((const void *)&(value))
// The builtin gives 1 to 4 for whole numbers, 5 for pointers and 8 for other numbers.
#define GRIDLAB_CLASS(value) __builtin_classify_type(value)
#define GRIDLAB_WHOLE(value) __typeof__(__builtin_choose_expr(GRIDLAB_CLASS(value) <= 4, value, 0))
#define GRIDLAB_LEAF(value)                                                      \
    _Generic((value), char: 'c', _Bool: 'b',                                     \
             default: GRIDLAB_CLASS(value) == 8   ? 'f'                          \
                      : GRIDLAB_CLASS(value) == 5 ? 'p'                          \
                      : GRIDLAB_CLASS(value) > 4  ? 't'                          \
                      : (GRIDLAB_WHOLE(value))-1 < (GRIDLAB_WHOLE(value))1 ? 'i' : 'u'), \
        0
#endif
#endif

#endif
