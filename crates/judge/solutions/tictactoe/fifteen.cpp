// Wins or blocks, by three numbers of the magic square that sum to 15. It misses the bonus.
#include <iostream>
#include <string>

const int MAGIC[9] = {8, 1, 6, 3, 5, 7, 4, 9, 2};

int completing(const std::string &board, char player) {
    bool pairSum[18] = {};
    for (int a = 0; a < 9; a++)
        for (int b = 0; b < a; b++)
            if (board[a] == player && board[b] == player) pairSum[MAGIC[a] + MAGIC[b]] = true;
    for (int square = 0; square < 9; square++)
        if (board[square] == '.' && pairSum[15 - MAGIC[square]]) return square;
    return -1;
}

int main() {
    std::string board, row;
    while (std::cin >> row) board += row;
    bool crosses = true;
    for (char mark : board) crosses ^= mark != '.';
    int square = completing(board, crosses ? 'X' : 'O');
    if (square < 0) square = completing(board, crosses ? 'O' : 'X');
    if (square < 0) square = board.find('.');
    std::cout << "abc"[square % 3] << 3 - square / 3 << "\n";
}
