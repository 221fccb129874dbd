from math import hypot, radians, tan


def distance(opening, degrees):
    slope = tan(radians(degrees))
    y = 2
    while (y / slope + 1e-9) % 1 > opening + 2e-9:
        y += 2
    return hypot(y / slope, y)
