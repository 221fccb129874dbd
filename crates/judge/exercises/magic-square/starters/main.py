from __future__ import annotations


def build(n: int) -> list[list[int]]:
    # TODO: these are the right numbers, in the wrong places.
    return [[row * n + column + 1 for column in range(n)] for row in range(n)]


for numbers in build(int(input())):
    print(*numbers)
