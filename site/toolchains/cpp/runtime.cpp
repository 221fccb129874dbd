// Linked into every C++ program in a browser, in the place of the judge's runner.cpp. It also
// supplies what WebAssembly's C library lacks, or does otherwise than Linux's. runner.js is the
// other half.
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdint>
#include <cstring>
#include <pthread.h>
#include <stdexcept>
#include <string_view>
#include <sys/uio.h>
#include <unistd.h>
#include <wasi/api.h>

#include "calls.h"
#include "input.h"
#include "pauses.h"
#include "recorder.h"

#define IMPORT(name) extern "C" __attribute__((import_module("gridlab"), import_name(#name))) void name
// A program may define a function of the same name.
#define WEAK extern "C" __attribute__((weak))

IMPORT(host_tick)();
IMPORT(host_exit)(int status);
IMPORT(host_sleep)(double milliseconds);
IMPORT(host_note_throw)();
IMPORT(host_die)(int signal_number, bool is_uncaught) __attribute__((noreturn));

extern "C" {
extern char __heap_end;
void __wasm_call_ctors();
void __wasm_call_dtors();
int __main_argc_argv(int, char **);
int __real__Unwind_RaiseException(void *);
// The constructor of std::ios_base::Init. A weak use does not bring the streams into a program.
__attribute__((weak)) void *set_up_streams(void *) __asm__("_ZNSt3__28ios_base4InitC1Ev");
}

namespace {

constexpr int JUDGE = 100;
constexpr size_t PAGE = 1 << 16;

bool is_uncaught = false;
size_t heap_bytes = 0, most_heap_bytes = 0;

void send_bytes(const char *bytes, size_t count) {
    iovec part = {const_cast<char *>(bytes), count};
    writev(JUDGE, &part, 1);
}

void really_sleep(double seconds) { host_sleep(seconds * 1e3); }

ssize_t read_descriptor(int descriptor, char *into, size_t room) {
    __wasi_iovec_t part = {reinterpret_cast<uint8_t *>(into), room};
    size_t count = 0;
    if (int error = __wasi_fd_read(descriptor, &part, 1, &count)) return errno = error, -1;
    return count;
}

void flush_printing() { std::fflush(stdout); }

char receive() {
    char byte = 0;
    read_descriptor(JUDGE, &byte, 1);
    return byte;
}

void abandon_case() {
    std::fflush(stdout);
    std::_Exit(0);
}

// The generator of Linux's rand(), so that a robot that tosses coins walks the same way.
struct Generator {
    static constexpr int DEGREE = 31, SEPARATION = 3;
    uint32_t state[DEGREE];
    int at = -1;

    void seed(unsigned value) {
        int64_t word = int32_t(value ? value : 1);
        for (uint32_t &slot : state) {
            slot = word;
            word = (16807 * word % INT32_MAX + INT32_MAX) % INT32_MAX;
        }
        at = 0;
        for (int i = 0; i < 10 * DEGREE; i++) next();
    }

    int next() {
        if (at < 0) seed(1);
        uint32_t sum = state[(at + SEPARATION) % DEGREE] += state[at];
        at = (at + 1) % DEGREE;
        return sum >> 1;
    }
} generator = {};

}  // namespace

// A `main` without parameters takes this name itself.
WEAK int __main_void() {
    static char name[] = "program";
    static char *arguments[] = {name, nullptr};
    return __main_argc_argv(1, arguments);
}

// Sets up cin and cout, if the program has them, once for all the cases.
extern "C" void gridlab_prepare() {
    char initializer;
    if (set_up_streams) set_up_streams(&initializer);
}

