def solve(n, row):
    x = len(row)
    if x == n:
        return row
    for y in range(n):
        if y in row:
            continue
        clash = any(abs(y - row[u]) == x - u
                    for u in range(x))
        if clash:
            continue
        if found := solve(n, row + [y]):
            return found
    return None
