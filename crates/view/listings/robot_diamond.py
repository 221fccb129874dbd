from robot import can_move, move_robot


def count_rooms():
    while all(map(can_move, "NSEW")):
        move_robot("N")
    up = "N" if can_move("N") else "S"
    side = "E" if can_move("E") else "W"
    across = 0
    while can_move(up) or can_move(side):
        move_robot(up if can_move(up) else side)
        across += 1
    return across * across // 2 + across + 1
