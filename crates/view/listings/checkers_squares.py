def inside(x, y):
    return 0 <= x < 8 and 0 <= y < 8


def arrivals(movers, own, enemy, dx, dy):
    steps, jumps = set(), set()
    taken = own | enemy
    for x, y in movers:
        near = x + dx, y + dy
        far = x + 2 * dx, y + 2 * dy
        if inside(*near) and near not in taken:
            steps.add(near)
        can_land = inside(*far) and far not in taken
        if near in enemy and can_land:
            jumps.add(far)
    return steps, jumps
