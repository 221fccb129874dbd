# Two staircases of knight's moves, mended where n modulo 6 would make them clash.
from __future__ import annotations


def solve(n: int) -> list[int]:
    first, second = list(range(1, n, 2)), list(range(0, n, 2))
    if n % 6 == 2:
        second = [2, 0, *second[3:], 4]
    elif n % 6 == 3:
        first, second = [*first[1:], 1], [*second[2:], 0, 2]
    return first + second


size = int(input())
print("none" if size in (2, 3) else " ".join(map(str, solve(size))))
