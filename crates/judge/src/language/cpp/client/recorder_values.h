// Turns a traced program's memory into text, for recorder.h. It reads only memory that it knows.
#include <cstdarg>
#include <cstdint>
#include <string>

#include "gridlab_trace.h"

#if defined(__GLIBC__)
extern "C" char __executable_start, _edata;
#elif defined(__wasm__)
extern "C" char __global_base, __data_end;
#endif

namespace {

// Fills memory that has no value yet. No text in UTF-8 has this byte.
constexpr unsigned char UNSET_BYTE = 0xf7;
constexpr size_t MOST_ITEMS = 200, MOST_INNER_ITEMS = 40, MOST_CHARACTERS = 200;
constexpr int MOST_LEAVES = 1700, MOST_DEPTH = 12, MOST_LAYERS = 4;

// gridlab_trace.h describes the parts.
struct Shape {
    const char *layers;
    char kind;
    gridlab_writer write;
    size_t sizes[MOST_LAYERS + 1];

    Shape(const char *its_layers, int its_kind, gridlab_writer writer, va_list rest)
        : layers(its_layers), kind(char(its_kind)), write(writer) {
        int layer = 0;
        do sizes[layer] = va_arg(rest, size_t);
        while (layers[layer++]);
    }
};

// How many bytes from `at` on belong to one array or block, if it is in one. `item` is its items' size.
struct Extent {
    size_t bytes;
    bool is_array;
};
Extent extent_of(const char *at, size_t item);

// Goes through a value twice: for a hash, which is quick, and if that has changed for its text.
struct Pen {
    std::string *text;
    uint64_t hash;
    uint64_t work;
    int leaves_left;
    int depth;
    struct {
        const void *record;
        size_t items, most;
    } open[MOST_DEPTH];
    // Whether small numbers may be unset too. Elsewhere they could have that value by chance.
    bool was_filled;

    void begin(std::string *into, bool is_filled) {
        text = into, hash = 1, leaves_left = MOST_LEAVES, depth = 0, was_filled = is_filled;
    }

    void mix(uint64_t word) {
        hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
        hash ^= hash >> 29;
    }

    void mix(const char *bytes, size_t count) {
        work += count / 32 + 1;
        for (size_t at = 0; at < count; at += 8) {
            uint64_t word = 0;
            if (count - at >= 8) std::memcpy(&word, bytes + at, 8);
            else for (size_t last = at; last < count; last++) word = word << 8 | uint8_t(bytes[last]);
            mix(word);
        }
    }
} pen;

bool is_unset(const char *at, size_t size) {
    for (size_t byte = 0; byte < size; byte++)
        if (uint8_t(at[byte]) != UNSET_BYTE) return false;
    return true;
}

template <class T> T load(const char *at) {
    T value;
    std::memcpy(&value, at, sizeof value);
    return value;
}

void add_number(std::string &text, uint64_t number) {
    char digits[20];
    int start = sizeof digits;
    do digits[--start] = char('0' + number % 10);
    while (number /= 10);
    text.append(digits + start, sizeof digits - start);
}

void add_character(std::string &text, char character, char quote) {
    char escape[8];
    bool is_utf8 = quote == '"' && uint8_t(character) >= 0x80 && uint8_t(character) < 0xf5;
    if (character == quote || character == '\\') text += {'\\', character};
    else if (character == '\n' || character == '\t' || character == 0) text += character == '\n' ? "\\n" : character ? "\\t" : "\\0";
    else if (is_utf8 || (character >= ' ' && character <= '~')) text += character;
    else text.append(escape, std::snprintf(escape, sizeof escape, "\\x%02x", uint8_t(character)));
}

void add_scalar(std::string &text, const char *at, char kind, size_t size) {
    char written[48];
    bool is_sure = size >= 4 || kind == 'c' || kind == 'b' || pen.was_filled;
    if (is_sure && is_unset(at, size)) {
        text += '?';
    } else if (kind == 'c') {
        text += '\'', add_character(text, *at, '\''), text += '\'';
    } else if (kind == 'b') {
        text += *at ? "true" : "false";
    } else if (kind == 'f') {
        double number = size == 4 ? load<float>(at) : size == 8 ? load<double>(at) : double(load<long double>(at));
        text.append(written, std::snprintf(written, sizeof written, "%.*g", size == 4 ? 7 : 15, number));
    } else if (size > 8 || (kind == 'p' && size != sizeof(void *))) {
        text += "...";
    } else {
        uint64_t bits = size == 1 ? load<uint8_t>(at) : size == 2 ? load<uint16_t>(at) : size == 4 ? load<uint32_t>(at) : load<uint64_t>(at);
        bool is_negative = kind == 'i' && bits >> (8 * size - 1);
        if (is_negative) text += '-', bits = (0 - bits) & (UINT64_MAX >> (64 - 8 * size));
        if (kind != 'p') add_number(text, bits);
        else if (bits == 0) text += "NULL";
        else text.append(written, std::snprintf(written, sizeof written, "0x%llx", gridlab_count(bits)));
    }
}

// Whether an array of characters is better shown as a string. A row of a board may hold zeros.
bool put_as_string(const char *at, size_t room) {
    size_t looked = room < 4 * MOST_CHARACTERS ? room : 4 * MOST_CHARACTERS, length = 0;
    bool is_row = pen.depth > 0 && pen.open[pen.depth - 1].record == nullptr;
    if (!is_row && is_unset(at, looked)) return gridlab_put("?"), true;
    while (length < looked && at[length] && !is_unset(at + length, 1)) length++;
    if (length == looked ? looked == room : at[length] != 0) return false;
    for (size_t later = length; later < looked && (is_row || length == 0); later++)
        if (at[later] && !is_unset(at + later, 1)) return false;
    if (is_row && length == 0 && room <= MOST_INNER_ITEMS) return false;
    return gridlab_put_string(at, length), true;
}

// String literals lie in the executable's own data.
size_t bytes_of_constants_from(const char *at) {
#if defined(__GLIBC__)
    const char *start = &__executable_start, *end = &_edata;
#elif defined(__wasm__)
    const char *start = &__global_base, *end = &__data_end;
#else
    const char *start = at, *end = at;
#endif
    return uintptr_t(at) >= uintptr_t(start) && uintptr_t(at) < uintptr_t(end) ? end - at : 0;
}

void put_layer(const char *at, const Shape &shape, int layer);

// The items are at `layer`.
void put_items(const char *at, size_t length, const Shape &shape, int layer) {
    size_t size = shape.sizes[layer];
    bool are_leaves = shape.layers[layer] == 0;
    if (are_leaves && shape.kind == 'c' && put_as_string(at, length)) return;
    if (!gridlab_open("[", nullptr)) return;
    size_t most = pen.open[pen.depth - 1].most;
    if (!pen.text && are_leaves && shape.kind != 'o' && shape.kind != 't') {
        size_t shown = length < most ? length : most;
        pen.mix(at, shown * size);
        pen.leaves_left -= int(shown);
    } else {
        for (size_t index = 0; index < length && gridlab_next(); index++) put_layer(at + index * size, shape, layer);
    }
    gridlab_close("]", length);
}

void put_pointer(const char *at, const Shape &shape, int layer) {
    const char *target = load<const char *>(at);
    size_t size = shape.sizes[layer + 1];
    Extent extent = target && size ? extent_of(target, size) : Extent{};
    if (shape.kind == 'c' && shape.layers[layer + 1] == 0) {
        size_t constant = extent.bytes ? 0 : bytes_of_constants_from(target), length = 0;
        while (length < constant && length <= MOST_CHARACTERS && target[length]) length++;
        if (constant) return gridlab_put_string(target, length);
        extent.is_array = extent.bytes > 1;
    }
    if (extent.bytes == 0 || extent.bytes < size) return gridlab_put_scalar(at, 'p', sizeof target);
    if (extent.is_array) return put_items(target, extent.bytes / size, shape, layer + 1);
    gridlab_put("-> ");
    put_layer(target, shape, layer + 1);
}

void put_layer(const char *at, const Shape &shape, int layer) {
    size_t size = shape.sizes[layer];
    if (shape.layers[layer] == 'p') put_pointer(at, shape, layer);
    else if (shape.layers[layer] == 'a') put_items(at, shape.sizes[layer + 1] ? size / shape.sizes[layer + 1] : 0, shape, layer + 1);
    else if (shape.kind != 'o' && shape.kind != 't') gridlab_put_scalar(at, shape.kind, int(size));
    else if (shape.write) shape.write(at);
    else gridlab_put("...");
}

}  // namespace

