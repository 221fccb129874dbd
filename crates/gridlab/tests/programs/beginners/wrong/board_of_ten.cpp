// gridlab: under-control
#include <iostream>
#include <string>
using namespace std;

int board[11][11];

int main() {
    int n, xs[50], ys[50];
    string kinds[50];
    cin >> n;
    for (int i = 0; i < n; i++) {
        cin >> xs[i] >> ys[i] >> kinds[i];
        board[xs[i]][ys[i]] = 2;
    }
    int dx[8] = {1, -1, 0, 0, 1, 1, -1, -1};
    int dy[8] = {0, 0, 1, -1, 1, -1, 1, -1};
    int count = 0;
    for (int i = 0; i < n; i++) {
        int first = kinds[i] == "Rook" ? 0 : 4;
        for (int d = first; d < first + 4; d++) {
            int x = xs[i] + dx[d], y = ys[i] + dy[d];
            while (x >= 0 && x < 10 && y >= 0 && y < 10 && board[x][y] != 2) {
                if (board[x][y] == 0) count++;
                board[x][y] = 1;
                x += dx[d];
                y += dy[d];
            }
        }
    }
    cout << count << endl;
}
