from robot import can_move, move_robot


def walk(way):
    moves = 0
    while can_move(way):
        move_robot(way)
        moves += 1
    return moves


def span(way, back):
    if not can_move(back):
        return walk(way) + 1
    walk(way)
    return walk(back) + 1


def count_rooms():
    h = span("N", "S")
    w = span("W", "E")
    return h * w
