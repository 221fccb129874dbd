// gridlab: robot-rectangle
// The robot takes w + h - 2 moves.
#include <QApplication>
#include "maingamewindow.h"

int wall(MainGameWindow *window, char way) {
    int rooms = 1;
    while (window->canMove(way)) {
        window->moveRobot(way);
        rooms++;
    }
    return rooms;
}

int main(int argc, char *argv[]) {
    QApplication application(argc, argv);
    MainGameWindow *window = new MainGameWindow(Mode::RECT_TOP_LEFT);
    window->show();
    int width = wall(window, 'E');
    int height = wall(window, 'S');
    window->display("Rooms: " + QString::number(width * height));
    return application.exec();
}
