#include <iostream>

int digitSum(int number) { return number == 0 ? 0 : number % 10 + digitSum(number / 10); }

// Students try their functions like this. The driver runs in its place.
int main() { std::cout << "472 gives " << digitSum(472) << "\n"; }
