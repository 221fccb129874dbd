#include <iostream>
#include <vector>

std::vector<std::vector<int>> build(int n) {
    std::vector<std::vector<int>> square(n, std::vector<int>(n));
    // TODO: these are the right numbers, in the wrong places.
    for (int i = 0; i < n * n; i++) square[i / n][i % n] = i + 1;
    return square;
}

int main() {
    int n;
    std::cin >> n;
    for (const std::vector<int> &row : build(n)) {
        for (int number : row) std::cout << number << " ";
        std::cout << "\n";
    }
    return 0;
}
