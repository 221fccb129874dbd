// Records the steps of a program that was changed to call gridlab_trace.h. A runner includes this
// once, after calls.h. crates/trace/src/log.rs describes what it sends.
#include <cerrno>
#include <csignal>
#include <map>
#include <vector>
#ifndef _WIN32
#include <unistd.h>
#endif

#include "recorder_values.h"

namespace {

constexpr uint64_t COUNT_EVERY = 4096;
// The calls between these keep the values that they last had.
constexpr size_t OUTER_CALLS = 4, INNER_CALLS = 28;
// A program that goes deeper is stopped.
constexpr size_t MOST_CALLS = 50000;
constexpr size_t MOST_VARIABLES = 100000, MOST_BLOCKS = 200000, MOST_SEARCHED = 300;
// Only so much of an array can be shown, and filling takes time.
constexpr size_t MOST_FILLED = 256 << 10, MOST_FILLED_UNSEEN = 4096;
constexpr size_t SHORTEST_PATCHED = 48, LONGEST_LINE = 1 << 15;

struct Variable {
    const char *name;
    const char *at;
    Shape shape;
    int first_site, last_site;
    bool was_filled, is_sent;
    uint64_t hash;
};

struct Call {
    const char *name;
    int file, site, line;
    // Where its variables begin among all, and how many the judge knows of.
    size_t first, sent;
};

// Variables, each with the text that was last sent for it.
struct Scope {
    std::vector<Variable> variables;
    std::vector<std::string> texts;
};

struct Recorder {
    uint64_t count = 0, turn = 0, resume = 0, stop = 0, most_work = 0;
    bool is_on = true, is_busy = false;
    unsigned char filling = UNSET_BYTE;
    std::vector<Call> calls;
    size_t sent_calls = 0, sent_globals = 0;
    // The depth of the outermost call that is fragile, or 0.
    size_t fragile = 0;
    Scope globals, locals;
    std::map<const char *, size_t> blocks;
    std::vector<gridlab_count> lengths;
    long long printed = 0, given = 0;
    std::string line, text;
};

// Made on first use, so that other programs pay nothing. Only that thread is recorded.
Recorder *first_recorder = nullptr;
thread_local Recorder *own_recorder = nullptr;

// Null for a call that comes from within the recorder, or from another thread.
Recorder *idle_recorder() {
    if (!first_recorder) {
        own_recorder = first_recorder = new Recorder;
        is_recording = true;
#if defined(SIGPROF) && !defined(__wasm__)
        // The timer's line could land in the middle of a long write.
        std::signal(SIGPROF, SIG_IGN);
#endif
    }
    return own_recorder && !own_recorder->is_busy ? own_recorder : nullptr;
}

struct Busy {
    Recorder &recorder;
    int error = errno;
    explicit Busy(Recorder &own) : recorder(own) { recorder.is_busy = true; }
    ~Busy() { recorder.is_busy = false, errno = error; }
};

Extent extent_of(const char *at, size_t item) {
    const Recorder &recorder = *own_recorder;
    for (const Scope *scope : {&recorder.globals, &recorder.locals}) {
        size_t count = scope->variables.size();
        for (size_t index = 0; index < count; index++) {
            if (index == MOST_SEARCHED && count > 2 * MOST_SEARCHED) index = count - MOST_SEARCHED;
            const Variable &variable = scope->variables[index];
            const Shape &shape = variable.shape;
            size_t offset = uintptr_t(at) - uintptr_t(variable.at);
            if (offset >= shape.sizes[0]) continue;
            // A pointer into a row sees only that row.
            int layer = 0;
            while (shape.layers[layer] == 'a' && shape.sizes[layer + 1] > item) layer++;
            bool is_array = shape.layers[layer] == 'a' && shape.sizes[layer + 1] == item;
            return {shape.sizes[layer] - offset % shape.sizes[layer], is_array};
        }
    }
    auto block = recorder.blocks.upper_bound(at);
    if (block == recorder.blocks.begin()) return {};
    size_t offset = at - (--block)->first;
    if (offset >= block->second) return {};
    return {block->second - offset, block->second >= 2 * item && block->second % item == 0 && offset == 0};
}

void fill(Recorder &recorder, const void *at, size_t size) {
    size_t most = recorder.filling == 0 ? size : recorder.is_on ? MOST_FILLED : MOST_FILLED_UNSEEN;
    std::memset(const_cast<void *>(at), recorder.filling, size < most ? size : most);
}

void send_line(Recorder &recorder) {
    recorder.line += '\n';
    if (recorder.is_on) pen.work += 4 * recorder.line.size();
    flush_outbox();
    send_bytes(recorder.line.data(), recorder.line.size());
    recorder.line.clear();
}

// Begins an entry.
std::string &entry(Recorder &recorder, char letter, uint64_t number) {
    if (recorder.line.size() > LONGEST_LINE) send_line(recorder);
    recorder.line += recorder.line.empty() ? "trace 0 " : "\t";
    add_number(recorder.line += letter, number);
    return recorder.line += ' ';
}

[[noreturn]] void stop_program(Recorder &recorder) {
    entry(recorder, 'q', 0);
    send_line(recorder);
    abandon_case();
}

void add_patch(std::string &line, const std::string &old, const std::string &text) {
    size_t length = old.size() < text.size() ? old.size() : text.size(), start = 0, end = 0;
    char bits = 0;
    for (const std::string *each : {&old, &text})
        for (char byte : *each) bits |= byte;
    if (length >= SHORTEST_PATCHED && !(bits & 0x80)) {
        while (start < length && old[start] == text[start]) start++;
        while (start + end < length && old[old.size() - 1 - end] == text[text.size() - 1 - end]) end++;
    }
    add_number(line += ' ', start);
    add_number(line += ' ', end);
    (line += ' ').append(text, start, text.size() - start - end);
}

// Tells what has changed in the variables from `first` to `end`, which are those at `depth`.
void add_changes(Recorder &recorder, size_t depth, size_t first, size_t end, size_t &sent) {
    Scope &scope = depth ? recorder.locals : recorder.globals;
    if (scope.texts.size() < end) scope.texts.resize(end);
    bool is_chosen = false;
    auto choose = [&] {
        if (!is_chosen) add_number(entry(recorder, 'f', depth), sent = end - first);
        is_chosen = true;
    };
    if (sent != end - first) choose();
    for (size_t index = first; index < end; index++) {
        Variable &variable = scope.variables[index];
        if (depth < recorder.fragile && variable.shape.kind == 'o') continue;
        pen.begin(nullptr, variable.was_filled);
        put_layer(variable.at, variable.shape, 0);
        if (variable.is_sent && pen.hash == variable.hash) continue;
        variable.hash = pen.hash;
        recorder.text.clear();
        pen.begin(&recorder.text, variable.was_filled);
        put_layer(variable.at, variable.shape, 0);
        pen.work += recorder.text.size();
        if (!variable.is_sent) scope.texts[index].clear();
        choose();
        add_patch(entry(recorder, 'v', index - first) += variable.name, scope.texts[index], recorder.text);
        scope.texts[index].swap(recorder.text);
        variable.is_sent = true;
    }
}

long long offset_of(int descriptor, int whence) {
#ifdef _WIN32
    return _lseeki64(descriptor, 0, whence);
#else
    return lseek(descriptor, 0, whence);
#endif
}

void add_state(Recorder &recorder) {
    auto &calls = recorder.calls;
    entry(recorder, 'x', recorder.sent_calls);
    for (size_t &at = recorder.sent_calls; at < calls.size(); at++) {
        add_number(entry(recorder, 'c', calls[at].file), at ? calls[at - 1].line : 0);
        (recorder.line += ' ') += calls[at].name;
    }
    add_changes(recorder, 0, 0, recorder.globals.variables.size(), recorder.sent_globals);
    for (size_t at = 0; at < calls.size(); at++) {
        if (at == OUTER_CALLS && calls.size() > OUTER_CALLS + INNER_CALLS) at = calls.size() - INNER_CALLS;
        size_t end = at + 1 < calls.size() ? calls[at + 1].first : recorder.locals.variables.size();
        add_changes(recorder, at + 1, calls[at].first, end, calls[at].sent);
    }
#ifndef __wasm__
    std::cout.flush();
#endif
    std::fflush(stdout);
    long long printed = offset_of(1, SEEK_END);
    // A robot's program has no input.
    long long given = recorder.given < 0 ? -1 : offset_of(0, SEEK_CUR);
    if (printed > recorder.printed || given > recorder.given)
        add_number(entry(recorder, 'o', printed < 0 ? 0 : printed), given < 0 ? 0 : given);
    recorder.printed = printed, recorder.given = given;
}

// Counts a step, and returns whether it is to be told.
bool count_step(Recorder &recorder) {
    if (recorder.count >= recorder.turn || pen.work > recorder.most_work) {
        pen.work = 0;
        if (recorder.count > recorder.resume) stop_program(recorder);
        recorder.is_on = recorder.count == recorder.resume;
        recorder.turn = recorder.is_on ? recorder.stop : recorder.resume;
        entry(recorder, 'n', recorder.count);
        send_line(recorder);
    }
    if (++recorder.count % COUNT_EVERY == 0 && !recorder.is_on) {
        entry(recorder, 'n', recorder.count);
        send_line(recorder);
    }
    return recorder.is_on;
}

// Forgets the innermost call's variables that are not in scope at `site`.
void drop_variables(Recorder &recorder, int site) {
    auto &variables = recorder.locals.variables;
    while (variables.size() > recorder.calls.back().first &&
           (site < variables.back().first_site || site >= variables.back().last_site))
        variables.pop_back();
}

}  // namespace

