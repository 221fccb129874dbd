// Stands under Wine for a compiler that the registries have only for Linux. It leaves its folder and
// arguments in a file for relay.py, waits for the outcome, and ends as the compiler did.
#include <direct.h>
#include <stdio.h>
#include <windows.h>

static void put(FILE *file, const wchar_t *text) {
    static char bytes[32768];
    int length = WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, sizeof bytes, NULL, NULL);
    fwrite(bytes, 1, length, file);
}

int wmain(int count, wchar_t **arguments) {
    char draft[MAX_PATH], order[MAX_PATH], outcome[MAX_PATH];
    const char *folder = getenv("RELAY_FOLDER");
    snprintf(draft, MAX_PATH, "%s/%lu.draft", folder, GetCurrentProcessId());
    snprintf(order, MAX_PATH, "%s/%lu.order", folder, GetCurrentProcessId());
    snprintf(outcome, MAX_PATH, "%s/%lu.outcome", folder, GetCurrentProcessId());

    FILE *file = fopen(draft, "wb");
    put(file, _wgetcwd(NULL, 0));
    for (int i = 0; i < count; i++) put(file, arguments[i]);
    fclose(file);
    remove(outcome);
    rename(draft, order);

    // A compiler that only slept would be taken for one that waits for input.
    while (!(file = fopen(outcome, "rb"))) {
        for (DWORD began = GetTickCount(); GetTickCount() - began < 4;) {}
        Sleep(10);
    }
    int status = getc(file);
    for (int byte; (byte = getc(file)) != EOF;) putchar(byte);
    return status;
}
