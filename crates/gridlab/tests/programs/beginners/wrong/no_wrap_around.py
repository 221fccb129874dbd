# gridlab: magic-square
n = int(input())
square = [[0] * n for i in range(n)]
row, column = 0, n // 2
for k in range(1, n * n + 1):
    square[row][column] = k
    if k % n == 0:
        row += 1
    else:
        row = (row - 1) % n
        column = column + 1
for line in square:
    print(*line)
