from robot import can_move, move_robot


def walk(way):
    moves = 0
    while can_move(way):
        move_robot(way)
        moves += 1
    return moves


def count_rooms():
    h = walk("S") + 1
    w = walk("E") + 1
    return h * w
