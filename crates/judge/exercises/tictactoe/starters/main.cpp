#include <algorithm>
#include <iostream>
#include <string>

// Squares are numbered from 0 at the top left to 8 at the bottom right.
int choose(const std::string &board, char me) {
    // TODO: this takes the first free square.
    return board.find('.');
}

int main() {
    std::string board, row;
    while (board.size() < 9 && std::cin >> row) board += row;
    char me = std::count(board.begin(), board.end(), '.') % 2 == 1 ? 'X' : 'O';
    int square = choose(board, me);
    std::cout << "abc"[square % 3] << 3 - square / 3 << "\n";
    return 0;
}
