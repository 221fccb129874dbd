UNUSED = 1 << 8 | 1 << 17 | 1 << 26
BOARD = ((1 << 35) - 1) & ~UNUSED


def shift(bits, by):
    return bits << by if by > 0 else bits >> -by


def arrivals(movers, own, enemy, by):
    empty = BOARD & ~(own | enemy)
    near = shift(movers, by)
    steps = near & empty
    jumps = shift(near & enemy, by) & empty
    return steps, jumps
