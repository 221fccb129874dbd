// A program for the Qt version of the lab: its Mode names the exercise.
// Measures each side from wall to wall.
// moves: 2h + 2w - 4
#include <QApplication>
#include <iostream>

#include "maingamewindow.h"

int roomsBetween(MainGameWindow &window, char oneEnd, char otherEnd) {
    while (window.canMove(oneEnd)) window.moveRobot(oneEnd);
    int rooms = 1;
    for (; window.canMove(otherEnd); rooms++) window.moveRobot(otherEnd);
    return rooms;
}

int main(int argc, char *argv[]) {
    QApplication application(argc, argv);
    MainGameWindow window(Mode::RECT_RANDOM);
    window.show();

    int rows = roomsBetween(window, 'N', 'S');
    int columns = roomsBetween(window, 'W', 'E');
    std::cout << "Only --case shows this: " << rows << " rows" << std::endl;
    window.display("Total: " + QString::number(rows * columns));
    return application.exec();
}
