#include <cctype>
#include <iostream>
#include <string>
#include <vector>

// board[1] to board[32] hold 'b' or 'w' for a man, 'B' or 'W' for a king, or '.'.
std::vector<std::string> legalMoves(std::string board, bool blackToMove) {
    std::vector<std::string> moves;
    // TODO: add each move, such as "11-15" or "10x19x26".
    return moves;
}

int main() {
    std::string fen, board(33, '.');
    std::cin >> fen;
    char side = 'W';
    for (size_t i = 2; i < fen.size(); i++) {
        if (fen[i] == 'W' || fen[i] == 'B') side = fen[i];
        if (!std::isdigit(fen[i]) || std::isdigit(fen[i - 1])) continue;
        board[std::stoi(fen.substr(i))] = fen[i - 1] == 'K' ? side : std::tolower(side);
    }
    for (const std::string &move : legalMoves(board, fen[0] == 'B')) std::cout << move << "\n";
    return 0;
}
