from math import cos, radians, sin


def distance(opening, degrees):
    dx = cos(radians(degrees))
    dy = sin(radians(degrees))
    x, y, total = (1 - opening) / 2, 0, 0
    reach = opening / 2 + 1e-9
    while True:
        side = ((1 if dx > 0 else 0) - x) / dx
        end = ((1 if dy > 0 else 0) - y) / dy
        t = min(side, end)
        x, y, total = x + t*dx, y + t*dy, total + t
        if side < end:
            dx = -dx
        elif dy > 0 or abs(x - 0.5) > reach:
            dy = -dy
        else:
            return total
