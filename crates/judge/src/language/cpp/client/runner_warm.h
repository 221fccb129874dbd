// Runs case after case in one process. The data is saved before the program's globals are made, and
// put back after each case. The heap is not, so a process that has leaked much is given up.
//
// The linker's --wrap sends the program's calls of exit, and what it registers for its end, here.
#include <clocale>

int main(int, char **);

namespace {

constexpr size_t BLOCK = 4096;
constexpr long MOST_LEAKED_KILOBYTES = 32 << 10;
// A case that ends by a call never returns, and the next one runs on top of its stack.
constexpr long MOST_LEFT_STACK = 1 << 20;

struct Block {
    char *at;
    const char *saved;
    size_t bytes;
};

struct Farewell {
    void (*call)(void *);
    void *argument;
    Farewell *earlier;
};

bool is_warm = false;
Block *blocks = nullptr;
size_t block_count = 0;
Farewell *farewells = nullptr;
long first_constructor = 0, first_peak = 0;
char *stack_top = nullptr;

// Returns false if there is more data than `most_bytes`.
bool list_blocks(size_t most_bytes) {
    static size_t room;
    for_each_data([](char *, size_t bytes) { room += bytes / BLOCK + 2; });
    if (room > most_bytes / BLOCK) return false;
    blocks = static_cast<Block *>(std::calloc(room, sizeof(Block)));
    for_each_data([](char *at, size_t bytes) {
        // A block stays within one page, since the next may be read-only.
        for (char *end = at + bytes; at < end; at += blocks[block_count++].bytes) {
            size_t in_page = BLOCK - reinterpret_cast<size_t>(at) % BLOCK, left = end - at;
            blocks[block_count] = {at, nullptr, left < in_page ? left : in_page};
        }
    });
    return true;
}

void save_blocks() {
    const char *zeros = static_cast<char *>(std::calloc(BLOCK, 1));
    for (Block *block = blocks; block < blocks + block_count; block++) {
        block->saved = zeros;
        if (std::memcmp(block->at, zeros, block->bytes) == 0) continue;
        block->saved = static_cast<char *>(std::memcpy(std::malloc(BLOCK), block->at, block->bytes));
    }
}

// Writes only what has changed, since the loader has made some of it read-only.
void restore_blocks() {
    for (Block *block = blocks; block < blocks + block_count; block++)
        if (std::memcmp(block->at, block->saved, block->bytes) != 0)
            std::memcpy(block->at, block->saved, block->bytes);
}

void remember(void (*call)(void *), void *argument) {
    auto farewell = static_cast<Farewell *>(std::malloc(sizeof(Farewell)));
    *farewell = {call, argument, farewells};
    farewells = farewell;
}

// Does what the end of a process does.
void say_farewells() {
    while (Farewell *last = farewells) {
        farewells = last->earlier;
        last->call(last->argument);
        std::free(last);
    }
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
    std::fflush(stderr);
}

int run_program() {
    begin_case();
    for (long i = first_constructor; Constructor construct = constructor_after(i); i++) construct();
    char *arguments[] = {program_path(), nullptr};
    int status = main(1, arguments);
    say_farewells();
    return status;
}

// Ends the case, and runs all later ones.
[[noreturn]] void end_warm_case(int status) {
    for (;; status = run_program()) {
        char here;
        bool is_worn = stack_top - &here > MOST_LEFT_STACK || std::current_exception() ||
                       std::uncaught_exceptions() > 0 ||
                       peak_kilobytes() - first_peak > MOST_LEAKED_KILOBYTES;
        if (!is_worn) gridlab::tell("done", status & 0xff, "");
        flush_outbox();
        if (is_worn) std::_Exit(status);
        restore_blocks();
        std::setlocale(LC_ALL, "C");
        std::srand(1);
        may_batch = true;
        await_case();
        errno = 0;
    }
}

// Returns only if the program cannot be run so.
void run_warm(size_t most_bytes) {
    for (Constructor other = nullptr; other != serve;)
        if (!(other = constructor_after(first_constructor++))) return;
    if (!list_blocks(most_bytes)) return;
    // With MinGW or libc++, the first throw takes a slot of thread storage. Every case would take one.
    try {
        throw 0;
    } catch (int) {
    }
    char here;
    stack_top = &here;
    first_peak = peak_kilobytes();
    is_warm = true;
    save_blocks();
    end_warm_case(run_program());
}

}  // namespace

extern "C" {

[[noreturn]] void __real_exit(int);
[[noreturn]] void __wrap_exit(int status) {
    if (!is_warm) __real_exit(status);
    say_farewells();
    end_warm_case(status);
}

#ifdef _WIN32
int __real_atexit(void (*)());
int __wrap_atexit(void (*call)()) {
    if (!is_warm) return __real_atexit(call);
    remember([](void *kept) { reinterpret_cast<void (*)()>(kept)(); }, reinterpret_cast<void *>(call));
    return 0;
}
#else
int __real___cxa_atexit(void (*)(void *), void *, void *);
int __wrap___cxa_atexit(void (*call)(void *), void *argument, void *library) {
    if (!is_warm) return __real___cxa_atexit(call, argument, library);
    remember(call, argument);
    return 0;
}
#endif
}
