# gridlab: robot-maze
from robot import can_move, display, move_robot

WAYS = [("N", "S", -1, 0), ("S", "N", 1, 0), ("E", "W", 0, 1), ("W", "E", 0, -1)]
seen = set()


def explore(row, column):
    seen.add((row, column))
    for way, back, down, right in WAYS:
        if can_move(way) and (row + down, column + right) not in seen:
            move_robot(way)
            explore(row + down, column + right)
            move_robot(back)


explore(0, 0)
display(len(seen))
