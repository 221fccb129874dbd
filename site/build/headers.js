// A program that forgets an #include, or names a global `count`, compiles with one C++ library and
// not with another. These changes make LLVM's headers declare about what GCC's do.

const ALGORITHMS = ["copy", "equal", "fill", "lower_bound", "max", "min"].map((name) => `__algorithm/${name}.h`);
const WITH_CONTAINERS = [...ALGORITHMS, "__iterator/back_insert_iterator.h", "__functional/operations.h"];

/** @param {string[]} headers */
const including = (headers) => (/** @type {string} */ text) => text + headers.map((name) => `#include <${name}>\n`).join("");

/** It would bring `count` and `reverse` along. @param {string} text */
function withoutBitset(text) {
  const declaration = "_LIBCPP_BEGIN_NAMESPACE_STD template <decltype(sizeof 0)> class bitset; _LIBCPP_END_NAMESPACE_STD";
  return text.replace(/# *include <bitset>/, declaration);
}

/** All that it would say of a bad index is "vector", and it would fill bytes one by one. @param {string} text */
function likeGccVector(text) {
  const fillBytes = `if constexpr (sizeof(_Tp) == 1 && __is_integral(_Tp) && __is_pointer(pointer)) {
    __builtin_memset(this->__end_, __x, __n);
    this->__end_ += __n;
    return;
  }`;
  return text
    .replace('out_of_range("vector")', 'out_of_range("index out of bounds")')
    .replace("::__construct_at_end(size_type __n, const_reference __x) {", `$& ${fillBytes}`);
}

/** @type {Record<string, (text: string) => string>} */
export const HEADER_CHANGES = {
  "include/c++/v1/string": including([...WITH_CONTAINERS, "cstdlib"]),
  "include/c++/v1/algorithm": including([...WITH_CONTAINERS, "cstdlib"]),
  "include/c++/v1/vector": including(WITH_CONTAINERS),
  "include/c++/v1/map": including(WITH_CONTAINERS),
  "include/c++/v1/set": including(WITH_CONTAINERS),
  "include/c++/v1/istream": withoutBitset,
  "include/c++/v1/__ostream/basic_ostream.h": withoutBitset,
  "include/c++/v1/__vector/vector.h": likeGccVector,
  "include/wasm32-wasip1/strings.h": (text) => text.replace(/^char \*r?index .*/gm, ""),
};
