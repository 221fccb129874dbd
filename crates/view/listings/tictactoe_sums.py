from itertools import combinations


def winning_number(mine, free):
    for a, b in combinations(mine, 2):
        if 15 - a - b in free:
            return 15 - a - b
    return None
