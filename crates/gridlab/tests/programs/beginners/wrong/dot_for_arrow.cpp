// gridlab: robot-square
#include <QApplication>
#include "maingamewindow.h"

int main(int argc, char *argv[]) {
    QApplication a(argc, argv);
    MainGameWindow *w = new MainGameWindow(Mode::SQUARE_TOP_LEFT);
    w->show();
    int n = 1;
    while (w.canMove('E')) {
        w->moveRobot('E');
        n++;
    }
    w->display(QString::number(n * n));
    return a.exec();
}
