#include <iostream>
#include <string>
#include <vector>

struct Piece {
    int x, y;
    std::string kind;  // "Rook" or "Bishop"
};

int controlled(const std::vector<Piece> &pieces) {
    // TODO: count the empty squares that some piece attacks.
    return 0;
}

int main() {
    int count;
    std::cin >> count;
    std::vector<Piece> pieces(count);
    for (Piece &piece : pieces) std::cin >> piece.x >> piece.y >> piece.kind;
    std::cout << controlled(pieces) << "\n";
    return 0;
}
