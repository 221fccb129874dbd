// Writes a value of any type of C++ for the recorder. The library's types are known by their
// members, and the program's own by the member `gridlab_write` that they were given.
#ifndef GRIDLAB_TRACE_TYPES_H
#define GRIDLAB_TRACE_TYPES_H

namespace gridlab_trace {

template <class T> struct Bare { using Type = T; };
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<volatile T> : Bare<T> {};
template <class T> struct Bare<const volatile T> : Bare<T> {};

template <class T> inline constexpr char SCALAR = __is_enum(T) ? 'i' : 0;
template <> inline constexpr char SCALAR<bool> = 'b';
template <> inline constexpr char SCALAR<char> = 'c';
template <> inline constexpr char SCALAR<signed char> = 'i';
template <> inline constexpr char SCALAR<short> = 'i';
template <> inline constexpr char SCALAR<int> = 'i';
template <> inline constexpr char SCALAR<long> = 'i';
template <> inline constexpr char SCALAR<long long> = 'i';
template <> inline constexpr char SCALAR<unsigned char> = 'u';
template <> inline constexpr char SCALAR<unsigned short> = 'u';
template <> inline constexpr char SCALAR<unsigned> = 'u';
template <> inline constexpr char SCALAR<unsigned long> = 'u';
template <> inline constexpr char SCALAR<unsigned long long> = 'u';
template <> inline constexpr char SCALAR<float> = 'f';
template <> inline constexpr char SCALAR<double> = 'f';
template <> inline constexpr char SCALAR<long double> = 'f';
template <class R, class... A> inline constexpr char SCALAR<R(A...)> = 'x';

template <class Reference> constexpr int kind_of() {
    using T = typename Bare<Reference>::Type;
    if constexpr (SCALAR<T> != 0) return SCALAR<T>;
    else return __is_trivially_constructible(T) ? 't' : 'o';
}

// Of two overloads that both fit, the one with the higher rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void put(const T &value);

template <class Reference> void write(const void *at) {
    using T = typename Bare<Reference>::Type;
    if constexpr (SCALAR<T> != 'x') gridlab_trace::put(*static_cast<const T *>(at));
}

template <class Reference> constexpr decltype(sizeof 0) size_of() {
    using T = typename Bare<Reference>::Type;
    if constexpr (SCALAR<T> == 'x') return 0;
    else return sizeof(T);
}

template <class T> void field(const char *name, const T &value) {
    if (gridlab_next()) gridlab_put(name), gridlab_trace::put(value);
}

template <class T> auto base_fields(const T &base, int) -> decltype(base.gridlab_fields()) { base.gridlab_fields(); }
template <class T> void base_fields(const T &base, long) { gridlab_trace::field("", base); }

template <class T> auto put_as(const T &object, Rank<9>) -> decltype(object.gridlab_fields()) {
    if (!gridlab_open(object.gridlab_name(), __builtin_addressof(object))) return;
    object.gridlab_fields();
    gridlab_close("}", 0);
}

template <class T, decltype(sizeof 0) N> void put_as(const T (&items)[N], Rank<9>) {
    gridlab_put_value(items, "a", kind_of<T>(), &write<T>, sizeof items, sizeof(T));
}

// Not a pointer to what is incomplete, or is no object.
template <class T> auto put_as(T *const &pointer, Rank<8>) -> decltype(void(static_cast<T (*)[sizeof(T)]>(nullptr))) {
    gridlab_put_value(&pointer, "p", kind_of<T>(), &write<T>, sizeof pointer, sizeof(T));
}

template <class T> void put_as(T *const &pointer, Rank<7>) { gridlab_put_scalar(&pointer, 'p', sizeof pointer); }

template <class T> auto put_as(const T &text, Rank<6>) -> decltype(text.substr(0), gridlab_put_string(text.data(), text.size())) {
    gridlab_put_string(text.data(), text.size());
}

template <class T> auto put_as(const T &text, Rank<6>) -> decltype(void(text.toStdString())) {
    gridlab_trace::put(text.toStdString());
}

template <class T, class Put> void put_each(const T &all, const char *opening, const char *closing, Put put_one) {
    if (!gridlab_open(opening, nullptr)) return;
    for (auto at = all.begin(); at != all.end() && gridlab_next(); ++at) put_one(*at);
    gridlab_close(closing, all.size());
}

template <class T, class = typename T::mapped_type> auto put_as(const T &map, Rank<5>) -> decltype(void(map.begin()->second)) {
    put_each(map, "{", "}", [](const auto &entry) { gridlab_trace::put(entry.first), gridlab_put(": "), gridlab_trace::put(entry.second); });
}

template <class T, class = typename T::key_type> auto put_as(const T &set, Rank<4>) -> decltype(void(set.begin())) {
    put_each(set, "{", "}", [](const auto &item) { gridlab_trace::put(item); });
}

// The items of a vector<bool> become what they stand for.
template <class T> auto put_as(const T &list, Rank<3>) -> decltype(static_cast<void (*)(const typename T::value_type &)>(nullptr)(*list.begin()), void(list.size())) {
    put_each(list, "[", "]", [](const typename T::value_type &item) { gridlab_trace::put(item); });
}

// A stack or a queue keeps its items in a protected member.
template <class T, class = typename T::container_type> auto put_as(const T &adapter, Rank<2>) -> decltype(void(adapter.empty())) {
    struct Opened : T {
        static const typename T::container_type &items(const T &of) { return of.*&Opened::c; }
    };
    gridlab_trace::put(Opened::items(adapter));
}

template <class T> auto put_as(const T &pair, Rank<2>) -> decltype(void(sizeof(typename T::second_type)), void(pair.second)) {
    if (!gridlab_open("(", nullptr)) return;
    gridlab_trace::field("", pair.first), gridlab_trace::field("", pair.second);
    gridlab_close(")", 0);
}

// So that `get<0>` is read as a template, which is then found beside the tuple.
template <int> void get();

template <int Index, int Count, class T> void put_parts(const T &tuple) {
    if constexpr (Index < Count) gridlab_trace::field("", get<Index>(tuple)), put_parts<Index + 1, Count>(tuple);
}

// Only a tuple can be joined to others.
template <template <class...> class Tuple, class... T>
auto put_as(const Tuple<T...> &tuple, Rank<1>) -> decltype(void(get<0>(tuple)), void(tuple_cat(tuple))) {
    if (!gridlab_open("(", nullptr)) return;
    put_parts<0, sizeof...(T)>(tuple);
    gridlab_close(")", 0);
}

template <class T> auto put_as(const T &bits, Rank<2>) -> decltype(bits.test(0), void(bits.to_ullong())) {
    if (!gridlab_open("[", nullptr)) return;
    for (gridlab_count at = 0; at < bits.size() && gridlab_next(); at++) gridlab_put(bits.test(at) ? "1" : "0");
    gridlab_close("]", bits.size());
}

template <class T> auto put_as(const T &optional, Rank<2>) -> decltype(optional.has_value(), void(*optional)) {
    optional.has_value() ? gridlab_trace::put(*optional) : gridlab_put("nullopt");
}

template <class T> auto put_as(const T &owner, Rank<2>) -> decltype(void(sizeof(typename T::element_type)), owner.get(), void(*owner)) {
    if (!owner.get()) return gridlab_put("nullptr");
    gridlab_put("-> "), gridlab_trace::put(*owner);
}

template <class T> void put_as(const T &, Rank<0>) { gridlab_put("..."); }

template <class T> void put(const T &value) {
    if constexpr (SCALAR<T> != 0) gridlab_put_scalar(&value, SCALAR<T>, sizeof value);
    else gridlab_trace::put_as(value, Rank<9>());
}

template <class T> T *made(T *object, gridlab_count length, bool is_unset) {
    gridlab_made(object, length * sizeof(T), is_unset && __is_trivially_constructible(T));
    return object;
}

template <class T> T *made_array(T *items, bool is_unset) { return made(items, gridlab_pop_length(), is_unset); }
template <class N> N length(N count) { return gridlab_push_length(count), count; }
template <class T> T *gone(T *object) { return gridlab_gone(object), object; }

}  // namespace gridlab_trace

#endif
