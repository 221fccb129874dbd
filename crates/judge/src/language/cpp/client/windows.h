// What first programs use of Windows: pauses, colours and accents. None of it changes an answer.
#ifndef GRIDLAB_WINDOWS_H
#define GRIDLAB_WINDOWS_H

#ifdef _WIN32
// The standard library may need the real header.
#ifdef __GNUC__
#pragma GCC system_header
#include_next <windows.h>
#else
// Visual C++ has no #include_next. The SDK keeps its header in a folder of this name.
#include <../um/Windows.h>
#endif
#define Sleep(milliseconds) ((void)(milliseconds))
#else

// The real header brings these along, and programs come to rely on that.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned char BYTE;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT, DWORD;
typedef void *HANDLE;

typedef struct COORD {
    SHORT X, Y;
} COORD;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80

// No warnings of unused parameters, which need names in C.
#pragma GCC system_header
static inline void Sleep(DWORD milliseconds) {}
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) { return TRUE; }
static inline HANDLE GetStdHandle(int stream) { return NULL; }
static inline BOOL SetConsoleCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD position) { return TRUE; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return TRUE; }
static inline BOOL SetConsoleTitle(const char *title) { return TRUE; }
static inline BOOL SetConsoleTitleA(const char *title) { return TRUE; }

#endif
#endif
