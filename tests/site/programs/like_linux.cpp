// gridlab: robot-square
// Right only if the browser's C++ behaves as that of Linux does.
#include <bits/stdc++.h>
#include "robot.h"
using namespace std;

int runs = 0;
int visited[3000][3000];

template <class Error, class Work> bool throws(Work work) {
    try {
        work();
    } catch (const Error &) {
        return true;
    }
    return false;
}

int forgetsToReturn(int &side) { side++; }

int main() {
    assert(++runs == 1 && visited[2999][2999]++ == 0);

    assert(throws<out_of_range>([] { return string("a").at(3); }));
    assert(throws<out_of_range>([] { return string("a").substr(3); }));
    assert(throws<out_of_range>([] { return map<int, int>().at(3); }));
    assert(throws<invalid_argument>([] { return stoi("x"); }));
    assert(throws<int>([] { throw 1; }));

    long large = 1L << 40;
    unsigned long int twice = 2 * large;
    char text[40];
    sprintf(text, "%ld %lu %.1Lf", large, twice, (long double)1.5);
    assert(string(text) == "1099511627776 2199023255552 1.5" && stol("1099511627776") == large);
    assert(LONG_MAX > large && __gcd(12, 18) == 6);

    system("cls");
    this_thread::sleep_for(chrono::microseconds(10));
    int side = 1;
    thread walker([&] {
        for (; canMove('E'); forgetsToReturn(side)) moveRobot('E');
    });
    walker.join();
    int unknownSize[side] = {0};
    display(side * side + unknownSize[side - 1]);
}
