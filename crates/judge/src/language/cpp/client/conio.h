// The console of Windows compilers. Nobody sits at it, so each wait for a key ends at once.
#ifndef GRIDLAB_CONIO_H
#define GRIDLAB_CONIO_H

#include <cstdio>

// A program may wait for one certain key, so the usual ones come in turn.
inline int getch() {
    static const char keys[] = "\r\n \x1bnNqQ";
    static unsigned pressed = 0;
    return keys[pressed++ % (sizeof keys - 1)];
}

// Programs wait until it is true, or empty the keyboard until it is false.
inline int kbhit() {
    static bool is_pressed = false;
    is_pressed = !is_pressed;
    return is_pressed;
}

inline int getche() { return getch(); }
inline int putch(int character) { return std::putchar(character); }
inline int _getch() { return getch(); }
inline int _getche() { return getch(); }
inline int _kbhit() { return kbhit(); }
inline int _putch(int character) { return putch(character); }
inline void clrscr() {}
inline void textcolor(int) {}
inline void textbackground(int) {}

#endif
