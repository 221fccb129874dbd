// The textbook's search: every permutation in turn. It is too slow for the bonuses.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>

bool isSolution(const std::vector<int> &rows) {
    for (int right = 0; right < int(rows.size()); right++)
        for (int left = 0; left < right; left++)
            if (std::abs(rows[left] - rows[right]) == right - left) return false;
    return true;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<int> rows(n);
    std::iota(rows.begin(), rows.end(), 0);
    do {
        if (isSolution(rows)) {
            for (int row : rows) std::cout << row << " ";
            return 0;
        }
    } while (std::next_permutation(rows.begin(), rows.end()));
    std::cout << "none\n";
}
