// gridlab: under-control
#include <iostream>
#include <string>
using namespace std;

int main() {
    int count, total = 0;
    string board(121, '.'), kind;
    cout << "Number of pieces: ";
    cin >> count;
    for (int piece = 1, x, y; piece <= count; piece++) {
        cout << "Piece " << piece << " (x y kind): ";
        cin >> x >> y >> kind;
        board[y * 11 + x] = kind[0];
    }
    cout << endl;
    for (int at = 0; at < 121; at++)
        for (int way = 0; way < 9; way++) {
            int dx = way % 3 - 1, dy = way / 3 - 1;
            if (way == 4 || board[at] != (dx && dy ? 'B' : 'R')) continue;
            for (int x = at % 11 + dx, y = at / 11 + dy; min(x, y) >= 0 && max(x, y) < 11; x += dx, y += dy) {
                if (isalpha(board[y * 11 + x])) break;
                total += board[y * 11 + x] == '.';
                board[y * 11 + x] = '*';
            }
        }
    for (int y = 10; y >= 0; y--) cout << y << " " << board.substr(y * 11, 11) << endl;
    cout << total << " of the 121 squares are controlled by " << count << " pieces." << endl;
}
