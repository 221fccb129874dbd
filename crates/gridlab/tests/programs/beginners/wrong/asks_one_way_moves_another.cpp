// gridlab: robot-rectangle
#include <QApplication>
#include "maingamewindow.h"

int main(int argc, char *argv[]) {
    QApplication a(argc, argv);
    MainGameWindow *w = new MainGameWindow(Mode::RECT_TOP_LEFT);
    w->show();
    int x = 1, y = 1;
    while (w->canMove('E')) {
        w->moveRobot('E');
        x++;
    }
    while (w->canMove('S')) {
        w->moveRobot('E');
        y++;
    }
    w->display("Rooms: " + QString::number(x * y));
    return a.exec();
}
