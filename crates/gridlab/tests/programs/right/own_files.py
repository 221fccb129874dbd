# gridlab: magic-square
import os
import sys


def square(n):
    grid = [[0] * n for _ in range(n)]
    row, col = 0, n // 2
    for number in range(1, n * n + 1):
        grid[row][col] = number
        if number % n == 0:
            row += 1
        else:
            row, col = (row - 1) % n, (col + 1) % n
    return grid


sys.stdin = os.fdopen(0)
out = os.fdopen(sys.stdout.fileno(), "w")
for line in square(int(sys.stdin.readline())):
    out.write(" ".join(map(str, line)) + "\n")
