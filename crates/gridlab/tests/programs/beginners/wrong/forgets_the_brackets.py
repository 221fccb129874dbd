# gridlab: robot-diamond
from robot import can_move, move_robot, display


def measure():
    while all(can_move(way) for way in "NSEW"):
        move_robot("N")
    up = "N" if can_move("N") else "S"
    side = "E" if can_move("E") else "W"
    steps = 0
    while can_move(up) or can_move(side):
        move_robot(up if can_move(up) else side)
        steps += 1
    return steps * steps // 2 + steps + 1


display(measure)
