// Included in a copy of a program that has failed, to report a read of a variable that has no value,
// a bad index, and a function that ends without its value. The tutor's `undefined` module
// writes the calls and reads the reports.
#pragma once
#include <stddef.h>
#include <stdio.h>

// Each byte of a variable that has no value. As a whole, it is a number that no program means.
#define GRIDLAB_UNSET_BYTE 0x8f
#define GRIDLAB_UNSET(variable) __builtin_memset(&variable, GRIDLAB_UNSET_BYTE, sizeof variable);
#define GRIDLAB_READ(node, place) (*(__typeof__(place) *)gridlab_read(&(place), sizeof(place), node))
#define GRIDLAB_END(end) { static int is_told; if (!is_told++) fprintf(stderr, "\n\036end\037%d\n", end); }

// The program goes on with a 0, which shows whether the value matters.
static inline void *gridlab_read(const void *place, size_t size, int node) {
    static int last_node = -1, reports = 0;
    unsigned char *bytes = (unsigned char *)place;
    for (size_t at = 0; at < size; at++)
        if (bytes[at] != GRIDLAB_UNSET_BYTE) return bytes;
    if (node != last_node && reports++ < 20) fprintf(stderr, "\n\036unset\037%d\n", node);
    last_node = node;
    return __builtin_memset(bytes, 0, size);
}

#ifdef __cplusplus
extern "C" {
#endif
#ifdef GRIDLAB_ADDRESSES
int __asan_address_is_poisoned(const volatile void *);
__attribute__((weak)) const char *__asan_default_options(void) {
    return "abort_on_error=1:disable_coredump=0:detect_leaks=0:symbolize=0:print_legend=0:quarantine_size_mb=8";
}
__attribute__((weak)) const char *__ubsan_default_options(void) { return "abort_on_error=1:disable_coredump=0:symbolize=0"; }
#else
#define __asan_address_is_poisoned(address) 0
#endif
#ifdef __wasm__
// There is no sanitizer's library here. These say what its messages begin with.
#define GRIDLAB_HANDLER(name, what)                                           \
    __attribute__((weak)) void __ubsan_handle_##name##_minimal_abort(void) { \
        fputs("\nruntime error: " what "\n", stderr);                         \
        __builtin_abort();                                                    \
    }
GRIDLAB_HANDLER(add_overflow, "signed integer overflow")
GRIDLAB_HANDLER(sub_overflow, "signed integer overflow")
GRIDLAB_HANDLER(mul_overflow, "signed integer overflow")
GRIDLAB_HANDLER(negate_overflow, "signed integer overflow")
GRIDLAB_HANDLER(shift_out_of_bounds, "shift exponent")
GRIDLAB_HANDLER(vla_bound_not_positive, "variable length array bound")
#endif
#ifdef __cplusplus
}
#endif

// What is indexed. The size is -1 where its type does not tell it, as a pointer's does not.
typedef struct {
    long long size;
    const char *first;
    long long item_bytes;
} gridlab_list;

// Only an array, not a pointer, starts at its own address.
static inline gridlab_list gridlab_list_of(const void *first, const void *self, size_t bytes, size_t item_bytes) {
    gridlab_list list = {first == self ? (long long)(bytes / item_bytes) : -1, (const char *)first, (long long)item_bytes};
    return list;
}

static inline long long gridlab_index(long long at, gridlab_list list, int node) {
    // The sanitizer knows where the block that a pointer leads into ends.
    if (list.size < 0 && list.first && !__asan_address_is_poisoned(list.first) &&
        __asan_address_is_poisoned(list.first + at * list.item_bytes)) {
        for (list.size = 0; list.size < (1 << 24); list.size++)
            if (__asan_address_is_poisoned(list.first + (list.size + 1) * list.item_bytes - 1)) break;
    }
    if (list.size < 0 || (at >= 0 && at < list.size)) return at;
    fprintf(stderr, "\n\036index\037%d\037%lld\037%lld\n", node, at, list.size);
    __builtin_abort();
}

#ifndef __cplusplus
#define GRIDLAB_INDEX(node, list, at) gridlab_index(at, gridlab_list_of(list, &list, sizeof list, sizeof list[0]), node)
#else
#define GRIDLAB_INDEX(node, list, at) gridlab_key(at, gridlab_list_of(list, &list, sizeof list, sizeof list[at]), node, 0)

// A vector, an array or a deque; but not a string, which may be read at its size.
template <class List> auto gridlab_size(const List &list, int) -> decltype(list.c_str(), 0LL) { return -1; }
template <class List> auto gridlab_size(const List &list, char) -> decltype(list.front(), 0LL) { return list.size(); }
template <class List> long long gridlab_size(const List &, ...) { return -1; }
template <class List, class = int List::*> gridlab_list gridlab_list_of(const List &list, const void *, size_t, size_t) {
    return {gridlab_size(list, 0), nullptr, 0};
}

template <class Key> auto gridlab_key(Key at, gridlab_list list, int node, int) -> decltype(at % 1, Key(at)) {
    gridlab_index(static_cast<long long>(at), list, node);
    return at;
}
template <class Key> const Key &gridlab_key(const Key &key, gridlab_list, int, char) { return key; }
#endif
