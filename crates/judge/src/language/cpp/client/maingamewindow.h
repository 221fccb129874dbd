// The window of the Counting Squares lab, without a window: gridlab holds the world.
#ifndef MAINGAMEWINDOW_H
#define MAINGAMEWINDOW_H

#include "gridlab.h"
#include "qt.h"

enum class Mode { SQUARE_TOP_LEFT, RECT_TOP_LEFT, RECT_RANDOM, PYRAMID_RANDOM };

class MainGameWindow : public QWidget {
public:
    explicit MainGameWindow(Mode mode, QWidget * = nullptr, int line = GRIDLAB_HERE) {
        gridlab::tell("declare", line, QString("mode %1").arg(static_cast<int>(mode)).bytes());
    }
    MainGameWindow(uint rows, uint cols, QWidget * = nullptr, int line = GRIDLAB_HERE) {
        gridlab::tell("declare", line, QString("size %1 %2").arg(rows).arg(cols).bytes());
    }
    explicit MainGameWindow(const QString &maze, QWidget * = nullptr, int line = GRIDLAB_HERE) {
        gridlab::tell("declare", line, ("maze " + maze).bytes());
    }

    bool canMove(char direction, int line = GRIDLAB_HERE) const {
        return gridlab::ask(direction, line);
    }
    void moveRobot(char direction, int line = GRIDLAB_HERE) { gridlab::go(direction, line); }
    void display(const QString &message, int line = GRIDLAB_HERE) {
        gridlab::tell("say", line, message.bytes());
    }
    void display(const char *message, int line = GRIDLAB_HERE) {
        display(QString(message), line);
    }
    void display(const std::string &message, int line = GRIDLAB_HERE) {
        gridlab::tell("say", line, message);
    }
    void display(int number, int line = GRIDLAB_HERE) {
        display(QString::number(number), line);
    }
};

// The replay has its own speed, so there is nothing to wait for.
inline void delay(int) {}

#endif
