def shift(bits, by):
    return bits << by if by > 0 else bits >> -by


def slide(pieces, by, empty):
    seen = 0
    for way in by, -by:
        ray = pieces
        while ray := shift(ray, way) & empty:
            seen |= ray
    return seen


def controlled(rooks, bishops, empty, up):
    seen = slide(rooks, 1, empty)
    seen |= slide(rooks, up, empty)
    seen |= slide(bishops, up + 1, empty)
    seen |= slide(bishops, up - 1, empty)
    return bin(seen).count("1")
