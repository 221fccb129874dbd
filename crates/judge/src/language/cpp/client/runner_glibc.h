// Puts input.h under stdin and cin. Only this C library lets a program make its own stdin.
#include <stdio_ext.h>

#include "input.h"

namespace {

bool types_input = false;

ssize_t read_descriptor(int descriptor, char *into, size_t room) {
    iovec part = {into, room};
    return readv(descriptor, &part, 1);
}

void flush_printing() {
    std::cout.flush();
    std::fflush(stdout);
}

// The library's own buffer for cin keeps to the first stdin.
class ThroughStdin : public std::streambuf {
    int last = EOF;

    int underflow() override { return std::ungetc(getc_unlocked(stdin), stdin); }
    int uflow() override { return last = getc_unlocked(stdin); }
    int pbackfail(int letter) override { return std::ungetc(letter == EOF ? last : letter, stdin); }
};

void type_input() {
    cookie_io_functions_t calls = {};
    calls.read = [](void *, char *into, size_t room) { return read_input(into, room); };
    calls.seek = [](void *, off64_t *offset, int whence) {
        return (*offset = lseek(0, *offset, whence)) < 0 ? -1 : 0;
    };
    FILE *typed = fopencookie(nullptr, "r", calls);
    if (!typed) fail();
    // For fileno, through which cin reads once it is out of sync with stdio.
    typed->_fileno = 0;
    __fsetlocking(typed, FSETLOCKING_BYCALLER);
    stdin = typed;
    std::cin.rdbuf(new ThroughStdin);
    types_input = true;
}

}  // namespace

// Takes the place of the C library's read, which the headers may define inline.
extern "C" __attribute__((weak)) ssize_t gridlab_read(int, char *, size_t) __asm__("read");
extern "C" ssize_t gridlab_read(int descriptor, char *into, size_t room) {
    if (descriptor == 0 && types_input) return read_input(into, room);
    return read_descriptor(descriptor, into, room);
}
