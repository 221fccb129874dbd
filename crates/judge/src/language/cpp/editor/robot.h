// The robot for your editor's Run button and debugger. It walks the one world below.
// You may redraw that world. `gridlab run` brings its own robot. Do not hand this file in.
#ifndef GRIDLAB_ROBOT_H
#define GRIDLAB_ROBOT_H

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace gridlab {

struct Robot {
    std::vector<std::string> map = {
        "WORLD",
    };
    int row = 0, column = 0;
    std::string path;

    Robot() {
        while (map[row].find('S') == std::string::npos) row++;
        column = static_cast<int>(map[row].find('S'));
    }

    void show() const {
        std::vector<std::string> lines = map;
        lines[row][column] = '@';
        for (const std::string &line : lines) std::cout << line << '\n';
        std::cout << "Path from S to @: " << path << " (moves: " << path.size() << ")" << std::endl;
    }
};

inline Robot &robot() {
    static Robot only;
    return only;
}

const std::string DIRECTIONS = "NSEW", ARROWS = "^v><";
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, 2, -2};
const size_t MAX_MOVES = 2000;

}  // namespace gridlab

// Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free.
inline bool canMove(char direction) {
    const gridlab::Robot &robot = gridlab::robot();
    size_t way = gridlab::DIRECTIONS.find(direction);
    if (way == std::string::npos) return false;
    char door = robot.map[robot.row + gridlab::DOWN[way]][robot.column + gridlab::RIGHT[way]];
    return door != '-' && door != '|';
}

// Goes through a door, which costs one move.
inline void moveRobot(char direction) {
    gridlab::Robot &robot = gridlab::robot();
    if (!canMove(direction)) {
        robot.show();
        std::cerr << "There is no door to the '" << direction << "'.\n";
        std::abort();
    }
    if (robot.path.size() == gridlab::MAX_MOVES) {
        std::cerr << "The robot has made " << gridlab::MAX_MOVES << " moves, and does not stop.\n";
        std::abort();
    }
    size_t way = gridlab::DIRECTIONS.find(direction);
    robot.map[robot.row + gridlab::DOWN[way]][robot.column + gridlab::RIGHT[way]] = gridlab::ARROWS[way];
    robot.row += 2 * gridlab::DOWN[way];
    robot.column += 2 * gridlab::RIGHT[way];
    robot.path += direction;
}

// Shows a number or a text. Give it the number of rooms.
template <class Message>
void display(const Message &message) {
    gridlab::robot().show();
    std::cout << "Display: " << message << std::endl;
}

#endif
