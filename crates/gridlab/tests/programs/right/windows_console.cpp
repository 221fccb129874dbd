// gridlab: robot-square
// moves: h - 1
#include <Windows.h>
#include <conio.h>
#include <iostream>
#include "robot.h"

int main() {
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_GREEN);
    int side = 1;
    for (; canMove('E'); side++) {
        system("cls");
        moveRobot('E');
        Sleep(500);
    }
    display(side * side);
    system("pause");
    while (_getch() != 27) {}
}
