// gridlab: tictactoe
#include <iostream>
#include <string>
using namespace std;

int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

int finish(string board, char mark) {
    for (auto &line : lines)
        for (int i = 0; i < 3; i++)
            if (board[line[i]] == '.' && board[line[(i + 1) % 3]] == mark && board[line[(i + 2) % 3]] == mark)
                return line[i];
    return -1;
}

int main() {
    string a, b, c;
    cin >> a >> b >> c;
    string board = a + b + c;
    int marks = 0;
    for (char cell : board) marks += cell != '.';
    int at = finish(board, marks % 2 ? 'O' : 'X');
    if (at < 0) at = finish(board, marks % 2 ? 'X' : 'O');
    if (at < 0) at = board.find('.');
    cout << char('a' + at % 3) << at / 3 + 1 << endl;
}