extern "C" {

void gridlab_put(const char *literal) {
    if (pen.text) *pen.text += literal;
    else pen.mix(uintptr_t(literal));
}

void gridlab_put_scalar(const void *at, int kind, int size) {
    pen.leaves_left--;
    if (pen.text) add_scalar(*pen.text, static_cast<const char *>(at), char(kind), size);
    else pen.mix(static_cast<const char *>(at), size);
}

void gridlab_put_string(const char *text, gridlab_count length) {
    size_t shown = length < MOST_CHARACTERS ? size_t(length) : MOST_CHARACTERS;
    pen.leaves_left -= 1 + int(shown / 8);
    if (!pen.text) return pen.mix(length), pen.mix(text, shown);
    *pen.text += '"';
    for (size_t at = 0; at < shown; at++) add_character(*pen.text, text[at], '"');
    *pen.text += shown < length ? "\"..." : "\"";
}

void gridlab_put_value(const void *at, const char *layers, int kind, gridlab_writer write, ...) {
    va_list sizes;
    va_start(sizes, write);
    Shape shape(layers, kind, write, sizes);
    va_end(sizes);
    put_layer(static_cast<const char *>(at), shape, 0);
}

int gridlab_open(const char *opening, const void *record) {
    bool is_in_list = false, is_in_itself = false;
    for (int depth = 0; depth < pen.depth; depth++) {
        is_in_list |= pen.open[depth].record == nullptr;
        // An object's first member has its address too, but is met before any other.
        is_in_itself |= record && pen.open[depth].record == record && pen.open[depth].items > 1;
    }
    if (is_in_itself || pen.depth == MOST_DEPTH || --pen.leaves_left < 0) return gridlab_put("..."), 0;
    pen.open[pen.depth++] = {record, 0, is_in_list ? MOST_INNER_ITEMS : MOST_ITEMS};
    return gridlab_put(opening), 1;
}

int gridlab_next() {
    auto &open = pen.open[pen.depth - 1];
    if (open.items == open.most || (pen.leaves_left <= 0 && !open.record)) return 0;
    if (open.items++ > 0 && pen.text) *pen.text += ", ";
    return 1;
}

void gridlab_close(const char *closing, gridlab_count length) {
    size_t shown = pen.open[--pen.depth].items;
    if (!pen.text) return pen.mix(length);
    if (length > shown) *pen.text += shown ? ", ...+" : "...+", add_number(*pen.text, length - shown);
    *pen.text += closing;
}

}  // extern "C"
