ROOK = (1, 0), (-1, 0), (0, 1), (0, -1)
BISHOP = (1, 1), (-1, -1), (-1, 1), (1, -1)


def controlled(sliders, taken, w, h):
    seen = set()
    for x, y, ways in sliders:
        for dx, dy in ways:
            u, v = x + dx, y + dy
            while 0 <= u < w and 0 <= v < h:
                if (u, v) in taken:
                    break
                seen.add((u, v))
                u, v = u + dx, v + dy
    return len(seen)
