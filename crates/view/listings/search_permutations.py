from itertools import permutations


def solve(n):
    for row in permutations(range(n)):
        fall = {row[x] + x for x in range(n)}
        rise = {row[x] - x for x in range(n)}
        if len(fall) == len(rise) == n:
            return list(row)
    return None
