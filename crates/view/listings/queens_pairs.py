def is_peaceful(queens):
    for i, (x, y) in enumerate(queens):
        for u, v in queens[:i]:
            if x == u or y == v:
                return False
            if abs(x - u) == abs(y - v):
                return False
    return True
