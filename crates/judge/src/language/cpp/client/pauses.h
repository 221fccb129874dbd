// Takes the place of the C library's pauses, which are meant for a person who watches. A runner
// includes this once, and defines really_sleep. A program may define these names itself.
#include <ctime>

namespace {

// A longer pause is not one that anybody sits through.
constexpr double LONGEST_SKIPPED_SECONDS = 10;

void really_sleep(double seconds);

int pause_for(double seconds) {
    if (seconds > LONGEST_SKIPPED_SECONDS) really_sleep(seconds);
    return 0;
}

}  // namespace

extern "C" {
// Programs call it for "pause" and "cls". They may start no process.
__attribute__((weak)) int system(const char *) { return -1; }
__attribute__((weak)) unsigned sleep(unsigned seconds) { return pause_for(seconds); }
__attribute__((weak)) int usleep(unsigned microseconds) { return pause_for(microseconds / 1e6); }
__attribute__((weak)) int nanosleep(const timespec *time, timespec *) {
    return pause_for(time->tv_sec + time->tv_nsec / 1e9);
}
}
