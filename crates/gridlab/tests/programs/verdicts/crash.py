# gridlab: magic-square
n = int(input())
square = [[0] * n for row in range(n)]
square[n][n // 2] = 1
print(square)
