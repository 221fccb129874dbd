// gridlab: magic-square
#include <iomanip>
#include <iostream>
using namespace std;

int square[201][201];

int main() {
    int n;
    cout << "Enter the size of the square: ";
    cin >> n;
    int row = 0, column = n / 2;
    for (int k = 1; k <= n * n; k++) {
        square[row][column] = k;
        if (k % n == 0) row++;
        else row = (row + n - 1) % n, column = (column + 1) % n;
    }
    cout << "The magic square of size " << n << " is:" << endl;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) cout << setw(6) << square[i][j];
        cout << endl;
    }
}
