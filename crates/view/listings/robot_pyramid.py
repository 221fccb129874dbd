from robot import can_move, move_robot


def walk(way):
    moves = 0
    while can_move(way):
        move_robot(way)
        moves += 1
    return moves


def count_rooms():
    walk("N")
    across = "E" if can_move("E") else "W"
    half = walk(across) // 2
    h = half + walk("S") + 1
    return h * h
