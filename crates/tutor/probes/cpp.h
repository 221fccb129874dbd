// Put before a program that has failed, to report its variables and its first bad index.
// src/probe/read.rs describes what is reported.
#ifndef GRIDLAB_INDEX
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace gridlab_probe {

inline std::string text(bool value) { return value ? "true" : "false"; }
inline std::string text(char value) { return std::string("'") + value + "'"; }
template <class Number> std::string text(Number value) { return std::to_string(value); }

inline void step(int line, const std::string &fields) {
    static int steps = 0;
    if (++steps <= 300) std::fprintf(stderr, "\n\036step\037%d%s\n", line, fields.c_str());
}

// The size of what is indexed, or -1. Only an array, not a pointer, starts at its own address.
template <class Item> long size(const std::vector<Item> &list, const void *, long) { return list.size(); }
template <class Item, std::size_t N> long size(const std::array<Item, N> &, const void *, long) { return N; }
inline long size(const void *first, const void *self, long count) { return first == self ? count : -1; }
template <class Other, class = typename Other::value_type> long size(const Other &, const void *, ...) { return -1; }

template <class Key> const Key &index(const Key &key, long, int) { return key; }
inline long check(long at, long size, int node) {
    if (size < 0 || (at >= 0 && at < size)) return at;
    std::fprintf(stderr, "\n\036index\037%d\037%ld\037%ld\n", node, at, size);
    std::_Exit(0);
}
inline int index(int at, long size, int node) { return check(at, size, node); }
inline std::size_t index(std::size_t at, long size, int node) { return check(at, size, node); }

}  // namespace gridlab_probe

#define GRIDLAB_INDEX(node, list, at) \
    gridlab_probe::index(at, gridlab_probe::size(list, &list, sizeof list / sizeof list[at]), node)
#endif
