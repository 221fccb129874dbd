// The console of Windows compilers. Nobody sits at it, so each wait for a key ends at once.
#ifndef GRIDLAB_CONIO_H
#define GRIDLAB_CONIO_H

#include <stdio.h>

// A program may wait for one certain key, so the usual ones come in turn.
static inline int getch(void) {
    static const char keys[] = "\r\n \x1bnNqQ";
    static unsigned pressed = 0;
    return keys[pressed++ % (sizeof keys - 1)];
}

// Programs wait until it is true, or empty the keyboard until it is false.
static inline int kbhit(void) {
    static int is_pressed = 0;
    is_pressed = !is_pressed;
    return is_pressed;
}

static inline int getche(void) { return getch(); }
static inline int putch(int character) { return putchar(character); }
static inline int _getch(void) { return getch(); }
static inline int _getche(void) { return getch(); }
static inline int _kbhit(void) { return kbhit(); }
static inline int _putch(int character) { return putch(character); }
static inline void clrscr(void) {}
static inline void textcolor(int colour) { (void)colour; }
static inline void textbackground(int colour) { (void)colour; }

#endif
