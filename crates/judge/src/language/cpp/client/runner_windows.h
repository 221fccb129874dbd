// What runner.cpp needs of Windows.
#include <csignal>
#include <fcntl.h>
#include <io.h>
#define NOMINMAX 1
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// After windows.h, which it needs. This version is in kernel32, which every program links.
#define PSAPI_VERSION 2
#include <psapi.h>

extern "C" IMAGE_DOS_HEADER __ImageBase;

// Programs call it for "pause", which would wait for a key of the real keyboard.
extern "C" int system(const char *) { return -1; }

namespace {

// Windows has no buffering by lines.
constexpr int PROMPTLY = _IONBF;
// The status of a process that aborts.
constexpr DWORD FAST_FAIL = 0xc0000409;

int from_judge = -1, to_judge = -1;

long put(const char *bytes, size_t count) { return _write(to_judge, bytes, unsigned(count)); }
long get(char *byte) { return _read(from_judge, byte, 1); }

[[noreturn]] void fail() {
    gridlab::tell("fault", 0, std::strerror(errno));
    flush_outbox();
    std::_Exit(0);
}

void take_streams() {
    from_judge = _dup(0);
    to_judge = _dup(1);
    _setmode(from_judge, _O_BINARY);
    _setmode(to_judge, _O_BINARY);
    int silent[2];
    if (!std::freopen("out", "a", stdout) || _pipe(silent, 512, _O_BINARY) != 0) fail();
    if (_dup2(silent[0], 0) < 0) fail();
}

char *image_start() { return reinterpret_cast<char *>(&__ImageBase); }

IMAGE_NT_HEADERS *image_headers() {
    return reinterpret_cast<IMAGE_NT_HEADERS *>(image_start() + __ImageBase.e_lfanew);
}

// Sends the program's own return addresses, from which the judge finds the line, and ends with no
// dialog. `fault` is the instruction that failed, if one did.
void crash(DWORD status, void *fault) {
    flush_outbox();
    void *frames[32];
    char text[400] = "frames 0";
    int length = 8, count = CaptureStackBackTrace(0, 32, frames, nullptr);
    for (int i = 0; i < count; i++) {
        size_t offset = static_cast<char *>(frames[i]) - (frames[i] != fault) - image_start();
        if (offset < image_headers()->OptionalHeader.SizeOfImage)
            length += std::snprintf(text + length, 12, " %x", unsigned(offset));
    }
    text[length++] = '\n';
    send_bytes(text, length);
    std::fflush(stderr);
    TerminateProcess(GetCurrentProcess(), status);
}

LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    EXCEPTION_RECORD *record = exception->ExceptionRecord;
    // C++ throws by the same means, with codes that a system's errors never have.
    if (record->ExceptionCode >> 28 == 0xc) crash(record->ExceptionCode, record->ExceptionAddress);
    return EXCEPTION_CONTINUE_SEARCH;
}

void watch_for_crashes() {
    // Room for the handler, once the stack has overflowed.
    ULONG spare_bytes = 1 << 16;
    SetThreadStackGuarantee(&spare_bytes);
    AddVectoredExceptionHandler(0, on_exception);
    _set_error_mode(_OUT_TO_STDERR);
    std::signal(SIGABRT, [](int) { crash(FAST_FAIL, nullptr); });
}

void start_clock() {}
bool fork_case() { return true; }

}  // namespace

#ifdef GRIDLAB_RESTORES
using Constructor = void (*)();
// A mark, then the constructors from the last to the first, then null.
extern "C" Constructor __CTOR_LIST__[];

namespace {

long peak_kilobytes() {
    PROCESS_MEMORY_COUNTERS counters = {};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return long(counters.PeakWorkingSetSize >> 10);
}

char *program_path() { return __argv[0]; }

// The constructor that runs after `count` others, or null.
Constructor constructor_after(long count) {
    long all = 0;
    while (__CTOR_LIST__[all + 1]) all++;
    return count < all ? __CTOR_LIST__[all - count] : nullptr;
}

// Visits the writable data of the program, whose C++ library is linked into it.
void for_each_data(void (*visit)(char *, size_t)) {
    IMAGE_SECTION_HEADER *section = IMAGE_FIRST_SECTION(image_headers());
    for (int i = 0; i < image_headers()->FileHeader.NumberOfSections; i++, section++)
        if (section->Characteristics & IMAGE_SCN_MEM_WRITE)
            visit(image_start() + section->VirtualAddress, section->Misc.VirtualSize);
}

}  // namespace
#endif
