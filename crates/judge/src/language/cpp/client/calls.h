// What a program says to the judge, on a computer and in a browser alike. A runner includes this
// once, and defines send_bytes, receive and abandon_case.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>

#include "gridlab.h"
#include "qt_text_body.h"

namespace {

void send_bytes(const char *bytes, size_t count);
char receive();
[[noreturn]] void abandon_case();

int doors = 0;
// Whether recorder.h is in use.
bool is_recording = false;

// Whether lines that need no reply may wait in the outbox.
bool may_batch = false;
char outbox[2048];
size_t outbox_bytes = 0;

// The doors of rooms that the robot has been in. A later room may take an earlier one's slot.
constexpr unsigned SLOTS = 4096;
constexpr unsigned ROW = 65536 + 64;
constexpr unsigned STRIDES[] = {ROW, 0 - ROW, 1, 0 - 1u};
constexpr int MOST_STEPS = 64;
struct {
    unsigned place;
    int doors;
} seen[SLOTS];
unsigned place = 1u << 31;
int steps = 0;

void flush_outbox() {
    size_t count = outbox_bytes;
    outbox_bytes = 0;
    if (count > 0) send_bytes(outbox, count);
}

void post(const char *bytes, size_t count) {
    if (!may_batch) return send_bytes(bytes, count);
    if (count > sizeof outbox - outbox_bytes) flush_outbox();
    if (count > sizeof outbox) return send_bytes(bytes, count);
    std::memcpy(outbox + outbox_bytes, bytes, count);
    outbox_bytes += count;
}

int side_of(char direction) {
    for (int side = 0; side < 4; side++)
        if (direction == "NSEW"[side]) return side;
    return -1;
}

// Goes through a door. Returns whether the room behind it is known, so that no reply is needed.
bool step(int side) {
    seen[place % SLOTS] = {place, doors};
    place += STRIDES[side];
    if (seen[place % SLOTS].place != place || ++steps == MOST_STEPS) return false;
    doors = seen[place % SLOTS].doors;
    return true;
}

char *put_number(char *at, int number) {
    if (number > 9) at = put_number(at, number / 10);
    *at = '0' + number % 10;
    return at + 1;
}

// What `tell` does, for a verb of four letters and a true direction. A case may make thousands.
void tell_move(const char *verb, int line, char direction) {
    char message[32];
    std::memcpy(message, verb, 4);
    message[4] = ' ';
    int file = line >> GRIDLAB_LINE_BITS;
    char *end = put_number(message + 5, line - (file << GRIDLAB_LINE_BITS));
    if (file > 0) *end = ':', end = put_number(end + 1, file);
    *end++ = ' ', *end++ = direction, *end++ = '\n';
    post(message, end - message);
}

void report_exception() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::bad_alloc &) {
        gridlab::tell("memory", 0, "");
    } catch (const std::exception &error) {
        gridlab::tell("uncaught", 0, error.what());
    } catch (...) {
        gridlab::tell("uncaught", 0, "");
    }
    flush_outbox();
    std::abort();
}

}  // namespace

// The judge calls the main file program.cpp, and the others program-1.cpp and so on.
int gridlab::line_in(const char *file, int line) {
    const char *dash = std::strrchr(file, '-');
    bool is_other = dash && dash - file >= 7 && std::strncmp(dash - 7, "program", 7) == 0;
    return is_other ? std::atoi(dash + 1) << GRIDLAB_LINE_BITS | line : line;
}

void gridlab::tell(const char *verb, int line, const std::string &text) {
    int file = line > 0 ? line >> GRIDLAB_LINE_BITS : 0;
    std::string message = verb + (" " + std::to_string(line - (file << GRIDLAB_LINE_BITS)));
    message += file > 0 ? ":" + std::to_string(file) + " " : " ";
    for (char c : text) message += c == '\n' ? "\\n" : c == '\\' ? "\\\\" : std::string(1, c);
    message += '\n';
    post(message.data(), message.size());
}

bool gridlab::ask(char direction, int line) {
    int side = side_of(direction);
    if (side >= 0) return doors >> side & 1;
    static bool told = false;
    if (!told) told = true, tell("ask", line, std::string(1, direction));
    return false;
}

void gridlab::go(char direction, int line) {
    int side = side_of(direction);
    bool is_known = may_batch && side >= 0 && (doors >> side & 1) && step(side);
    const char *verb = is_known ? "step" : "move";
    if (side >= 0 && line >= 0) tell_move(verb, line, direction);
    else tell(verb, line, std::string(1, direction));
    if (is_known) return;
    flush_outbox();
    steps = 0;
    doors = receive() - 'a';
    if (doors < 0) abandon_case();
}

// What robot_c.h declares.
extern "C" {
bool gridlab_ask(char direction, const char *file, int line) {
    return gridlab::ask(direction, gridlab::line_in(file, line));
}

void gridlab_go(char direction, const char *file, int line) {
    gridlab::go(direction, gridlab::line_in(file, line));
}

void gridlab_say_text(const char *text, const char *file, int line) {
    gridlab::tell("say", gridlab::line_in(file, line), text);
}

void gridlab_say_number(double number, const char *file, int line) {
    char text[32];
    std::snprintf(text, sizeof text, "%.15g", number);
    gridlab_say_text(text, file, line);
}
}
