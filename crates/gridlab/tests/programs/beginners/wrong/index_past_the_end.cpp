// gridlab: magic-square
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> square(n, vector<int>(n, 0));
    int row = 0, column = n / 2;
    for (int k = 1; k <= n * n; k++) {
        square[row][column] = k;
        if (k % n == 0) {
            row = (row + 1) % n;
        } else {
            row = (row + n - 1) % n;
            column = (column + 1) % n;
        }
    }
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j < n; j++) cout << square[i][j] << " ";
        cout << endl;
    }
}
