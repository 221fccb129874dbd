// What a program says to the judge, on a computer and in a browser alike. A runner includes this
// once, and defines send_bytes and receive.
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

#include "gridlab.h"

namespace {

int doors = 0;

void send_bytes(const char *bytes, size_t count);
char receive();

void report_exception() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::bad_alloc &) {
        gridlab::tell("memory", 0, "");
    } catch (const std::exception &error) {
        gridlab::tell("crash", 0, std::string("an exception was not caught: ") + error.what());
    } catch (...) {
        gridlab::tell("crash", 0, "an exception was not caught");
    }
    std::abort();
}

}  // namespace

void gridlab::tell(const char *verb, int line, const std::string &text) {
    std::string message = verb + (" " + std::to_string(line)) + " ";
    for (char c : text) message += c == '\n' ? "\\n" : c == '\\' ? "\\\\" : std::string(1, c);
    message += '\n';
    send_bytes(message.data(), message.size());
}

bool gridlab::ask(char direction, int line) {
    for (int side = 0; side < 4; side++)
        if (direction == "NSEW"[side]) return doors >> side & 1;
    static bool told = false;
    if (!told) told = true, tell("ask", line, std::string(1, direction));
    return false;
}

void gridlab::go(char direction, int line) {
    tell("move", line, std::string(1, direction));
    doors = receive() - 'a';
    if (doors < 0) std::fflush(stdout), std::_Exit(0);
}
