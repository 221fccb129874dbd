// gridlab: queens
#include <iostream>
using namespace std;

int n;
int rows[1000];

bool safe(int column, int row) {
    for (int c = 0; c < column; c++) {
        if (rows[c] == row) return false;
        if (row - rows[c] == column - c) return false;
    }
    return true;
}

bool place(int column) {
    if (column == n) return true;
    for (int row = 0; row < n; row++) {
        if (safe(column, row)) {
            rows[column] = row;
            if (place(column + 1)) return true;
        }
    }
    return false;
}

int main() {
    cin >> n;
    if (n > 10 || !place(0)) {
        cout << "none" << endl;
        return 0;
    }
    for (int c = 0; c < n; c++) cout << rows[c] << " ";
    cout << endl;
}
