// Gives a program its input a line at a time, and tells the judge when it asks. A runner includes
// this once, after calls.h, and defines read_descriptor. protocol/wire.rs describes the protocol.
#include <unistd.h>

namespace {

// A program that asks for more at once is not written for a keyboard.
constexpr size_t LARGEST_TYPED_READ = 8192;
// Later reads fill the buffer, which is quicker. Every reader in a program shares that buffer.
constexpr int MOST_TYPED_READS = 64;
constexpr int MOST_TOLD_ENDS = 2;

ssize_t read_descriptor(int descriptor, char *into, size_t room);
void flush_printing();

int typed_reads = 0, told_ends = 0;
long long told_printed = 0;

void tell_read(size_t taken, bool is_end) {
    flush_printing();
    long long printed = lseek(1, 0, SEEK_END);
    if (printed < 0 || (printed == told_printed && !is_end)) return;
    told_printed = printed;
    long long given = lseek(0, 0, SEEK_CUR) - taken;
    gridlab::tell("read", 0, std::to_string(given) + " " + std::to_string(printed));
}

ssize_t read_input(char *into, size_t room) {
    ssize_t count = read_descriptor(0, into, room);
    if (count < 0 || room == 0) return count;
    if (count == 0) {
        if (told_ends < MOST_TOLD_ENDS) told_ends++, tell_read(0, true);
        return 0;
    }
    if (typed_reads >= MOST_TYPED_READS && !is_recording) return count;
    typed_reads++;
    // After fflush(stdin), the end of the last line is read again.
    if (*into != '\n') tell_read(count, false);
    auto end = static_cast<char *>(std::memchr(into, '\n', count));
    if (!end || room > LARGEST_TYPED_READ) return count;
    ssize_t line = end + 1 - into;
    if (line < count) lseek(0, line - count, SEEK_CUR);
    return line;
}

}  // namespace
