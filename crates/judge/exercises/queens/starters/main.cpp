#include <iostream>
#include <vector>

// The row of each column's queen, or nothing if there is no solution.
std::vector<int> solve(int n) {
    std::vector<int> rows;
    // TODO: these queens all stand on one diagonal.
    for (int column = 0; column < n; column++) rows.push_back(column);
    return rows;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<int> rows = solve(n);
    if (rows.empty()) std::cout << "none";
    for (int row : rows) std::cout << row << " ";
    std::cout << "\n";
    return 0;
}