extern "C" {

int gridlab_enter(const gridlab_count *settings, int file, const char *name, int is_fragile) {
    Recorder *recorder = idle_recorder();
    if (!recorder) return -1;
    Busy busy(*recorder);
    if (recorder->most_work == 0) {
        recorder->turn = settings[0], recorder->resume = settings[1], recorder->stop = settings[2];
        recorder->most_work = settings[3], recorder->filling = settings[4] ? UNSET_BYTE : 0;
    }
    if (recorder->calls.size() == MOST_CALLS) stop_program(*recorder);
    recorder->calls.push_back({name, file, -1, 0, recorder->locals.variables.size(), 0});
    if (is_fragile && !recorder->fragile) recorder->fragile = recorder->calls.size();
    return int(recorder->calls.size() - 1);
}

void gridlab_leave(const int *depth) {
    Recorder *recorder = own_recorder;
    size_t left = size_t(*depth);
    if (*depth < 0 || left >= recorder->calls.size()) return;
    while (recorder->locals.variables.size() > recorder->calls[left].first) recorder->locals.variables.pop_back();
    recorder->calls.resize(left);
    if (recorder->sent_calls > left) recorder->sent_calls = left;
    if (recorder->fragile > left) recorder->fragile = 0;
}

void gridlab_step(int site, int line) {
    Recorder *recorder = idle_recorder();
    if (!recorder || recorder->calls.empty()) return;
    drop_variables(*recorder, site);
    Call &call = recorder->calls.back();
    bool goes_on_in_line = line == call.line && site > call.site;
    call.site = site, call.line = line;
    if (goes_on_in_line) return;
    Busy busy(*recorder);
    if (!count_step(*recorder)) return;
    add_state(*recorder);
    entry(*recorder, 's', line);
    send_line(*recorder);
}

void gridlab_return(int site, int line, const void *result, const char *layers, int kind, gridlab_writer write, ...) {
    Recorder *recorder = idle_recorder();
    if (!recorder || recorder->calls.empty()) return;
    drop_variables(*recorder, site);
    Busy busy(*recorder);
    if (!count_step(*recorder)) return;
    add_state(*recorder);
    pen.begin(&entry(*recorder, 'r', line), false);
    va_list sizes;
    va_start(sizes, write);
    if (result) put_layer(static_cast<const char *>(result), Shape(layers, kind, write, sizes), 0);
    va_end(sizes);
    send_line(*recorder);
}

void gridlab_variable(const char *name, int state, int first_site, int last_site, const void *at,
                      const char *layers, int kind, gridlab_writer write, ...) {
    Recorder *recorder = idle_recorder();
    bool is_global = state == GRIDLAB_STATIC;
    if (!recorder || kind == 'x' || (!is_global && recorder->calls.empty())) return;
    Busy busy(*recorder);
    va_list sizes;
    va_start(sizes, write);
    Shape shape(layers, kind, write, sizes);
    va_end(sizes);
    bool is_filled = state == GRIDLAB_UNSET && (kind != 'o' || std::strchr(layers, 'p'));
    if (is_filled) fill(*recorder, at, shape.sizes[0]);

    // A loop's variable is told at each turn, and a header's global by each file.
    auto &variables = (is_global ? recorder->globals : recorder->locals).variables;
    for (size_t index = variables.size(); index > (is_global ? 0 : recorder->calls.back().first); index--) {
        const Variable &known = variables[index - 1];
        if (known.at == at && known.first_site == first_site && !std::strcmp(known.name, name)) return;
    }
    if (!is_global) drop_variables(*recorder, first_site);
    if (variables.size() < MOST_VARIABLES)
        variables.push_back({name, static_cast<const char *>(at), shape, first_site, last_site, is_filled, false, 0});
}

void gridlab_made(const void *block, gridlab_count size, int is_unset) {
    Recorder *recorder = idle_recorder();
    if (!recorder || !block) return;
    Busy busy(*recorder);
    if (is_unset) fill(*recorder, block, size_t(size));
    if (recorder->blocks.size() < MOST_BLOCKS) recorder->blocks[static_cast<const char *>(block)] = size_t(size);
}

void gridlab_gone(const void *block) {
    if (Recorder *recorder = idle_recorder()) recorder->blocks.erase(static_cast<const char *>(block));
}

void gridlab_push_length(gridlab_count length) {
    if (Recorder *recorder = idle_recorder()) recorder->lengths.push_back(length);
}

gridlab_count gridlab_pop_length() {
    Recorder *recorder = idle_recorder();
    if (!recorder || recorder->lengths.empty()) return 0;
    gridlab_count length = recorder->lengths.back();
    recorder->lengths.pop_back();
    return length;
}

void *gridlab_malloc(gridlab_count size) {
    void *block = size > SIZE_MAX ? nullptr : std::malloc(size_t(size));
    return gridlab_made(block, size, true), block;
}

void *gridlab_calloc(gridlab_count count, gridlab_count size) {
    void *block = count > SIZE_MAX ? nullptr : std::calloc(size_t(count), size_t(size));
    return gridlab_made(block, count * size, false), block;
}

void *gridlab_realloc(void *old, gridlab_count size) {
    gridlab_gone(old);
    void *block = size > SIZE_MAX ? nullptr : std::realloc(old, size_t(size));
    return gridlab_made(block, size, false), block;
}

void gridlab_free(void *block) {
    gridlab_gone(block);
    std::free(block);
}

}  // extern "C"
