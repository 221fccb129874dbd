// What runner.cpp needs of Linux or macOS.
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <execinfo.h>
extern "C" char __executable_start, __etext;
#endif

#include "pauses.h"

namespace {

constexpr int PROMPTLY = _IOLBF;

int from_judge = -1, to_judge = -1;

long put(const char *bytes, size_t count) {
    iovec part = {const_cast<char *>(bytes), count};
    return writev(to_judge, &part, 1);
}

long get(char *byte) {
    iovec part = {byte, 1};
    return readv(from_judge, &part, 1);
}

[[noreturn]] void fail() {
    gridlab::tell("fault", 0, std::strerror(errno));
    flush_outbox();
    std::_Exit(0);
}

void take_streams() {
    from_judge = fcntl(0, F_DUPFD_CLOEXEC, 100);
    to_judge = fcntl(1, F_DUPFD_CLOEXEC, 100);
    int silent[2];
    if (!std::freopen("out", "a", stdout) || pipe(silent) != 0 || dup2(silent[0], 0) < 0) fail();
}

void really_sleep(double seconds) {
    timespec time = {static_cast<time_t>(seconds), 0};
    pselect(0, nullptr, nullptr, nullptr, &time, nullptr);
}

// Sends the program's own return addresses, from which the judge finds the line.
void send_frames(int signal_number) {
    if (signal_number != SIGPROF) flush_outbox();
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
    if (signal_number != SIGPROF) std::raise(signal_number);
}

void watch_for_crashes() {
    // A stack of its own, because the usual one may be what overflowed.
    stack_t stack = {};
    stack.ss_size = 1 << 17;
    stack.ss_sp = std::malloc(stack.ss_size);
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = send_frames;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigaction(SIGPROF, &action, nullptr);
    action.sa_flags |= SA_RESETHAND;
    for (int which : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) sigaction(which, &action, nullptr);
#ifdef __GLIBC__
    // The first call loads a library, which a signal handler must not do.
    void *frame;
    backtrace(&frame, 1);
#endif
}

// After a second, the judge is told where the program is.
void start_clock() {
    itimerval after_a_second = {{0, 0}, {1, 0}};
    setitimer(ITIMER_PROF, &after_a_second, nullptr);
}

long kilobytes_of(const rusage &usage) {
#ifdef __APPLE__
    return usage.ru_maxrss / 1024;
#else
    return usage.ru_maxrss;
#endif
}

// Returns true in a new copy of this process, and false in this one once that copy has ended.
bool fork_case() {
    pid_t child = fork();
    if (child == 0) return true;
    int status = 0;
    rusage usage = {};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) fail();
    char text[64];
    status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    send_bytes(text, std::snprintf(text, sizeof text, "\nend %d %ld\n", status, kilobytes_of(usage)));
    return false;
}

}  // namespace

#ifdef GRIDLAB_RESTORES
#include <link.h>

using Constructor = void (*)();
extern "C" Constructor __init_array_start[], __init_array_end[];

namespace {

long peak_kilobytes() {
    rusage usage = {};
    getrusage(RUSAGE_SELF, &usage);
    return kilobytes_of(usage);
}

char *program_path() { return program_invocation_name; }

// The constructor that runs after `count` others, or null.
Constructor constructor_after(long count) {
    return count < __init_array_end - __init_array_start ? __init_array_start[count] : nullptr;
}

// Visits the writable data of the program and of the C++ library, which holds part of `cout`.
void for_each_data(void (*visit)(char *, size_t)) {
    auto in_object = [](dl_phdr_info *object, size_t, void *context) {
        bool is_wanted = object->dlpi_name[0] == '\0' || std::strstr(object->dlpi_name, "c++");
        for (int i = 0; is_wanted && i < object->dlpi_phnum; i++) {
            const auto &part = object->dlpi_phdr[i];
            char *start = reinterpret_cast<char *>(object->dlpi_addr + part.p_vaddr);
            if (part.p_type == PT_LOAD && (part.p_flags & PF_W))
                (*static_cast<decltype(&visit)>(context))(start, part.p_memsz);
        }
        return 0;
    };
    dl_iterate_phdr(in_object, &visit);
}

}  // namespace
#endif
