// gridlab: queens
#include <cstdio>
#include <vector>

int main() {
    int n;
    printf("Size of the board: ");
    scanf("%d", &n);
    if (n == 2 || n == 3) return puts("Solution does not exist"), 0;
    std::vector<int> order;
    for (int even = n % 6 == 3 ? 4 : 2; even <= n; even += 2) order.push_back(even);
    if (n % 6 == 3) order.push_back(2);
    if (n % 6 == 2) order.insert(order.end(), {3, 1});
    for (int odd = n % 6 == 2 ? 7 : n % 6 == 3 ? 5 : 1; odd <= n; odd += 2) order.push_back(odd);
    if (n % 6 == 2) order.push_back(5);
    if (n % 6 == 3) order.insert(order.end(), {1, 3});
    for (int place : order) {
        if (n > 30) {
            printf("%d ", place);
            continue;
        }
        for (int column = 1; column <= n; column++) printf("%d ", column == place);
        puts("");
    }
    while (getchar() != '\n') {}
    while (getchar() != '\n') {}
}
