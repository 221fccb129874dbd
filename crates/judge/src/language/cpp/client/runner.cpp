// Linked into every C++ program. It takes over before the program's own globals are made, and
// lets a forked copy go on for each case. protocol/wire.rs describes the protocol.
//
// A student's global named `read`, `open` or `dup` would take the place of the C library's
// function here, so this file keeps to names that nobody gives a variable.
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
extern "C" char __executable_start, __etext;
#endif

#include "calls.h"
#ifdef _WIN32
// Programs call it for "pause", which would wait for a key of the real keyboard.
extern "C" int system(const char *) { return -1; }
#else
#include "pauses.h"
#endif

namespace {

int from_judge = -1, to_judge = -1;

#ifdef _WIN32
long put(const char *bytes, size_t count) { return _write(to_judge, bytes, count); }
long get(char *byte) { return _read(from_judge, byte, 1); }
int copy(int stream) { return _setmode(stream, _O_BINARY), _dup(stream); }
int make_pipe(int *ends) { return _pipe(ends, 512, _O_BINARY); }
#else
long put(const char *bytes, size_t count) {
    iovec part = {const_cast<char *>(bytes), count};
    return writev(to_judge, &part, 1);
}
long get(char *byte) {
    iovec part = {byte, 1};
    return readv(from_judge, &part, 1);
}
int copy(int stream) { return fcntl(stream, F_DUPFD_CLOEXEC, 100); }
int make_pipe(int *ends) { return pipe(ends); }
void really_sleep(double seconds) {
    timespec time = {static_cast<time_t>(seconds), 0};
    pselect(0, nullptr, nullptr, nullptr, &time, nullptr);
}
#endif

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

// Sends the program's own return addresses, from which the judge finds the line.
void send_frames(int signal_number) {
#ifdef __GLIBC__
    void *frames[32];
    char text[400] = "frames 0";
    int length = 8, count = backtrace(frames, 32);
    for (int i = 2; i < count; i++) {
        // Frame 2 is the interrupted instruction; the later ones are just past their calls.
        char *at = static_cast<char *>(frames[i]) - (i > 2);
        if (at >= &__executable_start && at < &__etext)
            length += std::snprintf(text + length, 12, " %x", unsigned(at - &__executable_start));
    }
    text[length++] = '\n';
    send_bytes(text, length);
#endif
#ifndef _WIN32
    if (signal_number != SIGPROF) std::raise(signal_number);
#endif
}

#ifndef _WIN32
void watch_for_crashes() {
    // A stack of its own, because the usual one may be what overflowed.
    static char spare[1 << 16];
    stack_t stack = {};
    stack.ss_sp = spare, stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = send_frames;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_RESTART;
    for (int which : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF})
        sigaction(which, &action, nullptr);
#ifdef __GLIBC__
    // The first call loads a library, which a signal handler must not do.
    void *frame;
    backtrace(&frame, 1);
#endif
}

// Returns in a new copy of this process, or in this one once that copy has ended.
bool fork_case() {
    pid_t child = fork();
    if (child == 0) {
        itimerval after_a_second = {{0, 0}, {1, 0}};
        return setitimer(ITIMER_PROF, &after_a_second, nullptr), true;
    }
    int status = 0;
    rusage usage = {};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
        gridlab::tell("fault", 0, std::strerror(errno));
        std::_Exit(0);
    }
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    char text[64];
    status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    send_bytes(text, std::snprintf(text, sizeof text, "\nend %d %ld\n", status, usage.ru_maxrss));
    return false;
}
#else
void watch_for_crashes() {}
bool fork_case() { return true; }
#endif

bool is_set(const char *name) { return std::getenv(name) != nullptr; }

__attribute__((constructor(101))) void serve() {
    if (!is_set("GRIDLAB_RUNNER")) {
        std::fputs("Run this program with `gridlab run`.\n", stderr);
        std::_Exit(2);
    }
    from_judge = copy(0), to_judge = copy(1);
    bool has_input = is_set("GRIDLAB_INPUT"), forks = is_set("GRIDLAB_FORK");
    int silent[2];
    if (!std::freopen("out", "a", stdout) || make_pipe(silent) != 0 || dup2(silent[0], 0) < 0) {
        gridlab::tell("fault", 0, std::strerror(errno));
        std::_Exit(0);
    }
    // A robot's printing explains its crash, so none may be left in a buffer.
    if (!has_input) std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    static std::ios_base::Init streams;
    std::set_terminate(report_exception);
    watch_for_crashes();

    gridlab::tell("ready", 0, "");
    for (;;) {
        doors = receive() - 'A';
        if (doors >= 0 && doors < 16 && (!forks || fork_case())) break;
    }
    if (has_input && !std::freopen("in", "r", stdin)) gridlab::tell("fault", 0, std::strerror(errno));
}

}  // namespace
