// gridlab: robot-pyramid
// It goes down, then left, then right, so it takes 5h - 5 moves at most.
#include <QApplication>
#include "maingamewindow.h"

int main(int argc, char *argv[]) {
    QApplication a(argc, argv);
    MainGameWindow *w = new MainGameWindow(Mode::PYRAMID_RANDOM);
    w->show();
    while (w->canMove('S')) w->moveRobot('S');
    while (w->canMove('W')) w->moveRobot('W');
    int base = 1;
    while (w->canMove('E')) {
        w->moveRobot('E');
        base++;
    }
    int h = (base + 1) / 2;
    w->display("Total rooms = " + QString::number(h * h) + " (base = " + QString::number(base) + ")");
    return a.exec();
}