extern "C" void gridlab_start(bool has_input, size_t memory_bytes) {
    most_heap_bytes = memory_bytes;
    doors = receive() - 'A';
    // A robot's printing explains its crash, so none may be left in a buffer.
    std::setvbuf(stdout, nullptr, has_input ? _IOFBF : _IOLBF, 0);
    std::set_terminate(report_exception);
    try {
        __wasm_call_ctors();
        int status = __main_void();
        // As exit does, but that ends in a trap, which is slow.
        __wasm_call_dtors();
        host_exit(status);
    } catch (...) {
        is_uncaught = true;
        std::terminate();
    }
}

extern "C" void gridlab_trap() { __builtin_trap(); }

// Keeps the import, which only ticks.js calls.
extern "C" void gridlab_tick() { host_tick(); }

extern "C" int __wrap__Unwind_RaiseException(void *exception) {
    if (!is_uncaught) host_note_throw();
    return __real__Unwind_RaiseException(exception);
}

extern "C" void abort() { host_die(SIGABRT, is_uncaught); }

// The compiler's checks for a null pointer and for a division by zero call these.
extern "C" void __ubsan_handle_type_mismatch_minimal_abort() { host_die(SIGSEGV, false); }
extern "C" void __ubsan_handle_divrem_overflow_minimal_abort() { host_die(SIGFPE, false); }

// Memory that an earlier case grew is used again, so the end of the heap is kept here.
extern "C" void *sbrk(intptr_t more) {
    char *end = &__heap_end + heap_bytes;
    bool fits = size_t(more) <= most_heap_bytes - heap_bytes;
    size_t pages = (uint64_t(uintptr_t(end)) + more + PAGE - 1) / PAGE;
    size_t present = __builtin_wasm_memory_size(0);
    if (!fits || (pages > present && __builtin_wasm_memory_grow(0, pages - present) == SIZE_MAX)) {
        gridlab::tell("memory", 0, "");
        std::abort();
    }
    size_t used_before = present * PAGE - uintptr_t(end);
    std::memset(end, 0, size_t(more) < used_before ? more : used_before);
    heap_bytes += more;
    return end;
}

// The C++ library was built without exceptions. It comes here with what it would have thrown.
void throw_for_library(const char *format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void throw_for_library(const char *format, ...) {
    char text[300];
    va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    std::string_view all = text;
    size_t open = all.find('"'), close = all.rfind('"');
    std::string what(open < close ? all.substr(open + 1, close - open - 1) : all);
    auto is = [&](std::string_view name) { return all.substr(0, name.size()) == name; };
    if (is("out_of_range")) throw std::out_of_range(what);
    if (is("invalid_argument")) throw std::invalid_argument(what);
    if (is("length_error")) throw std::length_error(what);
    if (is("bad_alloc") || is("bad_array_new_length")) throw std::bad_alloc();
    if (all.find("was thrown") != all.npos) throw std::runtime_error(what);
    std::fprintf(stderr, "%s\n", text);
    std::abort();
}

// The C library's streams read through these two.
WEAK ssize_t read(int descriptor, void *into, size_t room) {
    auto bytes = static_cast<char *>(into);
    return descriptor == 0 ? read_input(bytes, room) : read_descriptor(descriptor, bytes, room);
}
WEAK ssize_t readv(int descriptor, const iovec *parts, int count) {
    for (const iovec *part = parts; part < parts + count; part++)
        if (part->iov_len > 0) return read(descriptor, part->iov_base, part->iov_len);
    return 0;
}

// C has dropped it, and first courses have not.
WEAK char *gets(char *line) {
    if (!std::fgets(line, INT32_MAX, stdin)) return nullptr;
    line[std::strcspn(line, "\n")] = 0;
    return line;
}

WEAK int rand() { return generator.next(); }
WEAK void srand(unsigned seed) { generator.seed(seed); }

// There is one thread, so a new one runs to its end at once.
extern "C" int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *,
                                     void *(*work)(void *), void *argument) {
    *thread = pthread_self();
    work(argument);
    return 0;
}
extern "C" int __wrap_pthread_join(pthread_t, void **) { return 0; }
extern "C" int __wrap_pthread_detach(pthread_t) { return 0; }
