// Linked into every C++ program, so that it starts before the program's own globals are made. It
// gives each case a forked copy, or else restored data. protocol/wire.rs describes the protocol.
//
// A student's global named `read`, `open` or `dup` would take the place of the C library's
// function here, so the runner keeps to names that nobody gives a variable.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>

#include "calls.h"
#ifdef _WIN32
#include "runner_windows.h"
#else
#include "runner_unix.h"
#endif
#ifdef __GLIBC__
#include "runner_glibc.h"
#else
namespace {
void type_input() {}
}  // namespace
#endif
#include "recorder.h"

namespace {

bool has_input = false;
FILE *input_file = nullptr;

bool is_set(const char *name) { return std::getenv(name) != nullptr; }

void send_bytes(const char *bytes, size_t count) {
    while (count > 0) {
        long sent = put(bytes, count);
        if (sent < 0 && errno != EINTR) std::_Exit(0);
        if (sent > 0) bytes += sent, count -= sent;
    }
}

char receive() {
    for (char byte;;) {
        long got = get(&byte);
        if (got == 1) return byte;
        if (got == 0 || errno != EINTR) std::_Exit(0);
    }
}

void await_case() {
    do doors = receive() - 'A';
    while (doors < 0 || doors >= 16);
}

void begin_case() {
    if (has_input && !std::freopen("in", "r", input_file)) fail();
    if (has_input && !is_set("GRIDLAB_FILE_INPUT")) type_input();
    start_clock();
}

void serve();

}  // namespace

#ifdef GRIDLAB_RESTORES
#include "runner_warm.h"
#else
namespace {
bool is_warm = false;
void run_warm(size_t) {}
void end_warm_case(int) {}
}  // namespace
#endif

namespace {

// Comparing more data than this after each case takes longer than a fork, or than a new process.
constexpr size_t MOST_DATA_WITH_FORK = 4 << 20, MOST_DATA = 64 << 20;

void abandon_case() {
    std::fflush(stdout);
    if (is_warm) end_warm_case(0);
    std::_Exit(0);
}

#ifdef __GNUC__
// The order of linking makes this the first constructor.
__attribute__((constructor))
#endif
void serve() {
    if (!is_set("GRIDLAB_RUNNER")) {
        std::fputs("Run this program with `gridlab run`.\n", stderr);
        std::_Exit(2);
    }
    has_input = is_set("GRIDLAB_INPUT");
    bool forks = is_set("GRIDLAB_FORK");
    take_streams();
    input_file = stdin;
    // A robot's printing explains its crash, so none may be left in a buffer.
    if (!has_input) std::setvbuf(stdout, nullptr, PROMPTLY, BUFSIZ);
    static std::ios_base::Init streams;
    std::set_terminate(report_exception);
    watch_for_crashes();

    gridlab::tell("ready", 0, "");
    do await_case();
    while (forks && !fork_case());
    if (is_set("GRIDLAB_WARM")) run_warm(forks ? MOST_DATA_WITH_FORK : MOST_DATA);
    begin_case();
}

}  // namespace

#ifndef __GNUC__
#pragma init_seg(lib)
static const bool is_served = (serve(), true);
#endif
