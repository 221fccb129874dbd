// gridlab: magic-square
#include <iomanip>
#include <iostream>
using namespace std;

int cell(int n, int row, int col) {
    int high = (row + col + (n + 1) / 2) % n;
    return high * n + (row + 2 * col + 1) % n + 1;
}

int main() {
    int n;
    cout << "Ingrese el orden (impar, de 1 a 201): ";
    cin >> n;
    cout << "Cuadrado magico de " << n << "x" << n << endl;
    for (int row = 0; row < n; row++) {
        cout << string(8 * n + 1, '-') << "\n|";
        for (int col = 0; col < n; col++) cout << setw(6) << cell(n, row, col) << " |";
        cout << "  = " << n * (n * n + 1) / 2 << endl;
    }
    cin.ignore();
    cin.get();
}
