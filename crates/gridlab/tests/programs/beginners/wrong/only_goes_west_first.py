# gridlab: robot-anywhere
from robot import can_move, move_robot, display


def walk(way):
    rooms = 1
    while can_move(way):
        move_robot(way)
        rooms += 1
    return rooms


walk("W")
display(walk("E") * walk("S"))
