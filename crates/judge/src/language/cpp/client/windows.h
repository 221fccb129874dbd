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
#include <cctype>
#include <cstdlib>
#include <cstring>

typedef int BOOL;
typedef unsigned char BYTE;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT, DWORD;
typedef void *HANDLE;

struct COORD {
    SHORT X, Y;
};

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

inline void Sleep(DWORD) {}
inline BOOL Beep(DWORD, DWORD) { return TRUE; }
inline HANDLE GetStdHandle(int) { return nullptr; }
inline BOOL SetConsoleCP(UINT) { return TRUE; }
inline BOOL SetConsoleOutputCP(UINT) { return TRUE; }
inline BOOL SetConsoleCursorPosition(HANDLE, COORD) { return TRUE; }
inline BOOL SetConsoleTextAttribute(HANDLE, WORD) { return TRUE; }
inline BOOL SetConsoleTitle(const char *) { return TRUE; }
inline BOOL SetConsoleTitleA(const char *) { return TRUE; }

#endif
#endif
