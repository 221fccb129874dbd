// gridlab: tictactoe
#include <iostream>
#include <string>
using namespace std;
int L[8][3] = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
string b;
int find(char p) {
    for (auto &l : L) { int n = 0, e = -1; for (int i : l) { if (b[i] == p) n++; if (b[i] == '.') e = i; } if (n == 2 && e >= 0) return e; }
    return -1;
}
int main() {
    for (int i = 0; i < 3; i++) { string s; cin >> s; b += s; }
    int x = 0; for (char c : b) x += (c == 'X') - (c == 'O');
    char me = x ? 'O' : 'X', you = x ? 'X' : 'O';
    int m = find(you);
    if (m < 0) m = find(me);
    if (m < 0) m = b.find('.');
    cout << char('a' + m % 3) << 3 - m / 3 << endl;
}
