# gridlab: queens
def solve(rows, n):
    if len(rows) == n:
        return rows
    for row in range(n):
        if all(row != r and abs(row - r) != len(rows) - c for c, r in enumerate(rows)):
            solve(rows + [row], n)
    return None


n = int(input())
answer = solve([], n) if n < 9 else None
if answer is None:
    print("none")
else:
    print(*answer)
