def is_peaceful(queens, n):
    cols, rows = [0] * n, [0] * n
    fall, rise = [0] * (2*n - 1), [0] * (2*n - 1)
    for x, y in queens:
        f, r = y + x, x - y + n - 1
        if cols[x] or rows[y] or fall[f] or rise[r]:
            return False
        cols[x] = rows[y] = fall[f] = rise[r] = 1
    return True
