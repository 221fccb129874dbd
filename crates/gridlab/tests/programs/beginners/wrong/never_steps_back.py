# gridlab: robot-maze
from robot import can_move, move_robot, display

STEPS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}
seen = set()


def explore(x, y):
    seen.add((x, y))
    for way, (dx, dy) in STEPS.items():
        if can_move(way) and (x + dx, y + dy) not in seen:
            move_robot(way)
            explore(x + dx, y + dy)


explore(0, 0)
display(len(seen))
