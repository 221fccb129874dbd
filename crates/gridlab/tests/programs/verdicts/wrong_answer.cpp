// gridlab: queens
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    if (n == 2 || n == 3) {
        std::cout << "none\n";
        return 0;
    }
    for (int column = 0; column < n; column++) std::cout << column << " ";
}
